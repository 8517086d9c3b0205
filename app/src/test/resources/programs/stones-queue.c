/* Right. Breadth-first search, with the piles in their places. */
#include <stdio.h>

#define SIZE 1501
char seen[SIZE][SIZE];
int queue[1200000][4], head, tail;

void visit(int *p, int moves) {
  if (seen[p[0]][p[1]]) return;
  seen[p[0]][p[1]] = 1;
  for (int i = 0; i < 3; i++) queue[tail][i] = p[i];
  queue[tail++][3] = moves;
}

int solve(int *start) {
  if ((start[0] + start[1] + start[2]) % 3) return 0;
  visit(start, 0);
  while (head < tail) {
    int *p = queue[head++];
    if (p[0] == p[1] && p[1] == p[2]) return 1;
    for (int to = 0; to < 3; to++)
      for (int from = 0; from < 3; from++) {
        if (p[to] >= p[from]) continue;
        int next[3] = {p[0], p[1], p[2]};
        next[from] -= p[to];
        next[to] += p[to];
        visit(next, p[3] + 1);
      }
  }
  return 0;
}

int main(void) {
  int p[3];
  scanf("%d %d %d", p, p + 1, p + 2);
  printf("%d\n", solve(p));
}
