// Battle Ground as the rulebook has it (docs/rules/battle-ground.md).
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include <lockstep/mistakes.h>

#include "reference/battle_ground/events.h"

namespace lockstep::battle_ground::reference {

/// A game in progress.
struct Match {
  const Board& board;
  State state;
  int round = 0;
  PlayerId mover = 0;
  Player before_step{};          ///< The mover, as his turn began.
  std::optional<Fight> fight{};  ///< That of the mover's turn.

  Player& operator[](PlayerId id) { return state.players[id]; }
  const Player& operator[](PlayerId id) const { return state.players[id]; }
};

inline State start(const Board& board) {
  State state{{board.size, board.size}, board.players};
  for (const Cell cell : board.guns.cells()) {
    if (board.guns[cell] != kNoGun) state.piles[cell] = {board.guns[cell]};
  }
  return state;
}

inline Cell next_cell(Cell from, int direction) { return from + clockwise_from_up(direction); }
inline int turned(int direction, int quarters) { return (direction + quarters) % 4; }

// order
inline bool is_finished(int rounds_left) { return rounds_left <= 0; }
inline PlayerId next_mover(PlayerId mover) { return mover + 1; }

// step: turning round costs no step.
inline void step(const Board& board, Player& player) {
  if (!board.guns.contains(next_cell(player.cell, player.direction)))
    player.direction = turned(player.direction, 2);
  player.cell = next_cell(player.cell, player.direction);
}

// pick-up: no gun is ever lost, and a pile may hold equal ones.
inline bool offers_better(const Pile& pile, Gun held) {
  return !pile.empty() && pile.back() > held;
}
inline Gun take_strongest(Pile& pile) {
  const Gun strongest = pile.back();
  pile.pop_back();
  return strongest;
}
inline void put_down(Pile& pile, Gun gun) { pile.insert(std::ranges::upper_bound(pile, gun), gun); }

// fight: with the guns that the two have brought.
inline std::optional<PlayerId> rival_of(const State& state, PlayerId mover) {
  for (PlayerId other = 0; other < state.players.size(); ++other) {
    if (other != mover && state.players[other].cell == state.players[mover].cell) return other;
  }
  return std::nullopt;
}
inline int strength_of(const Player& player) { return player.skill + player.gun; }

// tie
inline bool wins_tie(const Player& mover, const Player& rival) { return mover.skill > rival.skill; }

// points
inline int margin_of(const Player& winner, const Player& loser) {
  return strength_of(winner) - strength_of(loser);
}
inline void score(Player& winner, int points) { winner.points += points; }

// drop
inline Gun give_up_gun(Player& loser) { return std::exchange(loser.gun, kNoGun); }
inline Cell drop_cell(const Player& loser) { return loser.cell; }

// retreat: the mover's old cell is free, so one of the four ways is.
inline std::array<int, 4> ways_out(const Player& loser) {
  const int ahead = loser.direction;
  return {ahead, turned(ahead, 1), turned(ahead, 2), turned(ahead, 3)};
}
inline bool is_free(const State& state, Cell cell) {
  return state.piles.contains(cell) && std::ranges::count(state.players, cell, &Player::cell) == 0;
}
inline void leave(Player& loser, int direction) {
  loser.direction = direction;
  loser.cell = next_cell(loser.cell, direction);
}

template <class Rules = AsWritten>
class Engine : public Reporter<Event, State> {
 public:
  using Board = battle_ground::Board;

  explicit Engine(const Board& board, Rules rules = {})
      : ask_(std::move(rules)), match_{board, ask_(start, board)} {}

  void play_turn() {
    ++match_.round;
    for (PlayerId id = 0; id < state().players.size(); id = ask_(next_mover, id)) {
      move(id);
      if (const std::optional<PlayerId> rival = ask_(rival_of, state(), id)) {
        settle(fight(id, *rival));
      } else {
        pick_up<PickedUp>(id);
      }
    }
  }

  [[nodiscard]] bool over() const { return ask_(is_finished, match_.board.rounds - match_.round); }
  [[nodiscard]] const State& state() const { return match_.state; }
  [[nodiscard]] std::vector<int> answer() const {
    std::vector<int> points;
    for (const Player& player : state().players) points.push_back(player.points);
    return points;
  }
  Match& position() { return match_; }

 private:
  void move(PlayerId id) {
    match_.mover = id;
    match_.before_step = match_[id];
    match_.fight.reset();
    ask_(step, match_.board, match_[id]);
    report(Stepped{id, match_[id].direction != match_.before_step.direction}, state());
  }

  /// The rules `pick-up`, `rearm` and `spoils` differ only in the kind of event.
  template <class Kind>
  void pick_up(PlayerId id) {
    Player& player = match_[id];
    Pile& pile = match_.state.piles[player.cell];
    if (!ask_(offers_better, pile, player.gun)) return;
    const Gun old = std::exchange(player.gun, ask_(take_strongest, pile));
    if (old != kNoGun) ask_(put_down, pile, old);
    report(Kind{{id, old}}, state());
  }

  Fight fight(PlayerId mover, PlayerId rival) {
    const int lead = ask_(strength_of, match_[mover]) - ask_(strength_of, match_[rival]);
    const bool mover_wins = lead != 0 ? lead > 0 : ask_(wins_tie, match_[mover], match_[rival]);
    const Fight outcome = mover_wins ? Fight{mover, rival} : Fight{rival, mover};
    match_.fight = outcome;
    report(Fought{outcome, mover}, state());
    return outcome;
  }

  void settle(Fight outcome) {
    const auto [winner, loser] = outcome;
    const int points = ask_(margin_of, match_[winner], match_[loser]);
    ask_(score, match_[winner], points);
    report(Scored{winner, points}, state());
    drop(loser);
    retreat(loser);
    pick_up<Rearmed>(loser);
    pick_up<TookSpoils>(winner);
  }

  void drop(PlayerId loser) {
    const Gun gun = ask_(give_up_gun, match_[loser]);
    if (gun == kNoGun) return;
    ask_(put_down, match_.state.piles[ask_(drop_cell, match_[loser])], gun);
    report(Dropped{loser, gun}, state());
  }

  void retreat(PlayerId id) {
    Player& loser = match_[id];
    const Retreated retreated{id, loser.cell, loser.direction};
    for (const int direction : ask_(ways_out, loser)) {
      if (!ask_(is_free, state(), next_cell(loser.cell, direction))) continue;
      ask_(leave, loser, direction);
      return report(retreated, state());
    }
  }

  Rules ask_;
  Match match_;
};

}  // namespace lockstep::battle_ground::reference
