/* New Game 2: a right solution. */
#include <stdio.h>

static const int down[] = {0, 0, 0, -1, 1}, right[] = {0, 1, -1, 0, 0};
static int size, pieces, colour[14][14], row[10], column[10], level[10], direction[10];

static int is_blocked(int i) {
  int r = row[i] + down[direction[i]], c = column[i] + right[direction[i]];
  return r < 1 || c < 1 || r > size || c > size || colour[r][c] == 2;
}

static int height(int r, int c) {
  int count = 0;
  for (int i = 0; i < pieces; i++) count += row[i] == r && column[i] == c;
  return count;
}

/* Returns the height of the stack that the piece lands on. */
static int move(int i) {
  if (is_blocked(i)) direction[i] += direction[i] % 2 ? 1 : -1;
  if (is_blocked(i)) return 0;
  int r = row[i], c = column[i], base = level[i], top = height(r, c) - 1;
  int to_r = r + down[direction[i]], to_c = c + right[direction[i]], below = height(to_r, to_c);
  for (int j = 0; j < pieces; j++) {
    if (row[j] != r || column[j] != c || level[j] < base) continue;
    row[j] = to_r;
    column[j] = to_c;
    level[j] = below + (colour[to_r][to_c] == 1 ? top - level[j] : level[j] - base);
  }
  return height(to_r, to_c);
}

static int play(void) {
  for (int turn = 1; turn <= 1000; turn++) {
    for (int i = 0; i < pieces; i++) {
      if (move(i) >= 4) return turn;
    }
  }
  return -1;
}

int main(void) {
  scanf("%d %d", &size, &pieces);
  for (int r = 1; r <= size; r++) {
    for (int c = 1; c <= size; c++) scanf("%d", &colour[r][c]);
  }
  for (int i = 0; i < pieces; i++) scanf("%d %d %d", &row[i], &column[i], &direction[i]);
  printf("%d\n", play());
  return 0;
}
