/* Right. Each second counts the arrivals at every cell, and then settles them. Placements are two masks. */
#include <stdio.h>
#include <string.h>

#define W 52
int rows, columns, greens, reds, ground[W * W], site[10], sites;
int taken[W * W], second[W * W], arrived[2][W * W], front[2][4 * W * W], size[2], touched[8 * W * W];
int steps[] = {-W, W, -1, 1, -W - 1, -W + 1, W - 1, W + 1};

int grow(int green, int red) {
  int flowers = 0;
  memset(taken, 0, sizeof taken);
  size[0] = size[1] = 0;
  for (int i = 0; i < sites; i++) {
    if (green >> i & 1) front[0][size[0]++] = site[i], taken[site[i]] = 1;
    if (red >> i & 1) front[1][size[1]++] = site[i], taken[site[i]] = 2;
  }
  for (int now = 1; size[0] + size[1] > 0; now++) {
    int count = 0;
    for (int colour = 0; colour < 2; colour++)
      for (int i = 0; i < size[colour]; i++)
        for (int d = 0; d < 4; d++) {
          int cell = front[colour][i] + steps[d];
          if (ground[cell] <= 0) continue;
          if (taken[cell]) continue;
          if (!arrived[0][cell] && !arrived[1][cell]) touched[count++] = cell;
          arrived[colour][cell]++;
        }
    size[0] = size[1] = 0;
    for (int i = 0; i < count; i++) {
      int cell = touched[i], g = arrived[0][cell], r = arrived[1][cell];
      arrived[0][cell] = arrived[1][cell] = 0;
      taken[cell] = !!g + 2 * !!r;
      if (g && r) {
        flowers++;
        continue;
      }
      if (g) front[0][size[0]++] = cell;
      if (r) front[1][size[1]++] = cell;
    }
  }
  return flowers;
}

int main(void) {
  int best = 0;
  memset(ground, -1, sizeof ground);
  scanf("%d %d %d %d", &rows, &columns, &greens, &reds);
  for (int row = 1; row <= rows; row++)
    for (int cell = row * W + 1; cell <= row * W + columns; cell++) {
      scanf("%d", &ground[cell]);
      if (ground[cell] == 2) site[sites++] = cell;
    }
  for (int green = 0; green < 1 << sites; green++) {
    if (__builtin_popcount(green) != greens) continue;
    for (int red = 0; red < 1 << sites; red++) {
      if (__builtin_popcount(red) != reds || (green & red)) continue;
      int flowers = grow(green, red);
      if (flowers > best) best = flowers;
    }
  }
  printf("%d\n", best);
}
