// A diagnosis may name two mistakes at once, so the one must not undo the other by accident.

#include <map>
#include <set>

#include "fuzz/corpus/corpus.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using TwoMistakes = EachGame;

/// Whether two engines part on the board, in state, length or answer.
bool part_on(const AnyBoard& board, const AnyEngine& one, const AnyEngine& other) {
  const std::array plays{one.start(board), other.start(board)};
  while (plays[1]->has_state(plays[0]->state())) {
    if (plays[0]->over() || plays[1]->over())
      return plays[0]->over() != plays[1]->over() || plays[0]->answer() != plays[1]->answer();
    for (const auto& play : plays) play->advance();
  }
  return true;
}

/// For a mistake, those that it leaves nothing to act on, by their names or by their rules.
const std::multimap<std::string, std::set<std::string>>& hidden_by() {
  static const std::multimap<std::string, std::set<std::string>> kHidden{
      // No group has a rider, or a second one.
      {"riders-stay-behind", {"red", "only-exactly-four-ends"}},
      {"top-piece-acts", {"red", "stacking", "riders-turn-too", "only-exactly-four-ends"}},
      {"carries-one-rider", {"red-rotates"}},
      {"ends-at-three", {"red-rotates", "carries-one-rider"}},
      // No mover has a piece under it, and none gets to the bottom.
      {"only-bottom-acts", {"carries-whole-stack"}},
      {"red-keeps-order", {"new-bottom-waits"}},
      // Rudolph never sees a Santa who is out, or one who is out has no points.
      {"stops-at-first-out", {"chases-santas-who-are-out"}},
      {"out-loses-points", {"no-points-when-flying-off"}},
      // One who is pushed in the turn of his hit has the pusher in his way, and is awake by the
      // next.
      {"stun-too-short", {"push-wakes", "ignores-stunned-santas"}},
      {"victim-wakes-early", {"push-wakes"}},
      // Each leg is longer than the last, so the snake never meets itself.
      {"time-since-last-turn", {"bite", "tail-moves-first"}},
      // The one is a part of the other.
      {"santa-lines-taken-as-numbers", {"prints-in-input-order"}},
      // Health falls by 1 at most, or only by traps that a step reaches.
      {"one-damage-at-most", {"pushed-twice-hurt-twice", "dies-only-at-zero"}},
      {"only-new-traps-hurt", {"void-order-hurts"}},
      // No golem settles in row 1, or no door matters.
      {"overflows-a-row-early", {"starts-in-row-0"}},
      {"crosses-anywhere", {"overflow-keeps-doors"}},
      // All angles yield the same, or some move yields on nearly any board.
      {"always-a-quarter", {"greater-yield-needs-smaller-angle", "tie-by-place-first"}},
      {"corners-join", {"prints-a-zero"}},
      // The search never steps onto the target.
      {"path-from-the-target", {"damage-before-path"}},
      // No laser is fired at a neighbour.
      {"neighbour-is-shelled", {"point-blank-grazes-attacker"}},
      // A runner has one step to try, or the square has one runner to hold.
      {"no-second-choice", {"vertical-first"}},
      {"square-of-nearest-runner", {"tie-by-column-first"}},
      // Nobody is diverted, so nobody meets an unused camp or another person: he would have started
      // from that camp.
      {"store-never-closes", {"walk", "unused-camps-block"}},
      {"waiting-stores-block",
       {"route-is-planned-once", "waits-for-others", "store-closes-at-once",
        "store-closes-after-entry"}},
      {"route-is-planned-once", {"store-closes-at-once", "unused-camps-block"}},
      // Each sets the whole order of a minute, or the whole period.
      {"steps-on-entering", {"store-closes-after-entry"}},
      {"turning-costs-a-step", {"swim"}},
      {"board-wraps", {"swim"}},
      // No group has a third.
      {"only-two-merge", {"spread-by-sum", "spread-by-first-two"}},
      // No cell ever holds two guns.
      {"dropped-gun-vanishes", {"takes-the-last-gun", "equal-guns-merge", "one-gun-to-a-cell"}},
      // The drop adds nothing to the cell.
      {"dropped-gun-vanishes", {"spoils-before-the-drop"}},
      // The winner has the best gun already.
      {"guns-alone-decide", {"spoils"}},
      // Only a tree saves a runner on the seeker's cell, or on the one that he steps to next.
      {"trees-hide-nobody", {"frozen-under-the-seeker", "bounces-onto-the-seeker"}},
      {"own-tree-hides-nobody", {"frozen-under-the-seeker"}},
      // The step in question is barred anyway.
      {"seeker-blocks-his-lines", {"frozen-under-the-seeker"}},
      {"bounce-costs-the-step", {"bounces-onto-the-seeker"}},
      {"trees-stop-runners", {"bounces-onto-the-seeker"}},
      // The seeker never stands on (1, 1).
      {"spiral-stops-short", {"faces-up-in-the-corner", "faces-right-in-the-corner"}},
      {"jumps-to-the-centre", {"faces-up-in-the-corner", "faces-right-in-the-corner"}},
      // The seeker never sees a runner on his own cell.
      {"seeker-moves-first", {"own-tree-hides-nobody"}},
      {"looks-before-walking", {"own-tree-hides-nobody"}},
      {"sight-starts-ahead", {"own-tree-hides-nobody"}},
      // No two runners share a cell.
      {"runners-stop-runners", {"one-catch-to-a-cell"}},
      {"one-runner-to-a-cell", {"one-catch-to-a-cell"}},
      // No tail ever scores.
      {"tail-never-catches", {"tail-beside-head-is-second"}},
      // No share is 0.
      {"share-rounds-up", {"share-of-0-makes-a-wood"}},
      // No seed is kept apart, so nothing marks a wood as new.
      {"seed-sprouts-at-once", {"new-woods-are-no-targets"}},
      // Only a ray's end can be poisoned already.
      {"rays-end-is-not-poisoned", {"renew"}},
      // No monster changes its heading.
      {"turn-is-forgotten", {"egg-turns-too"}},
      // No route has a cell twice.
      {"never-steps-back", {"counts-a-cell-twice"}},
      {"never-revisits", {"counts-a-cell-twice"}},
      // It takes corpses of two turns to block all eight headings, and some to block seven.
      {"corpses-block-nobody", {"stuck", "tries-seven-headings", "eats-where-he-starts"}},
      {"corpse-lasts-one-turn", {"eats-where-he-starts"}},
      // A monster is on a corpse or under Pacman only by hatching there, and meets him there only
      // if it is stuck.
      {"eggs-are-eaten",
       {"corpse-holds-monsters", "eats-where-he-starts", "corpse-is-not-renewed"}},
      {"no-hatching-on-a-corpse", {"corpse-holds-monsters", "corpse-is-not-renewed"}},
      {"no-hatching-under-pacman", {"eats-where-he-starts"}},
      {"stuck-monster-is-lost", {"eats-where-he-starts", "corpse-is-not-renewed"}},
      // Those eggs are gone before they could hatch.
      {"eggs-are-eaten", {"no-hatching-under-pacman", "no-hatching-on-a-corpse"}},
      // The monsters multiply too slowly.
      {"one-egg-to-a-group", {"room-for-1000"}},
      {"hatching-overwrites", {"room-for-1000"}},
      // No anomaly ever comes to a cell that the machine is on.
      {"stops-at-visited-cell", {"caught-before-moving-on"}},
      // Nobody is hidden.
      {"no-shadows", {"gaze-counts-the-hidden"}},
      // No cell is hidden.
      {"no-shadows", {"shadows-are-barred"}},
      // Her sight bars a second step only for one who is hidden, and free to move.
      {"no-shadows", {"second-step-enters-her-sight"}},
      {"hidden-turn-to-stone", {"second-step-enters-her-sight"}},
      // With nothing in her way, no walk takes more than 2N steps.
      {"medusa-leaves-the-road", {"no-road-is-over-2n"}},
  };
  return kHidden;
}

