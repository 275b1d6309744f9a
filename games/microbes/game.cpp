#include "games/microbes/game.h"

#include <algorithm>
#include <utility>

#include "games/builtin.h"
#include "optimized/microbes/engine.h"

namespace lockstep::microbes {
namespace {

struct Microbes : Builtin {
  static constexpr auto kName = "microbes";
  static constexpr std::array kAlias{"microbial-research", "미생물 연구"};
  static constexpr auto kTitle = "Microbes (CodeTree)";

  using Reference = reference::Engine<>;
  using Optimized = optimized::Engine;
  using Mutable = reference::Engine<ChangedRules>;

  static constexpr auto scene = draw;
  static constexpr auto narrate = tell_of;
  static constexpr auto mutants = mistakes;
  static constexpr auto situations = microbes::situations;

  static void format(auto& text, Board& board) {
    text.usually_at_most(10).side(board.size, {"the size of the dish N", kMinSize, kMaxSize});
    text.usually_at_most(20)
        .turns(board.drops, {"the number of experiments Q", 1, kMaxExperiments})
        .end_line();
    text.lines(board.drops, [&](Drop& drop) {
      text.number(drop.x1, {"r1 of experiment {experiment}", 0, board.size - 1})
          .limits("min-r1", "max-r1");
      text.number(drop.y1, {"c1 of experiment {experiment}", 0, board.size - 1})
          .limits("min-c1", "max-c1");
      text.number(drop.x2, {"r2 of experiment {experiment}", drop.x1 + 1, board.size})
          .limits("min-r2", "max-r2");
      text.number(drop.y2, {"c2 of experiment {experiment}", drop.y1 + 1, board.size})
          .limits("min-c2", "max-c2");
    });
  }
};

}  // namespace

reference::Dish dish_of(const Board& board, const std::vector<Group>& groups) {
  reference::Dish dish(board.size, board.size);
  for (const Group& group : groups) {
    for (const Cell cell : group.cells) dish[cell] = group.id;
  }
  return dish;
}

std::vector<std::vector<Cell>> pieces_of(const Board& board, std::vector<Cell> cells) {
  std::vector<std::vector<Cell>> pieces;
  while (!cells.empty()) {
    std::vector<Cell> piece = reference::first_piece(board, cells, kClockwise);
    std::ranges::sort(piece);
    std::erase_if(cells, [&](Cell cell) { return std::ranges::binary_search(piece, cell); });
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

bool has_hole(const Board& board, const Group& group) {
  const Rectangle box = reference::box_of(group);
  const Rectangle inside{box.corner + Offset{1, 1}, box.rows - 2, box.columns - 2};
  std::vector<Cell> gaps;
  for (const Cell cell : box) {
    if (!std::ranges::binary_search(group.cells, cell)) gaps.push_back(cell);
  }
  return std::ranges::any_of(pieces_of(board, gaps), [&](const std::vector<Cell>& gap) {
    return std::ranges::all_of(gap, [&](Cell cell) { return inside.contains(cell); });
  });
}

int first_size_of(const Board& board, const Group& group) {
  const Rectangle area = reference::area_of(board.drops[static_cast<std::size_t>(group.id - 1)]);
  return area.rows * area.columns;
}

AnyGame game() { return any_game<Microbes>(); }

}  // namespace lockstep::microbes
