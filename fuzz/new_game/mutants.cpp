#include "fuzz/new_game/mutants.h"

#include <algorithm>
#include <utility>

#include "base/concatenate.h"

namespace lockstep::new_game {
namespace {

using reference::Move;
using reference::opposite;
using reference::Stack;
using reference::Table;

Mutants order_and_steps() {
  return {
      {{"last-piece-first", rule::kTurnOrder, "The pieces come up from K down to 1."},
       [](Decisions& d) {
         d.comes_up = [](const Table& table, std::size_t nth) {
           return table.board.pieces.size() - 1 - nth;
         };
       }},
      {{"up-and-down-swapped", rule::kStep, "Direction 3 is taken as down, and 4 as up."},
       [](Decisions& d) {
         d.step = [right = d.step](Direction way) {
           return right(way >= Direction::up ? opposite(way) : way);
         };
       }},
      {{"left-and-right-swapped", rule::kStep, "Direction 1 is taken as left, and 2 as right."},
       [](Decisions& d) {
         d.step = [right = d.step](Direction way) {
           return right(way <= Direction::left ? opposite(way) : way);
         };
       }},
  };
}

/// Blocks a piece wherever the right rule does, and also where `also` says so.
auto blocked_also(bool (*also)(const Board&, const Move&)) {
  return [also](Decisions& d) {
    d.is_blocked = [also, right = d.is_blocked](const Board& board, const Move& move) {
      return right(board, move) || also(board, move);
    };
  };
}

Mutants bounces() {
  return {
      {{"edge-bounce-stays", rule::kBounce,
        "At the edge a piece turns around, but does not move in that turn."},
       blocked_also([](const Board&, const Move& m) { return m.bounced_off == Obstacle::edge; })},
      {{"blue-bounce-stays", rule::kBounce,
        "Before a blue tile a piece turns around, but does not move in that turn."},
       blocked_also([](const Board&, const Move& m) { return m.bounced_off == Obstacle::blue; })},
      {{"blue-start-is-stuck", rule::kBounce, "A piece that starts on blue cannot move off it."},
       blocked_also(
           [](const Board& b, const Move& m) { return b.colour(m.from) == Colour::blue; })},
      {{"bounce-enters-blue", rule::kBounce,
        "After turning around, a piece moves even if the tile now ahead is blue."},
       [](Decisions& d) {
         d.is_blocked = [right = d.is_blocked](const Board& board, const Move& move) {
           const bool onto_blue = reference::obstacle_at(board, move.to) == Obstacle::blue;
           return right(board, move) && !(onto_blue && move.bounced_off != Obstacle::none);
         };
       }},
      {{"riders-turn-too", rule::kBounce, "When a piece turns around, its riders turn around too."},
       [](Decisions& d) {
         d.turn_around = [right = d.turn_around](Table& table, PieceId id) {
           for (const PieceId other : table.stack_with(id)) {
             if (table.piece(other).level >= table.piece(id).level) right(table, other);
           }
         };
       }},
  };
}

/// The group goes down first, and those who were there go on top of it, perhaps upside down.
void land_underneath(Table& table, const Move& move, const Stack& group, bool upside_down) {
  Stack earlier = std::exchange(table.stacks[move.to], {});
  if (upside_down) std::ranges::reverse(earlier);
  reference::Rules::land(table, move, group);
  reference::Rules::land(table, move, earlier);
}

auto carries_at_most(std::size_t riders) {
  return [riders](Decisions& d) {
    d.lift = [riders, right = d.lift](Table& table, PieceId id, Stack& group) {
      right(table, id, group);
      for (std::size_t i = 1 + riders; i < group.size(); ++i) {
        table.put_on_top(group[i], table.piece(id).cell);
      }
      group.resize(std::min(group.size(), 1 + riders));
    };
  };
}

Mutants stacks() {
  return {
      {{"lands-underneath", rule::kStacking,
        "An arriving group goes under the pieces already there."},
       [](Decisions& d) {
         d.land = [](Table& table, const Move& move, const Stack& group) {
           land_underneath(table, move, group, false);
         };
       }},
      {{"riders-stay-behind", rule::kStacking,
        "A piece moves alone, and leaves its riders behind."},
       carries_at_most(0)},
      {{"carries-one-rider", rule::kStacking,
        "A piece carries only the piece right above it, not all that are above it."},
       carries_at_most(1)},
  };
}

/// Reverses a group where `when` says so, told whether the right rule does.
auto reversed_when(bool (*when)(bool rightly, const Table&, const Move&)) {
  return [when](Decisions& d) {
    d.reverses = [when, right = d.reverses](const Table& table, const Move& move) {
      return when(right(table, move), table, move);
    };
  };
}

Mutants red_tiles() {
  return {
      {{"red-keeps-order", rule::kRed, "A group that lands on red is not reversed."},
       reversed_when([](bool, const Table&, const Move&) { return false; })},
      {{"bounce-onto-red-keeps-order", rule::kRed,
        "A group that lands on red after turning around is not reversed."},
       reversed_when([](bool red, const Table&, const Move& move) {
         return red && move.bounced_off == Obstacle::none;
       })},
      {{"red-reverses-on-leaving", rule::kRed,
        "A group is reversed when it leaves a red tile, not when it lands on one."},
       reversed_when([](bool, const Table& table, const Move& move) {
         return table.board.colour(move.from) == Colour::red;
       })},
      {{"white-reverses-too", rule::kRed, "A group is reversed on every move, on white as on red."},
       reversed_when([](bool, const Table&, const Move&) { return true; })},
      {{"red-reverses-whole-stack", rule::kRed,
        "On red the whole stack is reversed, with the pieces that were there already."},
       [](Decisions& d) {
         d.land = [right = d.land](Table& table, const Move& move, const Stack& group) {
           if (table.board.colour(move.to) != Colour::red) return right(table, move, group);
           land_underneath(table, move, group, true);
         };
       }},
      {{"red-rotates", rule::kRed,
        "On red the bottom piece goes to the top, but the others keep their order."},
       [](Decisions& d) {
         d.reverse = [](Stack& group) { std::ranges::rotate(group, group.begin() + 1); };
       }},
  };
}

auto ends_at(bool (*high_enough)(std::size_t height)) {
  return [high_enough](Decisions& d) {
    d.ends = [high_enough](const Table& table, PieceId id) {
      return high_enough(table.stack_with(id).size());
    };
  };
}

auto last_turn_is(int turn) {
  return [turn](Decisions& d) { d.last_turn = [turn] { return turn; }; };
}

Mutants endings() {
  return {
      {{"only-exactly-four-ends", rule::kGameEnd,
        "Only a stack of exactly 4 ends the game, and one that jumps to 5 or 6 does not."},
       ends_at([](std::size_t height) { return height == 4; })},
      {{"ends-at-five", rule::kGameEnd, "The game ends at more than 4 high, not at 4."},
       ends_at([](std::size_t height) { return height > 4; })},
      {{"ends-at-three", rule::kGameEnd, "The game ends as soon as a stack is 3 high."},
       ends_at([](std::size_t height) { return height >= 3; })},
      {{"turns-count-from-zero", rule::kGameEnd,
        "The answer is one less than the turn of the end."},
       [](Decisions& d) { d.answer = [](int turn) { return turn - 1; }; }},
      {{"answer-one-too-high", rule::kGameEnd, "The answer is one more than the turn of the end."},
       [](Decisions& d) { d.answer = [](int turn) { return turn + 1; }; }},
      {{"plays-turn-1001", rule::kTurnLimit,
        "Turn 1001 is played, so a game that ends in it answers 1001 instead of -1."},
       last_turn_is(1001)},
      {{"skips-turn-1000", rule::kTurnLimit,
        "Turn 1000 is not played, so a game that ends in it answers -1."},
       last_turn_is(999)},
      {{"gives-up-at-turn-100", rule::kTurnLimit, "The game is given up after turn 100, not 1000."},
       last_turn_is(100)},
      {{"turn-1000-cut-short", rule::kTurnLimit,
        "Turn 1000 is not played to its last piece, so an end on that move is missed."},
       [](Decisions& d) {
         d.acts = [right = d.acts](const Table& table, PieceId id) {
           return right(table, id) && (table.turn < 1000 || id + 1 < table.board.pieces.size());
         };
       }},
  };
}

}  // namespace

Mutants mutants_with(const Mutants& own) {
  return concatenate({red_tiles(), bounces(), stacks(), order_and_steps(), endings(), own});
}

}  // namespace lockstep::new_game
