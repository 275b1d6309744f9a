// The subtle things that a game of Rudolph's Rebellion can contain.

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "games/rudolph/game.h"

namespace lockstep::rudolph {
namespace {

using reference::distance;
using reference::id_of;
using reference::power;
using Moment = Situations::Moment;
template <class E>
using After = Situations::After<E>;

bool is_diagonal(Offset step) { return step.down != 0 && step.right != 0; }
int steps_in(Offset gap) { return std::abs(gap.down) + std::abs(gap.right); }

bool any_santa(const Moment& now, const auto& test) {
  return std::ranges::any_of(now.state.santas, test);
}

std::optional<SantaId> santa_on(const Moment& now, Cell cell) {
  for (SantaId id = 0; id < now.state.santas.size(); ++id) {
    if (now.state.santas[id].cell == cell && !now.state.santas[id].out) return id;
  }
  return std::nullopt;
}

/// If `ran` is true, a collision counts only if the Santa ran into Rudolph.
bool collided(const Moment& now, SantaId id, int turns_ago, bool ran = false) {
  const auto is_his = [&](auto& hit) { return hit.santa == id && !(ran && hit.by_rudolph); };
  return now.count<Collided>(turns_ago, is_his) > 0;
}

/// Rudolph's move, as things stood before it.
struct Charge : After<Charged> {
  const Santa& target = state.santas[event.target];
  Offset gap = target.cell - event.from;

  /// Whether another Santa who is as near as the target passes the test.
  [[nodiscard]] bool ties(const auto& test) const {
    return any_santa(*this, [&](const Santa& s) {
      return !s.out && &s != &target && distance(s.cell - event.from) == distance(gap) && test(s);
    });
  }
};

/// The move of a Santa who is not stunned, whether he steps, stays or runs into Rudolph.
struct Walk : Moment {
  SantaId santa = 0;
  Cell from;
  Offset step;  ///< Zero if he stays.
  Offset gap = state.rudolph - from;

  [[nodiscard]] bool stays() const { return step == Offset{}; }

  /// How many of his other steps would end within this distance of Rudolph, nearer than he stood,
  /// but for a Santa of this id or higher.
  [[nodiscard]] auto blocked_ways(int within = INT_MAX, SantaId by = 0) const {
    return std::ranges::count_if(reference::santa_steps(), [&](Offset way) {
      const int reached = distance(state.rudolph - (from + way));
      return way != step && reached < distance(gap) && reached <= within &&
             santa_on(*this, from + way) >= by;
    });
  }
  [[nodiscard]] bool best_way_blocked(SantaId by = 0) const {
    return blocked_ways(distance(state.rudolph - (from + step)), by) > 0;
  }
  [[nodiscard]] bool follows() const {
    return !stays() && count<Stepped>(0, [&](auto& other) {
                         return other.from == from + step;
                       }) + count<Collided>(0, [&](auto& hit) {
                         return !hit.by_rudolph && state.rudolph + hit.way == from + step;
                       }) > 0;
  }
  /// He had the choice of these two equally good steps.
  [[nodiscard]] bool tie(int down, int right) const {
    return gap.down * down > 0 && gap.down * down == gap.right * right && blocked_ways() == 0;
  }
};

std::optional<Walk> walk_in(const After<Event>& now) {
  if (const auto* e = std::get_if<Stepped>(&now.event))
    return Walk{now, e->santa, e->from, e->step};
  if (const auto* e = std::get_if<Stayed>(&now.event))
    return Walk{now, e->santa, now.state.santas[e->santa].cell, {}};
  const auto* hit = std::get_if<Collided>(&now.event);
  if (hit == nullptr || hit->by_rudolph) return std::nullopt;
  return Walk{now, hit->santa, now.state.rudolph + hit->way, hit->way * -1};
}

struct Flight : After<Flew> {
  Cell to = event.to;
  int cells = power(board, event);
  bool lands = board.contains(to);

