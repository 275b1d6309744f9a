#include "fuzz/rudolph/moments.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "base/overloaded.h"
#include "reference/rudolph.h"

namespace lockstep::rudolph {
namespace {

using reference::Rules;

int steps_in(Offset gap) { return std::abs(gap.down) + std::abs(gap.right); }

std::optional<SantaId> santa_on(const State& state, Cell cell) {
  for (SantaId id = 0; id < state.santas.size(); ++id) {
    if (state.santas[id].cell == cell && !state.santas[id].out) return id;
  }
  return std::nullopt;
}

Charge charge_in(const Board& board, const Charged& event, const State& state) {
  const Cell from = state.rudolph + event.step * -1;
  const Santa& target = state.santas[event.target];
  Charge charge{.size = board.size, .gap = target.cell - from, .step = event.step};
  charge.distance = Rules::distance(charge.gap);
  charge.target_stunned = target.stun > 0;
  for (SantaId id = 0; id < state.santas.size(); ++id) {
    const Santa& other = state.santas[id];
    const int distance = Rules::distance(other.cell - from);
    charge.out_santa_nearer |= other.out && distance <= charge.distance;
    if (other.out || id == event.target) continue;
    charge.another_nearer_in_steps |=
        distance > charge.distance && steps_in(other.cell - from) <= steps_in(charge.gap);
    if (distance != charge.distance) continue;
    (other.cell.row == target.cell.row ? charge.tie_by_column : charge.tie_by_row) = true;
    charge.tie_against_column |= other.cell.column > target.cell.column;
    charge.tie_against_number |= id < event.target;
  }
  return charge;
}

/// Follows one game and notes the signs in it.
class Onlooker {
 public:
  explicit Onlooker(const Board& board) : board_(board), pasts_(board.santas.size()) {
    signs().look(board, kFromTheStart, sightings_);
  }

  void see(const Event& event, const State& state) {
    const bool goes_on = std::holds_alternative<Flew>(event) ||
                         std::holds_alternative<Pushed>(event) ||
                         std::holds_alternative<PutOut>(event);
    if (crash_ && !goes_on) look(*std::exchange(crash_, std::nullopt));
    std::visit(
        Overloaded{
            [&](const Charged& e) { see_charge(e, state); },
            [&](const Stepped& e) {
              see_walk(e.santa, state.santas[e.santa].cell + e.step * -1, e.step, state);
            },
            [&](const Stayed& e) { see_walk(e.santa, state.santas[e.santa].cell, {}, state); },
            [&](const Slept& e) {
              const Past& past = pasts_[e.santa];
              look(Nap{past.collided < turn_, past.ran_into_rudolph});
            },
            [&](const Collided& e) { see_collision(e, state); },
            [&](const Flew& e) { see_flight(e, state); },
            [&](const Pushed& e) { see_push(e, state); },
            [&](const PutOut&) { ++went_out_; },
            [&](const Rewarded& e) { look(Evening{&board_, &state, turn_, e.santas, went_out_}); },
            [](const Ended&) {},
        },
        event);
  }

  Sightings finish() && { return std::move(sightings_); }

 private:
  /// The turns in which things last happened to a Santa.
  struct Past {
    int collided = -9;
    int pushed = -9;
    bool ran_into_rudolph = false;
  };

  template <class Moment>
  void look(const Moment& moment) {
    signs().look(moment, turn_, sightings_);
  }

  void see_charge(const Charged& event, const State& state) {
    ++turn_;
    went_out_ = collisions_ = 0;
    cells_left_.clear();
    rudolph_step_ = event.step;
    look(charge_in(board_, event, state));
  }

  void see_walk(SantaId id, Cell from, Offset step, const State& state) {
    Walk walk{
        .santa = id, .gap = state.rudolph - from, .step = step, .hemmed_in = step == Offset{}};
    const int reached = Rules::distance(state.rudolph - (from + step));
    for (const Offset way : Rules::santa_steps()) {
      const int distance = Rules::distance(state.rudolph - (from + way));
      const bool nearer = distance < Rules::distance(walk.gap);
      if (way == step || (!nearer && !walk.hemmed_in)) continue;
      const std::optional<SantaId> blocker = santa_on(state, from + way);
      walk.hemmed_in &= blocker || !board_.contains(from + way);
      if (!nearer || !blocker) continue;
      ++walk.blocked_ways;
      walk.best_way_blocked |= distance <= reached;
      walk.blocked_by_one_to_come |= distance <= reached && *blocker > id;
    }
    walk.follows = !walk.stays() && std::ranges::count(cells_left_, from + step) > 0;
    walk.into_last_cell_of_one_out =
        !walk.stays() && std::ranges::any_of(state.santas, [&](const Santa& santa) {
          return santa.out && santa.cell == from + step;
        });
    walk.pushed_this_turn = pasts_[id].pushed == turn_;
    walk.just_woke = pasts_[id].collided == turn_ - 2;
    walk.last_ran_into_rudolph = pasts_[id].ran_into_rudolph;
    look(walk);
    if (!walk.stays()) cells_left_.push_back(from);
  }

  void see_collision(const Collided& event, const State& state) {
    const Cell from = state.santas[event.santa].cell;
    if (!event.by_rudolph) see_walk(event.santa, from, state.rudolph - from, state);
    Past& past = pasts_[event.santa];
    crash_ = Crash{.board = &board_,
                   .by_rudolph = event.by_rudolph,
                   .power = event.points,
                   .way = event.by_rudolph ? rudolph_step_ : from - state.rudolph,
                   .landing = {},
                   .was_stunned = past.collided == turn_ - 1,
                   .earlier_in_turn = collisions_++};
    past.collided = turn_;
    past.ran_into_rudolph = !event.by_rudolph;
  }

  void see_flight(const Flew& event, const State& state) {
    Crash& crash = crash_.value();
    crash.landing = event.to;
    for (int cells = 1; cells < crash.power; ++cells) {
      const std::optional<SantaId> below = santa_on(state, state.rudolph + crash.way * cells);
      crash.passes_over_santa |= below && *below != event.santa;
    }
  }

  void see_push(const Pushed& event, const State& state) {
    Crash& crash = crash_.value();
    ++crash.pushed;
    crash.pushed_off = !board_.contains(event.to);
    if (!crash.pushed_off) {
      (state.santas[event.santa].stun > 0 ? crash.pushed_stunned : crash.pushed_awake) = true;
    }
    pasts_[event.santa].pushed = turn_;
  }

  const Board& board_;
  Sightings sightings_ = signs().nothing_seen();
  std::vector<Past> pasts_;
  std::optional<Crash> crash_;  // Until its last event has come.
  int turn_ = 0;

  // Of this turn.
  Offset rudolph_step_;
  std::vector<Cell> cells_left_;
  int collisions_ = 0;
  int went_out_ = 0;
};

}  // namespace

Sightings survey(const Board& board) {
  Onlooker onlooker(board);
  reference::Engine<> engine(board);
  engine.listen([&](const Event& event, const State& state) { onlooker.see(event, state); });
  while (!engine.over()) engine.play_turn();
  return std::move(onlooker).finish();
}

}  // namespace lockstep::rudolph
