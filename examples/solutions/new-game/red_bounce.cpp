// New Game: wrong. A group that turns around and lands on red is not reversed.
#include <algorithm>
#include <cstdio>
#include <vector>

const int kDown[] = {0, 0, 0, -1, 1};
const int kRight[] = {0, 1, -1, 0, 0};
const int kOpposite[] = {0, 2, 1, 4, 3};

int colour[14][14], row[10], column[10], direction[10];
std::vector<int> stack[14][14];

void read_colours(int size) {
  for (int r = 0; r <= size + 1; ++r) {
    for (int c = 0; c <= size + 1; ++c) {
      colour[r][c] = 2;
      if (r >= 1 && c >= 1 && r <= size && c <= size) scanf("%d", &colour[r][c]);
    }
  }
}

int main() {
  int size, pieces;
  scanf("%d %d", &size, &pieces);
  read_colours(size);
  for (int i = 0; i < pieces; ++i) {
    scanf("%d %d %d", &row[i], &column[i], &direction[i]);
    stack[row[i]][column[i]].push_back(i);
  }
  for (int turn = 1; turn <= 1000; ++turn) {
    for (int i = 0; i < pieces; ++i) {
      std::vector<int>& from = stack[row[i]][column[i]];
      if (from[0] != i) continue;
      const bool bounced =
          colour[row[i] + kDown[direction[i]]][column[i] + kRight[direction[i]]] == 2;
      if (bounced) direction[i] = kOpposite[direction[i]];
      const int r = row[i] + kDown[direction[i]], c = column[i] + kRight[direction[i]];
      if (colour[r][c] == 2) continue;
      if (colour[r][c] == 1 && !bounced) std::reverse(from.begin(), from.end());
      for (int piece : from) {
        row[piece] = r;
        column[piece] = c;
        stack[r][c].push_back(piece);
      }
      from.clear();
      if (stack[r][c].size() >= 4) {
        printf("%d\n", turn);
        return 0;
      }
    }
  }
  printf("-1\n");
}
