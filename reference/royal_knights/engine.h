// Royal Knights as the rulebook has it (docs/rules/royal-knights.md). A turn is one order.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/royal_knights/events.h"

namespace lockstep::royal_knights::reference {

/// An order that is being carried out.
struct Push {
  const Board& board;
  State& state;
  KnightId leader = 0;
  Offset way;
  std::vector<KnightId> group{leader};

  [[nodiscard]] Knight& knight(KnightId id) const { return state.knights[id]; }
  [[nodiscard]] Rectangle ahead_of(KnightId id) const { return knight(id).area + way; }
  [[nodiscard]] bool has(KnightId id) const { return std::ranges::count(group, id) > 0; }
};

/// All around the board is wall.
inline Tile tile_at(const Board& board, Cell cell) {
  return board.tiles.contains(cell) ? board.tiles[cell] : Tile::wall;
}

inline int traps_under(const Board& board, const Rectangle& area) {
  int traps = 0;
  for (const Cell cell : area) traps += tile_at(board, cell) == Tile::trap ? 1 : 0;
  return traps;
}

inline State start(const Board& board) { return {board.knights}; }
inline std::size_t order_count(const Board& board) { return board.orders.size(); }
inline Offset way_of(const Order& order) { return clockwise_from_up(order.direction); }

// dead-order
inline bool obeys(const Knight& knight) { return !knight.is_dead; }

// chain: whoever a member would overlap joins the group, and joins it once.
inline bool takes_room(const Knight& knight) { return !knight.is_dead; }
inline bool pushes(const Push& push, KnightId member, KnightId other) {
  return push.ahead_of(member).overlaps(push.knight(other).area);
}
inline bool may_join(const Push& push, KnightId knight) { return !push.has(knight); }

// wall: one blocked cell of one member makes the whole order void.
inline std::optional<Cell> obstacle_ahead(const Push& push, KnightId member) {
  for (const Cell cell : push.ahead_of(member)) {
    if (tile_at(push.board, cell) == Tile::wall) return cell;
  }
  return std::nullopt;
}
inline void call_off(Push& push) { push.group.clear(); }

// move
inline void move_together(Push& push) {
  for (const KnightId member : push.group) push.knight(member).area = push.ahead_of(member);
}

// damage: only those who moved are hurt, by every trap under them, new or not.
inline std::vector<KnightId> exposed(const Push& push) { return push.group; }
inline int damage(const Push& push, KnightId knight) {
  return traps_under(push.board, push.knight(knight).area);
}

// immune
inline bool is_immune(const Push& push, KnightId knight) { return knight == push.leader; }

// death
inline bool is_fatal(int health) { return health <= 0; }

// survivors
inline int share_of_answer(const Knight& at_first, const Knight& now) {
  return now.is_dead ? 0 : at_first.health - now.health;
}

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = royal_knights::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), board_(board), state_(ask_(start, board)) {}

  void play_turn() {
    const Order& order = board_.orders[orders_given_++];
    Push push{board_, state_, static_cast<KnightId>(order.knight - 1), ask_(way_of, order)};
    if (!ask_(obeys, push.knight(push.leader)))
      return report(Ignored{push.leader, push.way}, state_);
    report(Ordered{push.leader, push.way}, state_);
    gather_group(push);
    test_walls(push);
    if (push.group.empty()) return;
    ask_(move_together, push);
    if (is_heard()) report(Moved{push.group, push.way}, state_);
    for (const KnightId knight : ask_(exposed, push)) {
      if (!ask_(is_immune, push, knight)) hurt(push, knight);
    }
  }

  [[nodiscard]] bool over() const { return orders_given_ == ask_(order_count, board_); }
  [[nodiscard]] const State& state() const { return state_; }

  [[nodiscard]] int answer() const {
    int lost = 0;
    for (KnightId id = 0; id < state_.knights.size(); ++id)
      lost += ask_(share_of_answer, board_.knights[id], state_.knights[id]);
    return lost;
  }

 private:
  void gather_group(Push& push) {
    for (std::size_t next = 0; next < push.group.size(); ++next) {
      const KnightId member = push.group[next];
      for (KnightId other = 0; other < state_.knights.size(); ++other) {
        if (other == member || !ask_(takes_room, push.knight(other))) continue;
        if (!ask_(pushes, push, member, other)) continue;
        report(Pushed{other, member}, state_);
        if (ask_(may_join, push, other)) push.group.push_back(other);
      }
    }
  }

  void test_walls(Push& push) {
    for (const KnightId member : push.group) {
      if (const std::optional<Cell> obstacle = ask_(obstacle_ahead, push, member)) {
        report(Blocked{member, *obstacle}, state_);
        return ask_(call_off, push);
      }
    }
  }

  void hurt(const Push& push, KnightId id) {
    Knight& knight = push.knight(id);
    const int lost = ask_(damage, push, id);
    if (lost == 0) return;
    knight.health -= lost;
    report(Hurt{id, lost, push.way}, state_);
    if (!ask_(is_fatal, knight.health)) return;
    knight.is_dead = true;
    report(Died{id}, state_);
  }

  Rules ask_;
  const Board& board_;
  State state_;
  std::size_t orders_given_ = 0;
};

}  // namespace lockstep::royal_knights::reference
