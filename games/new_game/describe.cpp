#include "games/new_game/describe.h"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/core.h>

#include "base/overloaded.h"
#include "base/text.h"

namespace lockstep::new_game {
namespace {

struct Way {
  Facing facing;
  const char* word;
};

Way way_of(const Piece& piece) {
  constexpr std::array<Way, 4> kWays{{{Facing::right, "right"},
                                      {Facing::left, "left"},
                                      {Facing::up, "up"},
                                      {Facing::down, "down"}}};
  return kWays.at(static_cast<std::size_t>(piece.direction) - 1);
}

const char* name_of(Obstacle obstacle) { return obstacle == Obstacle::edge ? "the edge" : "blue"; }

/// The numbers of the pieces on this piece's tile, bottom first.
std::vector<std::string> stack_with(const State& state, PieceId piece) {
  const Cell cell = state.pieces[piece].cell;
  std::vector<std::string> stack(
      static_cast<std::size_t>(std::ranges::count(state.pieces, cell, &Piece::cell)));
  for (PieceId other = 0; other < state.pieces.size(); ++other) {
    if (state.pieces[other].cell != cell) continue;
    stack.at(static_cast<std::size_t>(state.pieces[other].level)) = std::to_string(other + 1);
  }
  return stack;
}

Narration narrate_move(const Board& board, const Moved& move, const State& state) {
  const Cell to = state.pieces[move.piece].cell;
  const bool onto_red = board.colour(to) == Colour::red;
  const std::vector<std::string> stack = stack_with(state, move.piece);
  std::vector<std::string> riders;
  for (const PieceId rider : move.group) {
    if (rider != move.piece) riders.push_back(std::to_string(rider + 1));
  }
  if (move.reversed) std::ranges::reverse(riders);

  std::string sentence = fmt::format(
      "piece {} {} {} {} {}", move.piece + 1,
      riders.empty() ? "moves" : "carries " + joined(riders, " and "),
      way_of(state.pieces[move.piece]).word, onto_red ? "onto red at" : "to", to_string(to));
  if (stack.size() == 1) return {"moved", rule::kStep, sentence};
  sentence += ": the stack is now " + joined(stack, ", ");
  const bool red_matters = onto_red && !riders.empty();
  return {move.reversed && !riders.empty() ? "reversed" : "moved",
          red_matters ? rule::kRed : rule::kStacking, sentence};
}

}  // namespace

Terrain terrain(const Board& board) {
  Paint red{"red", '~', Tint::red};
  Paint blue{"blue", '#', Tint::blue};
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      if (board.colour({row, column}) == Colour::red) red.cells.push_back({row, column});
      if (board.colour({row, column}) == Colour::blue) blue.cells.push_back({row, column});
    }
  }
  return {board.size, board.size, {red, blue}};
}

std::vector<Figure> figures(const State& state) {
  std::vector<Figure> figures;
  for (const Piece& piece : state.pieces) {
    const std::string number = std::to_string(figures.size() + 1);
    figures.push_back({"piece " + number, number, piece.cell, piece.level, way_of(piece).facing});
  }
  return figures;
}

Narration narrate(const Board& board, const Event& event, const State& state) {
  const Overloaded cases{
      [&](const Waited& e) -> Narration {
        const bool rides = state.pieces[e.piece].level > 0;
        return {"waited", rule::kWhoActs,
                fmt::format("piece {} {}does not act", e.piece + 1,
                            rides ? "is not at the bottom, and " : "")};
      },
      [&](const Bounced& e) -> Narration {
        return {"bounced", rule::kBounce,
                fmt::format("piece {} has {} ahead, and now faces {}", e.piece + 1,
                            name_of(e.obstacle), way_of(state.pieces[e.piece]).word)};
      },
      [&](const Stayed& e) -> Narration {
        return {"stayed", rule::kBounce,
                e.obstacle == Obstacle::none
                    ? fmt::format("piece {} stays", e.piece + 1)
                    : fmt::format("piece {} has {} that way too, and stays", e.piece + 1,
                                  name_of(e.obstacle))};
      },
      [&](const Moved& e) { return narrate_move(board, e, state); },
      [&](const Ended&) -> Narration {
        const Piece& top = *std::ranges::max_element(state.pieces, {}, &Piece::level);
        return {"ended", rule::kGameEnd,
                fmt::format("the stack on {} is {} high: the game ends", to_string(top.cell),
                            top.level + 1)};
      },
      [&](const RanOutOfTurns& e) -> Narration {
        return {"ran-out-of-turns", rule::kTurnLimit,
                fmt::format("turn {} is over and the game has not ended", e.turns)};
      },
  };
  return std::visit(cases, event);
}

}  // namespace lockstep::new_game
