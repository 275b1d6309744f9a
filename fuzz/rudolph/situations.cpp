// What a game of Rudolph's Rebellion can contain.

#include <algorithm>
#include <cstdlib>

#include "base/concatenate.h"
#include "fuzz/rudolph/moments.h"

namespace lockstep::rudolph {
namespace {

using fuzz::Signs;

bool is_diagonal(Offset step) { return step.down != 0 && step.right != 0; }

bool is_shuffled(const Board& board) {
  return !std::ranges::is_sorted(board.santas, {}, &Entry::number);
}

template <class Test>
bool any_santa(const Evening& evening, Test test) {
  return std::ranges::any_of(evening.state->santas, test);
}

// The tables read better with a situation on two lines than with each field on its own.
// clang-format off
Signs<Board> boards() {
  return {
    {"smallest-board", rule::kLimits, "the board is 3 by 3",
     [](auto& b) { return b.size == kMinSize; }},
    {"largest-board", rule::kLimits, "the board is 50 by 50",
     [](auto& b) { return b.size == kMaxSize; }},
    {"full-board", rule::kLimits, "every cell is taken",
     [](auto& b) { return std::ssize(b.santas) + 1 == b.size * b.size; }},
    {"one-santa", rule::kLimits, "there is only one Santa",
     [](auto& b) { return b.santas.size() == 1; }},
    {"thirty-santas", rule::kLimits, "there are 30 Santas",
     [](auto& b) { return b.santas.size() == kMaxSantas; }},
    {"more-santas-than-rows", rule::kLimits, "P is greater than N",
     [](auto& b) { return std::ssize(b.santas) > b.size; }},
    {"lines-out-of-order", rule::kSantaOrder, "the Santa lines are not in the order of their numbers",
     [](auto& b) { return is_shuffled(b); }},
  };
}

Signs<Charge> charges() {
  return {
    {"target-tie", rule::kTarget, "two Santas are equally near to Rudolph",
     [](auto& c) { return c.tie_by_row || c.tie_by_column; }},
    {"target-tie-by-row", rule::kTarget, "the larger row settles Rudolph's tie",
     [](auto& c) { return c.tie_by_row; }},
    {"target-tie-by-column", rule::kTarget, "the larger column settles Rudolph's tie",
     [](auto& c) { return c.tie_by_column; }},
    {"target-row-beats-column", rule::kTarget, "the larger row wins a tie against a larger column",
     [](auto& c) { return c.tie_against_column; }},
    {"target-tie-to-higher-number", rule::kTarget, "Rudolph's tie goes to the higher number",
     [](auto& c) { return c.tie_against_number; }},
    {"target-is-stunned", rule::kTarget, "Rudolph picks a stunned Santa",
     [](auto& c) { return c.target_stunned; }},
    {"target-past-one-out", rule::kTarget, "a Santa who is out last stood as near as the target",
     [](auto& c) { return c.out_santa_nearer; }},
    {"squares-decide", rule::kDistance, "another Santa is as few steps away as the nearest one",
     [](auto& c) { return c.another_nearer_in_steps; }},
    {"distance-of-2n", rule::kDistance, "the nearest Santa is at a distance of 2N or more",
     [](auto& c) { return c.distance >= 2 * c.size; }},
    {"distance-of-100", rule::kDistance, "the nearest Santa is at a distance of 100 or more",
     [](auto& c) { return c.distance >= 100; }},
    {"distance-of-n-squared", rule::kDistance, "the nearest Santa is at a distance of N * N or more",
     [](auto& c) { return c.distance >= c.size * c.size; }},
    {"farthest-distance", rule::kDistance, "the nearest Santa is at 4802, the greatest distance",
     [](auto& c) { return c.distance == 2 * (kMaxSize - 1) * (kMaxSize - 1); }},
    {"rudolph-steps-straight", rule::kRudolphStep, "Rudolph steps along a row or a column",
     [](auto& c) { return !is_diagonal(c.step); }},
    {"rudolph-steps-diagonally", rule::kRudolphStep, "Rudolph steps diagonally",
     [](auto& c) { return is_diagonal(c.step); }},
    {"rudolph-steps-askew", rule::kRudolphStep, "the target is on no line or diagonal of Rudolph's",
     [](auto& c) { return is_diagonal(c.step) && std::abs(c.gap.down) != std::abs(c.gap.right); }},
  };
}

Signs<Walk> walks() {
  return {
    {"santa-has-two-ways", rule::kSantaStep, "two steps would bring a Santa nearer",
     [](auto& w) { return is_diagonal(w.gap); }},
    {"santa-tie", rule::kSantaStep, "a Santa has two equally good steps",
     [](auto& w) { return w.tie(-1, 1) || w.tie(1, 1) || w.tie(1, -1) || w.tie(-1, -1); }},
    {"tie-up-or-right", rule::kSantaStep, "a Santa's steps up and right are equally good",
     [](auto& w) { return w.tie(-1, 1); }},
    {"tie-right-or-down", rule::kSantaStep, "a Santa's steps right and down are equally good",
     [](auto& w) { return w.tie(1, 1); }},
    {"tie-down-or-left", rule::kSantaStep, "a Santa's steps down and left are equally good",
     [](auto& w) { return w.tie(1, -1); }},
    {"tie-up-or-left", rule::kSantaStep, "a Santa's steps up and left are equally good",
     [](auto& w) { return w.tie(-1, -1); }},
    {"longer-side-first", rule::kDistance, "the squares make a Santa's later step the better one",
     [](auto& w) {
       const bool up_or_down_first = w.gap.down < 0 || w.gap.right < 0;
       return is_diagonal(w.gap) && w.blocked_ways == 0 && (w.step.down != 0) != up_or_down_first;
     }},
    {"santa-takes-second-way", rule::kSantaStep, "a Santa's best step is blocked and he takes another",
     [](auto& w) { return w.best_way_blocked && !w.stays(); }},
    {"santa-is-blocked", rule::kSantaStep, "no nearer cell is free, and a Santa stays",
     [](auto& w) { return w.stays(); }},
    {"santa-is-blocked-twice", rule::kSantaStep, "both of a Santa's nearer cells are taken",
     [](auto& w) { return w.blocked_ways == 2; }},
    {"santa-is-hemmed-in", rule::kSantaStep, "a Santa has no free neighbouring cell at all",
     [](auto& w) { return w.hemmed_in; }},
    {"blocked-by-later-santa", rule::kSantaOrder, "a Santa is blocked by one with a higher number",
     [](auto& w) { return w.blocked_by_one_to_come; }},
    {"santas-in-each-others-way", rule::kSantaOrder, "a Santa's step depends on who moved before him",
     [](auto& w) { return w.follows || w.best_way_blocked; }},
    {"santa-follows-closely", rule::kSantaOrder, "a Santa enters a cell just left by another",
     [](auto& w) { return w.follows; }},
    {"santa-30-moves", rule::kLimits, "Santa 30 moves",
     [](auto& w) { return w.santa + 1 == kMaxSantas && !w.stays(); }},
    {"enters-cell-of-one-out", rule::kOut, "a Santa enters the last cell of one who is out",
     [](auto& w) { return w.into_last_cell_of_one_out; }},
    {"moves-after-push", rule::kChain, "a Santa is pushed and then has his move in that turn",
     [](auto& w) { return w.pushed_this_turn; }},
    {"wakes", rule::kStun, "a stunned Santa wakes and has his move",
     [](auto& w) { return w.just_woke; }},
    {"runner-wakes", rule::kStun, "a Santa who ran into Rudolph wakes and has his move",
     [](auto& w) { return w.just_woke && w.last_ran_into_rudolph; }},
  };
}

Signs<Nap> naps() {
  return {
    {"misses-move", rule::kStun, "a stunned Santa misses his move in the turn after his collision",
     [](auto& n) { return n.turn_after; }},
    {"victim-misses-move", rule::kStun, "a Santa whom Rudolph hit misses the next turn too",
     [](auto& n) { return n.turn_after && !n.ran_into_rudolph; }},
    {"runner-misses-move", rule::kStun, "a Santa who ran into Rudolph misses the next turn",
     [](auto& n) { return n.ran_into_rudolph; }},
  };
}

Signs<Crash> collisions() {
  return {
    {"rudolph-hits", rule::kCollisionScore, "Rudolph steps on a Santa",
     [](auto& c) { return c.by_rudolph; }},
    {"santa-runs-in", rule::kCollisionScore, "a Santa steps on Rudolph",
     [](auto& c) { return !c.by_rudolph; }},
    {"collision-with-unequal-powers", rule::kCollisionScore, "there is a collision, and C is not D",
     [](auto& c) { return c.board->rudolph_power != c.board->santa_power; }},
    {"three-collisions-in-a-turn", rule::kCollisionScore, "one turn has three collisions",
     [](auto& c) { return c.earlier_in_turn == 2; }},
    {"stunned-hit-again", rule::kStun, "a stunned Santa is hit again and stays in",
     [](auto& c) { return c.was_stunned && c.lands(); }},
    {"victim-lands", rule::kKnockBack, "a Santa whom Rudolph hit lands on the board",
     [](auto& c) { return c.by_rudolph && c.lands(); }},
    {"runner-lands", rule::kKnockBack, "a Santa who ran into Rudolph lands on the board",
     [](auto& c) { return !c.by_rudolph && c.lands(); }},
    {"flight-length-matters", rule::kKnockBack, "C is not D, and the shorter flight would end on the board",
     [](auto& c) {
       const auto [shorter, longer] = std::minmax(c.board->rudolph_power, c.board->santa_power);
       return shorter != longer && c.would_land(shorter);
     }},
    {"runner-has-room", rule::kKnockBack, "a Santa runs into Rudolph with room to land on one side of him",
     [](auto& c) { return !c.by_rudolph && (c.lands() || c.would_land(-c.power)); }},
    {"flies-diagonally", rule::kKnockBack, "a Santa flies diagonally and lands on the board",
     [](auto& c) { return is_diagonal(c.way) && c.lands(); }},
    {"lands-where-he-stood", rule::kKnockBack, "D is 1, and a Santa lands on the cell he just left",
     [](auto& c) { return !c.by_rudolph && c.power == 1; }},
    {"flies-over-santa", rule::kKnockBack, "a flying Santa passes over another",
     [](auto& c) { return c.passes_over_santa; }},
    {"longest-flight", rule::kKnockBack, "a Santa flies 50 cells",
     [](auto& c) { return c.power == kMaxSize; }},
  };
}

Signs<Crash> edges() {
  return {
    {"flies-off", rule::kOut, "a Santa flies off the board",
     [](auto& c) { return !c.lands(); }},
    {"flies-off-top", rule::kOut, "a Santa flies off the top edge",
     [](auto& c) { return c.landing.row < 1; }},
    {"flies-off-bottom", rule::kOut, "a Santa flies off the bottom edge",
     [](auto& c) { return c.landing.row > c.board->size; }},
    {"flies-off-left", rule::kOut, "a Santa flies off the left edge",
     [](auto& c) { return c.landing.column < 1; }},
    {"flies-off-right", rule::kOut, "a Santa flies off the right edge",
     [](auto& c) { return c.landing.column > c.board->size; }},
    {"lands-on-first-line", rule::kOut, "a Santa lands in row 1 or column 1",
     [](auto& c) { return c.lands() && std::min(c.landing.row, c.landing.column) == 1; }},
    {"lands-on-last-line", rule::kOut, "a Santa lands in row N or column N",
     [](auto& c) { return c.lands() && std::max(c.landing.row, c.landing.column) == c.board->size; }},
    {"lands-in-corner", rule::kOut, "a Santa lands in a corner",
     [](auto& c) {
       const auto is_outer = [&](int line) { return line == 1 || line == c.board->size; };
       return is_outer(c.landing.row) && is_outer(c.landing.column);
     }},
    {"lands-far-out", rule::kLimits, "a Santa lands beyond row or column 31",
     [](auto& c) { return c.lands() && std::max(c.landing.row, c.landing.column) > 31; }},
  };
}

Signs<Crash> chains() {
  return {
    {"push", rule::kChain, "a Santa lands on another and pushes him",
     [](auto& c) { return c.pushed > 0; }},
    {"push-after-hit", rule::kChain, "a Santa whom Rudolph hit pushes another",
     [](auto& c) { return c.pushed > 0 && c.by_rudolph; }},
    {"push-after-run", rule::kChain, "a Santa who ran into Rudolph pushes another",
     [](auto& c) { return c.pushed > 0 && !c.by_rudolph; }},
    {"push-after-long-flight", rule::kChain, "a Santa flies two cells or more and pushes another",
     [](auto& c) { return c.pushed > 0 && c.power > 1; }},
    {"diagonal-push", rule::kChain, "a Santa is pushed diagonally",
     [](auto& c) { return c.pushed > 0 && is_diagonal(c.way); }},
    {"chain-of-two", rule::kChain, "a chain pushes two Santas or more",
     [](auto& c) { return c.pushed >= 2; }},
    {"chain-of-three", rule::kChain, "a chain pushes three Santas or more",
     [](auto& c) { return c.pushed >= 3; }},
    {"pushed-off", rule::kChain, "a chain pushes a Santa off the board",
     [](auto& c) { return c.pushed_off; }},
    {"long-chain-falls-off", rule::kChain, "the last of a chain of two or more falls off the board",
     [](auto& c) { return c.pushed_off && c.pushed >= 2; }},
    {"stunned-is-pushed", rule::kChain, "a stunned Santa is pushed and stays in",
     [](auto& c) { return c.pushed_stunned; }},
    {"awake-is-pushed", rule::kChain, "a Santa who is awake is pushed and stays in",
     [](auto& c) { return c.pushed_awake; }},
  };
}

Signs<Evening> evenings() {
  return {
    {"survives-stunned", rule::kSurvival, "a stunned Santa gains his point for the turn",
     [](auto& e) { return any_santa(e, [](const Santa& s) { return !s.out && s.stun > 0; }); }},
    {"no-point-for-one-out", rule::kSurvival, "a Santa is out, and gains no point for the turn",
     [](auto& e) { return e.out() > 0; }},
    {"two-out-in-a-turn", rule::kOut, "two Santas go out in one turn",
     [](auto& e) { return e.went_out >= 2; }},
    {"score-of-0", rule::kSurvival, "a Santa is out with a score of 0",
     [](auto& e) { return any_santa(e, [](const Santa& s) { return s.out && s.score == 0; }); }},
    {"score-over-1000", rule::kSurvival, "a score is over 1000",
     [](auto& e) { return any_santa(e, [](const Santa& s) { return s.score > 1000; }); }},
    {"goes-on-with-one-out", rule::kEarlyStop, "the game goes on after a Santa is out",
     [](auto& e) { return e.out() > 0 && e.still_in > 0 && !e.is_last(); }},
    {"goes-on-with-one-left", rule::kEarlyStop, "the game goes on with all Santas out but one",
     [](auto& e) { return e.out() > 0 && e.still_in == 1 && !e.is_last(); }},
    {"all-out-early", rule::kEarlyStop, "every Santa is out before the last turn",
     [](auto& e) { return e.still_in == 0 && !e.is_last(); }},
    {"plays-last-turn", rule::kTurnLimit, "turn M is played",
     [](auto& e) { return e.is_last(); }},
    {"survivors-at-the-end", rule::kTurnLimit, "a Santa is still in after turn M",
     [](auto& e) { return e.is_last() && e.still_in > 0; }},
    {"one-turn", rule::kTurnLimit, "M is 1",
     [](auto& e) { return e.board->turns == 1; }},
    {"plays-turn-1000", rule::kTurnLimit, "turn 1000 is played",
     [](auto& e) { return e.turn == kMaxTurns; }},
    {"line-order-shows-in-scores", rule::kOutputOrder, "the scores by input line are not those by number",
     [](auto& e) {
       if (!e.is_last() && e.still_in > 0) return false;
       return !std::ranges::equal(e.board->santas, e.state->santas, {}, [&](const Entry& line) {
         return e.state->santas[static_cast<SantaId>(line.number - 1)].score;
       }, &Santa::score);
     }},
  };
}
// clang-format on

}  // namespace

const SignBook& signs() {
  static const SignBook kSigns(boards(), charges(), walks(), naps(),
                               concatenate({collisions(), edges(), chains()}), evenings());
  return kSigns;
}

}  // namespace lockstep::rudolph
