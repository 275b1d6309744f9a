// New Game 2: what follows from its rule that every piece acts.

#include <algorithm>

#include <lockstep/detail/erase.h>

#include "fuzz/new_game/family.h"
#include "reference/new_game_2.h"

namespace lockstep::new_game {
namespace {

using reference::Stack;
using reference::Table;

const SignBook& signs() {
  // clang-format off
  static const SignBook kSigns = signs_with(
    {},
    {{"rider-acts", rule::kWhoActs, "a piece that is not at the bottom moves",
      [](auto& t) { return t.left_behind > 0; }},
     {"acts-after-being-carried", rule::kWhoActs, "a piece is carried and then moves in one turn",
      [](auto& t) { return t.carried_this_turn; }},
     {"stack-splits-in-the-middle", rule::kStacking, "the middle piece of three moves off",
      [](auto& t) { return t.left_behind > 0 && t.riders > 0; }},
     {"leaves-two-behind", rule::kStacking, "the top piece of three moves off",
      [](auto& t) { return t.left_behind == 2; }},
     {"upper-part-onto-red", rule::kRed, "the upper two of three pieces move onto red",
      [](auto& t) { return t.left_behind > 0 && t.reversed(); }},
     {"rider-bounces", rule::kBounce, "a piece that is not at the bottom turns around and moves",
      [](auto& t) { return t.left_behind > 0 && t.bounced(); }},
     {"freed-after-block", rule::kBounce, "a piece that was blocked on both sides moves again",
      [](auto& t) { return t.was_stuck; }}},
    {{"four-would-split", rule::kGameEnd, "the stack that ends the game would split in that turn",
      [](auto& e) { return e.in_time() && e.rider_still_to_come; }}});
  // clang-format on
  return kSigns;
}

bool is_blocked_both_ways(const Table& table, PieceId id) {
  const Piece& piece = table.piece(id);
  return std::ranges::none_of(std::array{1, -1}, [&](int sense) {
    const Cell next = piece.cell + reference::Rules::step(piece.direction) * sense;
    return reference::obstacle_at(table.board, next) == Obstacle::none;
  });
}

Mutants own_mutants() {
  return {
      {{"only-bottom-acts", rule::kWhoActs,
        "Only the piece at the bottom of a stack acts, as in the first New Game."},
       [](Decisions& d) { d.acts = reference::Rules::acts; }},
      {{"carries-whole-stack", rule::kStacking, "A piece takes the pieces below it along too."},
       [](Decisions& d) {
         d.lift = [right = d.lift](Table& table, PieceId id, Stack& group) {
           right(table, table.stack_with(id).front(), group);
         };
       }},
      {{"blocked-piece-keeps-direction", rule::kBounce,
        "A piece that is blocked on both sides keeps its old direction."},
       [](Decisions& d) {
         d.turn_around = [right = d.turn_around](Table& table, PieceId id) {
           if (!is_blocked_both_ways(table, id)) right(table, id);
         };
       }},
      {{"heights-tested-after-turn", rule::kGameEnd,
        "Heights are tested only when the turn is over, so a stack of 4 can split unnoticed."},
       [](Decisions& d) {
         d.ends = [right = d.ends](const Table& table, PieceId id) {
           if (id + 1 < table.board.pieces.size()) return false;
           for (PieceId each = 0; each <= id; ++each) {
             if (right(table, each)) return true;
           }
           return false;
         };
       }},
  };
}

struct NewGame2 : Family<reference::SequelRules, optimized::Movers::all, signs> {
  static constexpr auto kName = "new-game-2";
  static constexpr auto kAlias = "17837";
  static constexpr auto kTitle = "New Game 2 (Baekjoon problem 17837)";

  static Mutants mutants() { return mutants_with(own_mutants()); }
};

}  // namespace
}  // namespace lockstep::new_game

namespace lockstep::fuzz {

detail::AnyGame new_game_2_game() { return detail::erase_game<new_game::NewGame2>(); }

}  // namespace lockstep::fuzz
