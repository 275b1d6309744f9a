#include <algorithm>

#include "fuzz/rudolph/boards.h"
#include "fuzz/vary.h"

namespace lockstep::rudolph {
namespace {

/// A square of cells.
struct Area {
  Cell corner;
  int side = 0;
};

Area whole(const Board& board) { return {{1, 1}, board.size}; }

int most_santas(int side) { return std::min(kMaxSantas, side * side - 1); }

Cell any_cell(Random& random, const Area& area) {
  return area.corner + Offset{random.between(0, area.side - 1), random.between(0, area.side - 1)};
}

/// Often on an edge or in a corner.
Cell outer_cell(Random& random, int side) {
  return {random.skewed(1, side), random.skewed(1, side)};
}

bool is_taken(const Board& board, Cell cell) {
  return cell == board.rudolph || std::ranges::count(board.santas, cell, &Entry::cell) > 0;
}

template <class Draw>
void add_santas(Board& board, int count, Draw draw) {
  while (std::ssize(board.santas) < count) {
    const Cell cell = draw();
    if (!is_taken(board, cell)) {
      board.santas.push_back({static_cast<int>(board.santas.size()) + 1, cell});
    }
  }
}

/// Room for everybody and little more, so that Santas block and push each other.
Area crowded_area(const Board& board, Random& random, int santas) {
  int side = 2;
  while (most_santas(side) < santas) ++side;
  side = std::min(board.size, side + random.between(0, 2));
  return {outer_cell(random, board.size - side + 1), side};
}

void place_everybody(Board& board, Random& random, int santas) {
  const int layout = random.between(1, 10);
  board.rudolph = outer_cell(random, board.size);
  if (layout <= 3) {
    const Area crowd = crowded_area(board, random, santas);
    if (random.chance(70)) board.rudolph = any_cell(random, crowd);
    add_santas(board, santas, [&] { return any_cell(random, crowd); });
  } else if (layout <= 5) {
    add_santas(board, santas, [&] { return outer_cell(random, board.size); });
  } else if (layout == 6) {
    // As far apart as can be.
    const int side = random.skewed(1, board.size - 1);
    board.rudolph = random.chance(50) ? Cell{1, 1} : Cell{board.size, board.size};
    const int start = board.rudolph.row == 1 ? board.size - side + 1 : 1;
    add_santas(board, std::min(santas, side * side),
               [&] { return any_cell(random, {{start, start}, side}); });
  } else {
    add_santas(board, santas, [&] { return any_cell(random, whole(board)); });
  }
}

/// Weak collisions keep the Santas in, and make the long, busy games.
int any_power(Random& random, int size) {
  return random.skewed(1, random.chance(60) ? std::min(size, 3) : size);
}

/// May leave the board invalid.
void change(Board& board, Random& random) {
  const auto nudge = [&] { return random.between(-1, 1); };
  Entry& santa = random.pick(board.santas);
  const int roll = random.between(1, 100);
  if (roll <= 25) {
    santa.cell = santa.cell + Offset{nudge(), nudge()};
  } else if (roll <= 40) {
    santa.cell = any_cell(random, whole(board));
  } else if (roll <= 50) {
    board.rudolph = board.rudolph + Offset{nudge(), nudge()};
  } else if (roll <= 58) {
    std::swap(santa.cell, random.pick(board.santas).cell);
  } else if (roll <= 62) {
    random.shuffle(board.santas);
  } else if (roll <= 72) {
    board.turns += random.between(-3, 3);
  } else if (roll <= 86) {
    (random.chance(50) ? board.rudolph_power : board.santa_power) += nudge();
  } else if (roll <= 92) {
    board.size += nudge();
  } else if (roll <= 96) {
    board.santas.push_back(
        {static_cast<int>(board.santas.size()) + 1, any_cell(random, whole(board))});
  } else {
    board = without_santa(board, santa.number);
  }
}

}  // namespace

Board generate(Random& random, int size) {
  // The limits span orders of magnitude, so they grow faster than the size does.
  const int squared = size * size / kFullSize;
  Board board;
  board.size = random.skewed(kMinSize, scaled(kMinSize + 1, kMaxSize, squared));
  const int most_turns = scaled(4, kMaxTurns, squared * size / kFullSize);
  board.turns = random.skewed(1, random.chance(25) ? std::min(most_turns, 20) : most_turns);
  board.rudolph_power = any_power(random, board.size);
  board.santa_power = any_power(random, board.size);
  const int santas = std::min(most_santas(board.size), scaled(3, kMaxSantas, size));
  place_everybody(board, random, random.skewed(1, santas));
  if (random.chance(75)) random.shuffle(board.santas);
  return board;
}

Board generate_uniform(Random& random) {
  Board board;
  board.size = random.between(kMinSize, kMaxSize);
  board.turns = random.between(1, kMaxTurns);
  board.rudolph_power = random.between(1, board.size);
  board.santa_power = random.between(1, board.size);
  board.rudolph = any_cell(random, whole(board));
  add_santas(board, random.between(1, most_santas(board.size)),
             [&] { return any_cell(random, whole(board)); });
  random.shuffle(board.santas);
  return board;
}

Board vary(const Board& board, Random& random) {
  return fuzz::vary_by(change, is_valid, board, random);
}

bool is_valid(const Board& board) {
  const auto within = [](auto value, int low, int high) { return value >= low && value <= high; };
  const auto is_placed = [&](const Entry& santa) {
    return board.contains(santa.cell) && santa.cell != board.rudolph &&
           std::ranges::count(board.santas, santa.cell, &Entry::cell) == 1;
  };
  return within(board.size, kMinSize, kMaxSize) && within(board.turns, 1, kMaxTurns) &&
         within(std::ssize(board.santas), 1, kMaxSantas) &&
         within(board.rudolph_power, 1, board.size) && within(board.santa_power, 1, board.size) &&
         board.contains(board.rudolph) && std::ranges::all_of(board.santas, is_placed);
}

}  // namespace lockstep::rudolph
