/* Right. Depth-first search over sorted piles. */
#include <stdio.h>

char seen[501][751];
int depth;

int search(int a, int b, int c) {
  if (a > b) return search(b, a, c);
  if (b > c) return search(a, c, b);
  if (a == c) return 1;
  if (seen[a][b]) return 0;
  seen[a][b] = 1;
  if (a < b && search(a + a, b - a, c)) return 1;
  if (b < c && search(a, b + b, c - b)) return 1;
  return search(a + a, b, c - a);
}

int main(void) {
  int a, b, c;
  scanf("%d %d %d", &a, &b, &c);
  printf("%d\n", search(a, b, c));
}
