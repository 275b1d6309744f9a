// New Game: what follows from its rule that only the bottom piece acts.

#include <bitset>

#include <lockstep/detail/erase.h>

#include "fuzz/new_game/family.h"
#include "reference/new_game_2.h"

namespace lockstep::new_game {
namespace {

using reference::Table;

const SignBook& signs() {
  // clang-format off
  static const SignBook kSigns = signs_with(
    {{"rider-waits", rule::kWhoActs, "a piece comes up while it is not at the bottom",
      [](auto& h) { return !h.acted; }}},
    {{"new-bottom-acts-at-once", rule::kWhoActs,
      "red puts a piece at the bottom, and it moves in that same turn",
      [](auto& t) { return t.carried_this_turn; }}},
    {});
  // clang-format on
  return kSigns;
}

Mutants own_mutants() {
  return {
      {{"new-bottom-waits", rule::kWhoActs,
        "The piece that red puts at the bottom does not act until the next turn."},
       [](Decisions& d) {
         d.acts = [right = d.acts, began_at_bottom = std::bitset<kMaxPieces>(), turn = 0](
                      const Table& table, PieceId id) mutable {
           if (std::exchange(turn, table.turn) != table.turn) {
             for (PieceId each = 0; each < table.board.pieces.size(); ++each) {
               began_at_bottom[each] = table.piece(each).level == 0;
             }
           }
           return began_at_bottom[id] && right(table, id);
         };
       }},
      {{"every-piece-acts", rule::kWhoActs,
        "Every piece acts, as in New Game 2, and not only the one at the bottom."},
       [](Decisions& d) { d.acts = reference::SequelRules::acts; }},
      {{"top-piece-acts", rule::kWhoActs, "The top piece of a stack acts, and moves off alone."},
       [](Decisions& d) {
         d.acts = [](const Table& table, PieceId id) { return table.stack_with(id).back() == id; };
       }},
  };
}

struct NewGame : Family<reference::Rules, optimized::Movers::bottom_only, signs> {
  static constexpr auto kName = "new-game";
  static constexpr auto kAlias = "17780";
  static constexpr auto kTitle = "New Game (Baekjoon problem 17780)";

  static Mutants mutants() { return mutants_with(own_mutants()); }
};

}  // namespace
}  // namespace lockstep::new_game

namespace lockstep::fuzz {

detail::AnyGame new_game_game() { return detail::erase_game<new_game::NewGame>(); }

}  // namespace lockstep::fuzz
