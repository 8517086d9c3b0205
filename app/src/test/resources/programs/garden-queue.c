/* Right. One queue, and a recursion that gives each site no medium, green or red. */
#include <stdio.h>
#include <string.h>

#define SIDE 50
#define SITES 10
enum { NONE, GREEN, RED, FLOWER };
struct entry { int y, x, colour, site; } queue[8 * SIDE * SIDE];
int n, m, greens, reds, ground[SIDE][SIDE], sites, siteY[SITES], siteX[SITES], sown[SITES];
int cover[SIDE][SIDE], owner[SIDE][SIDE], used[SITES];
int when[SIDE][SIDE];
int best;
int dy[] = {1, 0, -1, 0, 1, 1, -1, -1}, dx[] = {0, 1, 0, -1, 1, -1, 1, -1};

int spread(void) {
  int head = 0, tail = 0;
  int flowers = 0;
  memset(cover, 0, sizeof cover);
  memset(when, 0, sizeof when);
  memset(used, 0, sizeof used);
  for (int i = 0; i < sites; i++) {
    if (!sown[i]) continue;
    cover[siteY[i]][siteX[i]] = sown[i];
    queue[tail++] = (struct entry){siteY[i], siteX[i], sown[i], i};
  }
  while (head < tail) {
    struct entry from = queue[head++];
    if (cover[from.y][from.x] == FLOWER) continue;
    int now = when[from.y][from.x] + 1;
    for (int d = 0; d < 4; d++) {
      int y = from.y + dy[d], x = from.x + dx[d];
      if (y < 0 || y >= n || x < 0 || x >= m) continue;
      if (ground[y][x] == 0) continue;
      if (cover[y][x] == NONE) {
        cover[y][x] = from.colour;
        when[y][x] = now;
        owner[y][x] = from.site;
        queue[tail++] = (struct entry){y, x, from.colour, from.site};
      } else if (cover[y][x] + from.colour == FLOWER && when[y][x] == now) {
        cover[y][x] = FLOWER;
        flowers++;
      }
    }
  }
  return flowers;
}

void sow(int i, int g, int r) {
  if (i == sites) {
    if (g || r) return;
    int flowers = spread();
    if (flowers > best) best = flowers;
    return;
  }
  sown[i] = NONE, sow(i + 1, g, r);
  if (g) sown[i] = GREEN, sow(i + 1, g - 1, r);
  if (r) sown[i] = RED, sow(i + 1, g, r - 1);
}

int main(void) {
  scanf("%d %d %d %d", &n, &m, &greens, &reds);
  for (int y = 0; y < n; y++)
    for (int x = 0; x < m; x++) {
      scanf("%d", &ground[y][x]);
      if (ground[y][x] == 2 && sites < SITES) siteY[sites] = y, siteX[sites++] = x;
    }
  sow(0, greens, reds);
  printf("%d\n", best);
}
