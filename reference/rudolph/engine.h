// Rudolph's Rebellion as the rulebook has it (docs/rules/rudolph.md): one short function for each
// decision, and an Engine that plays a turn by asking them in order.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include <lockstep/grid.h>
#include <lockstep/mistakes.h>

#include "reference/rudolph/events.h"

namespace lockstep::rudolph::reference {

/// A game in progress. `numbers` has the Santas who stand on the board, and none in mid-flight.
struct Position {
  const Board& board;
  State state{board.rudolph, std::vector<Santa>(board.santas.size())};
  Grid<std::uint8_t> numbers{board.size, board.size};  // 0 where nobody stands.
  int turn = 0;

  Santa& santa(SantaId id) { return state.santas[id]; }
  [[nodiscard]] const Santa& santa(SantaId id) const { return state.santas[id]; }

  [[nodiscard]] std::optional<SantaId> santa_on(Cell cell) const {
    if (!board.contains(cell) || numbers[cell] == 0) return std::nullopt;
    return numbers[cell] - 1;
  }
  void pick_up(SantaId id) { numbers[santa(id).cell] = 0; }
  void put_down(SantaId id, Cell cell) {
    santa(id).cell = cell;
    numbers[cell] = static_cast<std::uint8_t>(id + 1);
  }
};

inline SantaId id_of(const Entry& entry) { return static_cast<SantaId>(entry.number - 1); }

inline std::vector<SantaId> by_number(const Board& board) {
  std::vector<SantaId> ids(board.santas.size());
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

inline int power(const Board& board, const Collision& collision) {
  return collision.by_rudolph ? board.rudolph_power : board.santa_power;
}

// turn-limit
inline int last_turn(const Board& board) { return board.turns; }

// early-stop: when every Santa is out.
inline bool stops_early(const State& state) {
  return std::ranges::all_of(state.santas, &Santa::out);
}

// distance
inline int distance(Offset gap) { return gap.down * gap.down + gap.right * gap.right; }

// target: the nearest Santa still in, stunned or not. Ties go to the larger row, then column.
inline bool can_be_target(const Santa& santa) { return !santa.out; }
inline Offset gap_to(const Santa& santa, Cell rudolph) { return santa.cell - rudolph; }
inline bool wins_tie(Cell a, Cell b) {
  return std::tie(a.row, a.column) > std::tie(b.row, b.column);
}

// rudolph-step: of these, the one that ends nearest the target. There is never a tie.
inline std::span<const Offset> rudolph_steps() {
  static constexpr std::array<Offset, 8> kSteps{
      {kUp, kRight, kDown, kLeft, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
  return kSteps;
}

// santa-order
inline std::vector<SantaId> move_order(const Board& board) { return by_number(board); }

// santa-step: of the free cells, the one nearest to Rudolph, if it is nearer than his own. Ties go
// to the first.
inline std::span<const Offset> santa_steps() {
  static constexpr std::array kSteps{kUp, kRight, kDown, kLeft};
  return kSteps;
}
inline bool is_free(const Position& game, Cell cell) {
  return game.board.contains(cell) && game.numbers[cell] == 0;
}
inline bool is_worth_a_step(int from_there, int from_here) { return from_there < from_here; }

// collision-score: C when Rudolph steps on him, D when he steps on Rudolph.
inline int points(const Board& board, const Collision& collision) {
  return power(board, collision);
}

// stun: he misses the rest of this turn and all of the next. A second hit starts it afresh.
inline void stun(State& state, const Collision& collision) {
  state.santas[collision.santa].stun = 2;
}

// knock-back: C or D cells, counted from Rudolph's cell, over whoever stands between.
inline Cell fly(const Position& game, const Collision& collision) {
  return game.state.rudolph + collision.way * power(game.board, collision);
}

// chain: a Santa who is landed on goes 1 cell the same way, with his score and stun as they were.
inline Cell push(const State& state, SantaId id, const Collision& collision) {
  return state.santas[id].cell + collision.way;
}

// out: off the board he is out, and keeps his points.
inline bool is_off(const Board& board, Cell cell) { return !board.contains(cell); }
inline void put_out(Santa& santa) { santa.out = true; }

// survival: every Santa still in, stunned or not.
inline bool earns_point(const Santa& santa) { return !santa.out; }

// output-order
inline std::vector<SantaId> output_order(const Board& board) { return by_number(board); }

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = rudolph::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), game_{board}, order_(ask_(move_order, board)) {
    for (const Entry& entry : board.santas) game_.put_down(id_of(entry), entry.cell);
  }

  void play_turn() {
    ++game_.turn;
    move_rudolph();
    for (const SantaId id : order_) {
      if (!game_.santa(id).out) move_santa(id);
    }
    reward_survivors();
    if (over()) report(Ended{game_.turn < ask_(last_turn, game_.board)}, state());
  }

  [[nodiscard]] bool over() const {
    return game_.turn >= ask_(last_turn, game_.board) || ask_(stops_early, state());
  }

  [[nodiscard]] const State& state() const { return game_.state; }
  Position& position() { return game_; }

  [[nodiscard]] std::vector<int> answer() const {
    std::vector<int> scores;
    for (const SantaId id : ask_(output_order, game_.board))
      scores.push_back(game_.santa(id).score);
    return scores;
  }

 private:
  void move_rudolph() {
    const std::optional<SantaId> target = pick_target();
    if (!target) return;
    const Cell from = state().rudolph;
    const Offset step = std::ranges::min(ask_(rudolph_steps), {}, [&](Offset candidate) {
      return ask_(distance, game_.santa(*target).cell - (from + candidate));
    });
    game_.state.rudolph = from + step;
    report(Charged{*target, from, step}, state());
    if (const std::optional<SantaId> hit = game_.santa_on(from + step)) {
      game_.pick_up(*hit);
      collide({*hit, step, true});
    }
  }

  [[nodiscard]] std::optional<SantaId> pick_target() const {
    std::optional<SantaId> target;
    int nearest = std::numeric_limits<int>::max();
    for (SantaId id = 0; id < state().santas.size(); ++id) {
      const Santa& santa = game_.santa(id);
      if (!ask_(can_be_target, santa)) continue;
      const int away = ask_(distance, ask_(gap_to, santa, state().rudolph));
      if (!target || away < nearest ||
          (away == nearest && ask_(wins_tie, santa.cell, game_.santa(*target).cell))) {
        target = id;
        nearest = away;
      }
    }
    return target;
  }

  void move_santa(SantaId id) {
    if (game_.santa(id).stun > 0) return report(Slept{id}, state());
    const Cell from = game_.santa(id).cell;
    const std::optional<Offset> step = pick_step(from);
    if (!step) return report(Stayed{id}, state());
    game_.pick_up(id);
    if (from + *step == state().rudolph) return collide({id, *step * -1, false});
    game_.put_down(id, from + *step);
    report(Stepped{id, from, *step}, state());
  }

  [[nodiscard]] std::optional<Offset> pick_step(Cell from) const {
    const int from_here = distance_to_rudolph(from);
    std::optional<Offset> best;
    int nearest = std::numeric_limits<int>::max();
    for (const Offset step : ask_(santa_steps)) {
      const int from_there = distance_to_rudolph(from + step);
      if (ask_(is_worth_a_step, from_there, from_here) && from_there < nearest &&
          ask_(is_free, game_, from + step)) {
        best = step;
        nearest = from_there;
      }
    }
    return best;
  }

  void collide(const Collision& collision) {
    const int gained = ask_(points, game_.board, collision);
    game_.santa(collision.santa).score += gained;
    ask_(stun, game_.state, collision);
    // One who runs in is never put down on Rudolph's cell, but a listener is to see him there.
    Cell& cell = game_.santa(collision.santa).cell;
    const Cell picked_up_from = std::exchange(cell, state().rudolph);
    report(Collided{collision, gained}, state());
    cell = picked_up_from;

    std::optional<SantaId> occupant = arrive(Flew{collision, ask_(fly, game_, collision)});
    for (int place = 1; occupant; ++place) {
      occupant =
          arrive(Pushed{*occupant, ask_(push, state(), *occupant, collision), collision, place});
    }
  }

  /// Ends a flight or a push, and returns whoever stood there.
  template <class Journey>
  std::optional<SantaId> arrive(const Journey& journey) {
    if (ask_(is_off, game_.board, journey.to)) {
      ask_(put_out, game_.santa(journey.santa));
      report(journey, state());
      if (game_.santa(journey.santa).out) report(PutOut{journey.santa}, state());
      return std::nullopt;
    }
    const std::optional<SantaId> occupant = game_.santa_on(journey.to);
    game_.put_down(journey.santa, journey.to);
    report(journey, state());
    return occupant;
  }

  void reward_survivors() {
    std::size_t survivors = 0;
    for (Santa& santa : game_.state.santas) {
      const bool earns = ask_(earns_point, santa);
      santa.score += earns ? 1 : 0;
      survivors += earns ? 1 : 0;
      santa.stun = std::max(0, santa.stun - 1);
    }
    report(Rewarded{survivors}, state());
  }

  [[nodiscard]] int distance_to_rudolph(Cell cell) const {
    return ask_(distance, cell - state().rudolph);
  }

  Rules ask_;
  Position game_;
  std::vector<SantaId> order_;
};

}  // namespace lockstep::rudolph::reference
