// Rudolph's Rebellion as the rulebook has it (docs/rules.md). `Rules` holds the decisions, one
// short function each, and `Engine` plays a turn by asking them in order.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "games/rudolph/events.h"
#include "reference/grid.h"
#include "reference/reporter.h"

namespace lockstep::rudolph::reference {

inline constexpr Offset kUp{-1, 0};
inline constexpr Offset kRight{0, 1};
inline constexpr Offset kDown{1, 0};
inline constexpr Offset kLeft{0, -1};

/// A game in progress. `numbers` has the Santas who stand on the board, and none in mid-flight.
struct Table {
  const Board& board;
  State state{board.rudolph, std::vector<Santa>(board.santas.size())};
  Grid<std::uint8_t> numbers{board.size};  // 0 where nobody stands.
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

/// Rudolph and a Santa meet on Rudolph's cell.
struct Collision {
  SantaId santa = 0;
  Offset way;  ///< The way that the Santa is to fly.
  bool by_rudolph = false;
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

struct Rules {
  // turn-limit
  static int last_turn(const Board& board) { return board.turns; }

  // early-stop: when every Santa is out.
  static bool stops_early(const State& state) {
    return std::ranges::all_of(state.santas, &Santa::out);
  }

  // distance
  static int distance(Offset gap) { return gap.down * gap.down + gap.right * gap.right; }

  // target: the nearest Santa still in, stunned or not. Ties go to the larger row, then column.
  static bool can_be_target(const Table& /*table*/, const Santa& santa) { return !santa.out; }
  static bool wins_tie(Cell a, Cell b) {
    return std::tie(a.row, a.column) > std::tie(b.row, b.column);
  }