  [[nodiscard]] Cell after(int flown) const { return state.rudolph + event.way * flown; }
};

/// The state after a turn.
struct TurnEnd : After<Rewarded> {
  std::size_t still_in = event.santas;
  bool some_are_out = still_in < state.santas.size();
  bool is_last = turn == board.turns;
};

// The tables read better with a situation on two lines than with each field on its own.
// clang-format off
void add_moves(Situations& all) {
  all.on_board({
    {"full-board", "limits", "every cell is taken",
     [](auto& b) { return std::ssize(b.santas) + 1 == b.size * b.size; }},
    {"thirty-santas", "limits", "there are 30 Santas",
     [](auto& b) { return b.santas.size() == kMaxSantas; }},
    {"more-santas-than-rows", "limits", "P is greater than N",
     [](auto& b) { return std::ssize(b.santas) > b.size; }},
    {"lines-out-of-order", "santa-order", "the Santa lines are not in the order of their numbers",
     [](auto& b) { return !std::ranges::is_sorted(b.santas, {}, &Entry::number); }},
  });
  all.on<Charged, Charge>({
    {"target-tie", "target", "two Santas are equally near to Rudolph",
     [](auto& c) { return c.ties([](auto&) { return true; }); }},
    {"target-tie-by-row", "target", "the larger row settles Rudolph's tie",
     [](auto& c) { return c.ties([&](auto& s) { return s.cell.row != c.target.cell.row; }); }},
    {"target-tie-by-column", "target", "the larger column settles Rudolph's tie",
     [](auto& c) { return c.ties([&](auto& s) { return s.cell.row == c.target.cell.row; }); }},
    {"target-row-beats-column", "target", "the larger row wins a tie against a larger column",
     [](auto& c) { return c.ties([&](auto& s) { return s.cell.column > c.target.cell.column; }); }},
    {"target-tie-to-higher-number", "target", "Rudolph's tie goes to the higher number",
     [](auto& c) { return c.ties([&](auto& s) { return &s < &c.target; }); }},
    {"target-is-stunned", "target", "Rudolph picks a stunned Santa",
     [](auto& c) { return c.target.stun > 0; }},
    {"target-past-one-out", "target", "a Santa who is out last stood as near as the target",
     [](auto& c) { return any_santa(c, [&](auto& s) {
       return s.out && distance(s.cell - c.event.from) <= distance(c.gap);
     }); }},
    {"squares-decide", "distance", "another Santa is as few steps away as the nearest one",
     [](auto& c) { return any_santa(c, [&](auto& s) {
       const Offset gap = s.cell - c.event.from;
       return !s.out && distance(gap) > distance(c.gap) && steps_in(gap) <= steps_in(c.gap);
     }); }},
    {"distance-of-2n", "distance", "the nearest Santa is at a distance of 2N or more",
     [](auto& c) { return distance(c.gap) >= 2 * c.board.size; }},
    {"distance-of-100", "distance", "the nearest Santa is at a distance of 100 or more",
     [](auto& c) { return distance(c.gap) >= 100; }},
    {"distance-of-n-squared", "distance", "the nearest Santa is at a distance of N * N or more",
     [](auto& c) { return distance(c.gap) >= c.board.size * c.board.size; }},
    {"farthest-distance", "distance", "the nearest Santa is at 4802, the greatest distance",
     [](auto& c) { return distance(c.gap) == distance({kMaxSize - 1, kMaxSize - 1}); }},
    {"rudolph-steps-straight", "rudolph-step", "Rudolph steps along a row or a column",
     [](auto& c) { return !is_diagonal(c.event.step); }},
    {"rudolph-steps-diagonally", "rudolph-step", "Rudolph steps diagonally",
     [](auto& c) { return is_diagonal(c.event.step); }},
    {"rudolph-steps-askew", "rudolph-step", "the target is on no line or diagonal of Rudolph's",
     [](auto& c) { return is_diagonal(c.gap) && std::abs(c.gap.down) != std::abs(c.gap.right); }},
  });
  all.on(walk_in, {
    {"santa-has-two-ways", "santa-step", "two steps would bring a Santa nearer",
     [](auto& w) { return is_diagonal(w.gap); }},
    {"santa-tie", "santa-step", "a Santa has two equally good steps",
     [](auto& w) { return w.tie(-1, 1) || w.tie(1, 1) || w.tie(1, -1) || w.tie(-1, -1); }},
    {"tie-up-or-right", "santa-step", "a Santa's steps up and right are equally good",
     [](auto& w) { return w.tie(-1, 1); }},
    {"tie-right-or-down", "santa-step", "a Santa's steps right and down are equally good",
     [](auto& w) { return w.tie(1, 1); }},
    {"tie-down-or-left", "santa-step", "a Santa's steps down and left are equally good",
     [](auto& w) { return w.tie(1, -1); }},
    {"tie-up-or-left", "santa-step", "a Santa's steps up and left are equally good",
     [](auto& w) { return w.tie(-1, -1); }},
    {"longer-side-first", "distance", "the squares make a Santa's later step the better one",
     [](auto& w) {
       const bool up_or_down_first = w.gap.down < 0 || w.gap.right < 0;
       return is_diagonal(w.gap) && (w.step.down != 0) != up_or_down_first && w.blocked_ways() == 0;
     }},
    {"santa-takes-second-way", "santa-step", "a Santa's best step is blocked and he takes another",
     [](auto& w) { return !w.stays() && w.best_way_blocked(); }},
    {"santa-is-blocked-twice", "santa-step", "both of a Santa's nearer cells are taken",
     [](auto& w) { return w.stays() && w.blocked_ways() == 2; }},
    {"santa-is-hemmed-in", "santa-step", "a Santa has no free neighbouring cell at all",
     [](auto& w) {
       return w.stays() && std::ranges::all_of(reference::santa_steps(), [&](Offset way) {
         return !w.board.contains(w.from + way) || santa_on(w, w.from + way);
       });
     }},
    {"blocked-by-later-santa", "santa-order", "a Santa is blocked by one with a higher number",
     [](auto& w) { return w.best_way_blocked(w.santa + 1); }},
    {"santas-in-each-others-way", "santa-order", "a Santa's step depends on who moved before him",
     [](auto& w) { return w.follows() || w.best_way_blocked(); }},
    {"santa-follows-closely", "santa-order", "a Santa enters a cell just left by another",
     [](auto& w) { return w.follows(); }},
    {"santa-30-moves", "limits", "Santa 30 moves",
     [](auto& w) { return w.santa + 1 == kMaxSantas && !w.stays(); }},
    {"enters-cell-of-one-out", "out", "a Santa enters the last cell of one who is out",
     [](auto& w) {
       const auto left_it = [&](auto& s) { return s.out && s.cell == w.from + w.step; };
       return !w.stays() && any_santa(w, left_it);
     }},
    {"moves-after-push", "chain", "a Santa is pushed and then has his move in that turn",
     [](const Walk& w) {
       return w.count<Pushed>(0, [&](auto& e) { return e.santa == w.santa; }) > 0;
     }},
    {"wakes", "stun", "a stunned Santa wakes and has his move",
     [](auto& w) { return collided(w, w.santa, 2); }},
    {"runner-wakes", "stun", "a Santa who ran into Rudolph wakes and has his move",
     [](auto& w) { return collided(w, w.santa, 2, /*ran=*/true); }},
  });
  all.on<Slept>({
    {"misses-move", "stun", "a stunned Santa misses his move in the turn after his collision",
     [](auto& s) { return !collided(s, s.event.santa, 0); }},
    {"victim-misses-move", "stun", "a Santa whom Rudolph hit misses the next turn too",
     [](auto& s) {
       return !collided(s, s.event.santa, 0) && !collided(s, s.event.santa, 1, true);
     }},
    {"runner-misses-move", "stun", "a Santa who ran into Rudolph misses the next turn",
     [](auto& s) { return !collided(s, s.event.santa, 0) && collided(s, s.event.santa, 1, true); }},
  });
}

void add_collisions(Situations& all) {
  all.on<Flew, Flight>({
    {"rudolph-hits", "collision-score", "Rudolph steps on a Santa",
     [](auto& f) { return f.event.by_rudolph; }},
    {"santa-runs-in", "collision-score", "a Santa steps on Rudolph",
     [](auto& f) { return !f.event.by_rudolph; }},
    {"collision-with-unequal-powers", "collision-score", "there is a collision, and C is not D",
     [](auto& f) { return f.board.rudolph_power != f.board.santa_power; }},
    {"three-collisions-in-a-turn", "collision-score", "one turn has three collisions",
     [](const Flight& f) { return f.count<Collided>(0) == 3; }},
    {"stunned-hit-again", "stun", "a stunned Santa is hit again and stays in",
     [](auto& f) { return f.lands && collided(f, f.event.santa, 1); }},
    {"victim-lands", "knock-back", "a Santa whom Rudolph hit lands on the board",
     [](auto& f) { return f.event.by_rudolph && f.lands; }},
    {"runner-lands", "knock-back", "a Santa who ran into Rudolph lands on the board",
     [](auto& f) { return !f.event.by_rudolph && f.lands; }},
    {"flight-length-matters", "knock-back",
     "C is not D, and the shorter flight would end on the board",
     [](auto& f) {
       const auto [shorter, longer] = std::minmax(f.board.rudolph_power, f.board.santa_power);
       return shorter != longer && f.board.contains(f.after(shorter));
     }},
    {"runner-has-room", "knock-back",
     "a Santa runs into Rudolph with room to land on one side of him",
     [](auto& f) {
       return !f.event.by_rudolph && (f.lands || f.board.contains(f.after(-f.cells)));
     }},
    {"flies-diagonally", "knock-back", "a Santa flies diagonally and lands on the board",
     [](auto& f) { return is_diagonal(f.event.way) && f.lands; }},
    {"lands-where-he-stood", "knock-back", "D is 1, and a Santa lands on the cell he just left",
     [](auto& f) { return !f.event.by_rudolph && f.cells == 1; }},
    {"flies-over-santa", "knock-back", "a flying Santa passes over another",
     [](auto& f) {
       for (int flown = 1; flown < f.cells; ++flown) {
         if (santa_on(f, f.after(flown)).value_or(f.event.santa) != f.event.santa) return true;
       }
       return false;
     }},
    {"longest-flight", "knock-back", "a Santa flies 50 cells",
     [](auto& f) { return f.cells == kMaxSize; }},
    {"flies-off", "out", "a Santa flies off the board",
     [](auto& f) { return !f.lands; }},
    {"flies-off-top", "out", "a Santa flies off the top edge",
     [](auto& f) { return f.to.row < 1; }},
    {"flies-off-bottom", "out", "a Santa flies off the bottom edge",
     [](auto& f) { return f.to.row > f.board.size; }},
    {"flies-off-left", "out", "a Santa flies off the left edge",
     [](auto& f) { return f.to.column < 1; }},
    {"flies-off-right", "out", "a Santa flies off the right edge",
     [](auto& f) { return f.to.column > f.board.size; }},
    {"lands-on-first-line", "out", "a Santa lands in row 1 or column 1",
     [](auto& f) { return f.lands && std::min(f.to.row, f.to.column) == 1; }},
    {"lands-on-last-line", "out", "a Santa lands in row N or column N",
     [](auto& f) { return f.lands && std::max(f.to.row, f.to.column) == f.board.size; }},
    {"lands-in-corner", "out", "a Santa lands in a corner",
     [](auto& f) {
       const auto is_outer = [&](int line) { return line == 1 || line == f.board.size; };
       return is_outer(f.to.row) && is_outer(f.to.column);
     }},
    {"lands-far-out", "limits", "a Santa lands beyond row or column 31",
     [](auto& f) { return f.lands && std::max(f.to.row, f.to.column) > 31; }},
  });
  all.on<Pushed>({
    {"push-after-hit", "chain", "a Santa whom Rudolph hit pushes another",
     [](auto& p) { return p.event.cause.by_rudolph; }},
    {"push-after-run", "chain", "a Santa who ran into Rudolph pushes another",
     [](auto& p) { return !p.event.cause.by_rudolph; }},
    {"push-after-long-flight", "chain", "a Santa flies two cells or more and pushes another",
     [](auto& p) { return power(p.board, p.event.cause) > 1; }},
    {"diagonal-push", "chain", "a Santa is pushed diagonally",
     [](auto& p) { return is_diagonal(p.event.cause.way); }},
    {"chain-of-two", "chain", "a chain pushes two Santas or more",
     [](auto& p) { return p.event.place >= 2; }},
    {"chain-of-three", "chain", "a chain pushes three Santas or more",
     [](auto& p) { return p.event.place >= 3; }},
    {"pushed-off", "chain", "a chain pushes a Santa off the board",
     [](auto& p) { return !p.board.contains(p.event.to); }},
    {"long-chain-falls-off", "chain", "the last of a chain of two or more falls off the board",
     [](auto& p) { return !p.board.contains(p.event.to) && p.event.place >= 2; }},
    {"stunned-is-pushed", "chain", "a stunned Santa is pushed and stays in",
     [](auto& p) {
       return p.board.contains(p.event.to) && p.state.santas[p.event.santa].stun > 0;
     }},
    {"awake-is-pushed", "chain", "a Santa who is awake is pushed and stays in",
     [](auto& p) {
       return p.board.contains(p.event.to) && p.state.santas[p.event.santa].stun == 0;
     }},
  });
}

void add_turn_ends(Situations& all) {
  all.on<Rewarded, TurnEnd>({
    {"survives-stunned", "survival", "a stunned Santa gains his point for the turn",
     [](auto& e) { return any_santa(e, [](const Santa& s) { return !s.out && s.stun > 0; }); }},
    {"no-point-for-one-out", "survival", "a Santa is out, and gains no point for the turn",
     [](auto& e) { return e.some_are_out; }},
    {"two-out-in-a-turn", "out", "two Santas go out in one turn",
     [](const TurnEnd& e) { return e.count<PutOut>(0) >= 2; }},
    {"score-of-0", "survival", "a Santa is out with a score of 0",
     [](auto& e) { return any_santa(e, [](const Santa& s) { return s.out && s.score == 0; }); }},
    {"score-over-1000", "survival", "a score is over 1000",
     [](auto& e) { return any_santa(e, [](const Santa& s) { return s.score > 1000; }); }},
    {"goes-on-with-one-out", "early-stop", "the game goes on after a Santa is out",
     [](auto& e) { return e.some_are_out && e.still_in > 0 && !e.is_last; }},
    {"goes-on-with-one-left", "early-stop", "the game goes on with all Santas out but one",
     [](auto& e) { return e.some_are_out && e.still_in == 1 && !e.is_last; }},
    {"all-out-early", "early-stop", "every Santa is out before the last turn",
     [](auto& e) { return e.still_in == 0 && !e.is_last; }},
    {"plays-last-turn", "turn-limit", "turn M is played",
     [](auto& e) { return e.is_last; }},
    {"survivors-at-the-end", "turn-limit", "a Santa is still in after turn M",
     [](auto& e) { return e.is_last && e.still_in > 0; }},
    {"plays-turn-1000", "turn-limit", "turn 1000 is played",
     [](auto& e) { return e.turn == kMaxTurns; }},
    {"line-order-shows-in-scores", "output-order",
     "the scores by input line are not those by number",
     [](auto& e) {
       const auto score_on = [&](auto& line) { return e.state.santas[id_of(line)].score; };
       return (e.is_last || e.still_in == 0) &&
              !std::ranges::equal(e.board.santas, e.state.santas, {}, score_on, &Santa::score);
     }},
  });
}
// clang-format on

}  // namespace

Situations situations() {
  Situations all;
  add_moves(all);
  add_collisions(all);
  add_turn_ends(all);
  return all;
}

}  // namespace lockstep::rudolph
