// The reference's events, gathered into the moments that Rudolph's situations are stated over.
#pragma once

#include "fuzz/signs.h"
#include "games/rudolph/events.h"

namespace lockstep::rudolph {

/// Rudolph's move.
struct Charge {
  int size = 0;  ///< Of the board.
  Offset gap;    ///< From Rudolph to the target, before the step.
  Offset step;
  int distance = 0;
  bool target_stunned = false;
  bool tie_by_row = false;          ///< Another Santa is as near, in a smaller row.
  bool tie_by_column = false;       ///< Another is as near, in the same row.
  bool tie_against_column = false;  ///< One who loses a tie has the larger column.
  bool tie_against_number = false;  ///< One who loses a tie has the lower number.
  bool another_nearer_in_steps = false;
  bool out_santa_nearer = false;
};

/// The move of a Santa who is not stunned.
struct Walk {
  SantaId santa = 0;
  Offset gap;            ///< From the Santa to Rudolph, before the step.
  Offset step;           ///< Zero if he stays.
  int blocked_ways = 0;  ///< Of the one or two that lead nearer.
  bool best_way_blocked = false;
  bool hemmed_in = false;  ///< No neighbouring cell is free, nearer or not.
  bool blocked_by_one_to_come = false;
  bool follows = false;  ///< Into a cell that another Santa left in this turn.
  bool into_last_cell_of_one_out = false;
  bool pushed_this_turn = false;
  bool just_woke = false;
  bool last_ran_into_rudolph = false;

  [[nodiscard]] bool stays() const { return step == Offset{}; }
  /// He had the choice of these two equally good steps.
  [[nodiscard]] bool tie(int down, int right) const {
    return blocked_ways == 0 && gap.down * down > 0 && gap.down * down == gap.right * right;
  }
};

/// A Santa misses his move.
struct Nap {
  bool turn_after = false;  ///< It is the turn after his collision, not that turn itself.
  bool ran_into_rudolph = false;
};

/// A collision with all that follows from it.
struct Crash {
  const Board* board = nullptr;
  bool by_rudolph = false;
  int power = 0;
  Offset way;
  Cell landing;
  bool was_stunned = false;
  bool passes_over_santa = false;
  int pushed = 0;
  bool pushed_off = false;
  bool pushed_stunned = false;
  bool pushed_awake = false;
  int earlier_in_turn = 0;

  [[nodiscard]] bool lands() const { return board->contains(landing); }
  [[nodiscard]] bool would_land(int cells) const {
    return board->contains(landing + way * (cells - power));
  }
};

/// The state after a turn.
struct Evening {
  const Board* board = nullptr;
  const State* state = nullptr;
  int turn = 0;
  int still_in = 0;
  int went_out = 0;  ///< In this turn.

  [[nodiscard]] bool is_last() const { return turn == board->turns; }
  [[nodiscard]] int out() const { return static_cast<int>(state->santas.size()) - still_in; }
};

using SignBook = fuzz::SignBook<Board, Charge, Walk, Nap, Crash, Evening>;

/// The situations of Rudolph's Rebellion.
const SignBook& signs();

Sightings survey(const Board& board);

}  // namespace lockstep::rudolph
