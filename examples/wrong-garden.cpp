// A garden solution with one mistake, and not the one in WrongGarden.java.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>

enum Cover { NOTHING, GREEN, RED, FLOWER };

const int WIDTH = 52;  // A ring of lakes around the grid saves the bounds checks.
int ground[WIDTH * WIDTH];
std::vector<int> sites;

int spread(const std::vector<Cover>& sown) {
  std::vector<Cover> cover(WIDTH * WIDTH, NOTHING);
  std::queue<int> queue;
  for (size_t i = 0; i < sites.size(); i++) {
    cover[sites[i]] = sown[i];
    if (sown[i] != NOTHING) queue.push(sites[i]);
  }
  int flowers = 0;
  for (; !queue.empty(); queue.pop()) {
    int from = queue.front();
    if (cover[from] == FLOWER) continue;
    for (int cell : {from - WIDTH, from - 1, from + 1, from + WIDTH}) {
      if (ground[cell] == 0) continue;
      if (cover[cell] == NOTHING) {
        cover[cell] = cover[from];
        queue.push(cell);
      } else if (cover[cell] + cover[from] == FLOWER) {
        cover[cell] = FLOWER;
        flowers++;
      }
    }
  }
  return flowers;
}

int main() {
  int rows, columns, greens, reds;
  if (scanf("%d %d %d %d", &rows, &columns, &greens, &reds) != 4) return 1;
  for (int row = 1; row <= rows; row++) {
    for (int cell = row * WIDTH + 1; cell <= row * WIDTH + columns; cell++) {
      if (scanf("%d", &ground[cell]) != 1) return 1;
      if (ground[cell] == 2) sites.push_back(cell);
    }
  }
  std::vector<Cover> sown(sites.size() - greens - reds, NOTHING);
  sown.insert(sown.end(), greens, GREEN);
  sown.insert(sown.end(), reds, RED);
  int best = 0;
  do {
    best = std::max(best, spread(sown));
  } while (std::next_permutation(sown.begin(), sown.end()));
  printf("%d\n", best);
}