  // rudolph-step: of these, the one that ends nearest the target. There is never a tie.
  static std::span<const Offset> rudolph_steps() {
    static constexpr std::array<Offset, 8> kSteps{
        {kUp, kRight, kDown, kLeft, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    return kSteps;
  }

  // santa-order
  static std::vector<SantaId> move_order(const Board& board) { return by_number(board); }

  // santa-step: of the free cells nearer to Rudolph than his own, the nearest. Ties go to the
  // first.
  static std::span<const Offset> santa_steps() {
    static constexpr std::array kSteps{kUp, kRight, kDown, kLeft};
    return kSteps;
  }
  static bool is_free(const Table& table, Cell cell) {
    return table.board.contains(cell) && !table.santa_on(cell);
  }
  static int distance_to_beat(int where_he_stands) { return where_he_stands; }

  // collision-score: C when Rudolph steps on him, D when he steps on Rudolph.
  static int points(const Table& table, const Collision& collision) {
    return power(table.board, collision);
  }

  // stun: he misses the rest of this turn and all of the next. A second hit starts it afresh.
  static int stun(const Santa& /*santa*/, const Collision& /*collision*/) { return 2; }

  // knock-back: C or D cells, counted from Rudolph's cell, over whoever stands between.
  static Cell fly(Table& table, const Collision& collision) {
    return table.state.rudolph + collision.way * power(table.board, collision);
  }

  // chain: a Santa who is landed on goes 1 cell the same way, with his score and stun as they were.
  static Cell push(Table& table, SantaId id, const Collision& collision) {
    return table.santa(id).cell + collision.way;
  }

  // out: off the board he is out, and keeps his points.
  static bool is_off(const Board& board, Cell cell) { return !board.contains(cell); }
  static void put_out(Table& table, SantaId id, bool /*pushed*/) { table.santa(id).out = true; }

  // survival: every Santa still in, stunned or not.
  static bool earns_point(const Santa& santa) { return !santa.out; }

  // output-order
  static std::vector<SantaId> output_order(const Board& board) { return by_number(board); }
};

template <class R = Rules>
class Engine : public Reporter<Event, State> {
 public:
  using Board = rudolph::Board;

  explicit Engine(const Board& board, R rules = {})
      : rules_(std::move(rules)), table_{board}, move_order_(rules_.move_order(board)) {
    for (const Entry& entry : board.santas) table_.put_down(id_of(entry), entry.cell);
  }

  void play_turn() {
    ++table_.turn;
    move_rudolph();
    for (const SantaId id : move_order_) {
      if (!table_.santa(id).out) move_santa(id);
    }
    reward_survivors();
    if (over()) report(Ended{table_.turn < rules_.last_turn(table_.board)});
  }

  [[nodiscard]] bool over() const {
    return table_.turn >= rules_.last_turn(table_.board) || rules_.stops_early(state());
  }

  [[nodiscard]] const State& state() const { return table_.state; }

  [[nodiscard]] std::vector<int> answer() const {
    std::vector<int> scores;
    for (const SantaId id : rules_.output_order(table_.board)) {
      scores.push_back(table_.santa(id).score);
    }
    return scores;
  }

 private:
  void move_rudolph() {
    const std::optional<SantaId> target = pick_target();
    if (!target) return;
    Cell& rudolph = table_.state.rudolph;
    const Offset step = std::ranges::min(rules_.rudolph_steps(), {}, [&](Offset candidate) {
      return rules_.distance(table_.santa(*target).cell - (rudolph + candidate));
    });
    rudolph = rudolph + step;
    report(Charged{*target, step});
    if (const std::optional<SantaId> hit = table_.santa_on(rudolph)) {
      table_.pick_up(*hit);
      collide({*hit, step, true});
    }
  }

  [[nodiscard]] std::optional<SantaId> pick_target() const {
    std::optional<SantaId> target;
    int nearest = std::numeric_limits<int>::max();
    for (SantaId id = 0; id < state().santas.size(); ++id) {
      const Santa& santa = table_.santa(id);
      if (!rules_.can_be_target(table_, santa)) continue;
      const int distance = distance_to_rudolph(santa.cell);
      if (!target || distance < nearest ||
          (distance == nearest && rules_.wins_tie(santa.cell, table_.santa(*target).cell))) {
        target = id;
        nearest = distance;
      }
    }
    return target;
  }

  void move_santa(SantaId id) {
    if (table_.santa(id).stun > 0) return report(Slept{id});
    const std::optional<Offset> step = pick_step(table_.santa(id).cell);
    if (!step) return report(Stayed{id});
    const Cell to = table_.santa(id).cell + *step;
    table_.pick_up(id);
    if (to == state().rudolph) return collide({id, *step * -1, false});
    table_.put_down(id, to);
    report(Stepped{id, *step});
  }

  [[nodiscard]] std::optional<Offset> pick_step(Cell from) const {
    std::optional<Offset> best;
    int to_beat = rules_.distance_to_beat(distance_to_rudolph(from));
    for (const Offset step : rules_.santa_steps()) {
      const int distance = distance_to_rudolph(from + step);
      if (distance < to_beat && rules_.is_free(table_, from + step)) {
        best = step;
        to_beat = distance;
      }
    }
    return best;
  }

  void collide(const Collision& collision) {
    Santa& santa = table_.santa(collision.santa);
    const int points = rules_.points(table_, collision);
    santa.score += points;
    santa.stun = rules_.stun(santa, collision);
    report(Collided{collision.santa, collision.by_rudolph, points});
    arrive(Flew{collision.santa, rules_.fly(table_, collision)}, collision);
  }

  /// Ends a flight or a push, and pushes on whoever stood there.
  template <class Journey>
  void arrive(const Journey& journey, const Collision& collision) {
    if (rules_.is_off(table_.board, journey.to)) {
      report(journey);
      rules_.put_out(table_, journey.santa, std::is_same_v<Journey, Pushed>);
      if (table_.santa(journey.santa).out) report(PutOut{journey.santa});
      return;
    }
    const std::optional<SantaId> occupant = table_.santa_on(journey.to);
    table_.put_down(journey.santa, journey.to);
    report(journey);
    if (occupant) arrive(Pushed{*occupant, rules_.push(table_, *occupant, collision)}, collision);
  }

  void reward_survivors() {
    int survivors = 0;
    for (Santa& santa : table_.state.santas) {
      const int point = rules_.earns_point(santa) ? 1 : 0;
      santa.score += point;
      survivors += point;
      santa.stun = std::max(0, santa.stun - 1);
    }
    report(Rewarded{survivors});
  }

  [[nodiscard]] int distance_to_rudolph(Cell cell) const {
    return rules_.distance(cell - state().rudolph);
  }

  void report(const Event& event) const { tell(event, table_.state); }

  R rules_;
  Table table_;
  std::vector<SantaId> move_order_;
};

}  // namespace lockstep::rudolph::reference