bool hides(const Label& first, const Label& second) {
  const auto [begin, end] = hidden_by().equal_range(first.name);
  return first.rule == second.rule || std::any_of(begin, end, [&](const auto& row) {
           return row.second.contains(second.name) || row.second.contains(second.rule);
         });
}

TEST_P(TwoMistakes, InDifferentRulesAreBothInForce) {
  std::vector<AnyBoard> boards = fuzz::boards_by_weight(game().input, fuzz::shipped_corpus(game()));
  if (game().name == "snake") {  // Back on the start, with each turn a second late.
    boards.push_back(
        board_of("snake", "3 / 5 / 1 2 / 1 3 / 2 3 / 2 2 / 2 1 / 3 / 1 D / 2 D / 4 D"));
  }
  for (std::uint64_t i = 0; i < 3000; ++i)
    boards.push_back(fuzz::numbered_board(game().input, 1, i));
  std::vector<std::string> hidden;
  for (std::size_t added = 0; added < game().rules->mistakes.size(); ++added) {
    for (std::size_t base = 0; base < game().rules->mistakes.size(); ++base) {
      if (hides(game().rules->mistakes[base], game().rules->mistakes[added])) continue;
      const AnyEngine alone = game().rules->mutate({base});
      const AnyEngine both = game().rules->mutate({std::min(base, added), std::max(base, added)});
      const auto shown = std::ranges::find_if(
          boards, [&](const AnyBoard& board) { return part_on(board, alone, both); });
      if (shown == boards.end()) {
        hidden.push_back(alone.name + " hides " + game().rules->mistakes[added].name);
      } else {
        std::rotate(boards.begin(), shown, shown + 1);  // It is likely to show the next pair too.
      }
    }
  }
  EXPECT_THAT(hidden, IsEmpty());
}

FOR_EACH_GAME(TwoMistakes);

}  // namespace
}  // namespace lockstep::test
