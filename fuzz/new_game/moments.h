// The reference's events, gathered into the moments that New Game's situations are stated over.
#pragma once

#include <bitset>
#include <utility>
#include <vector>

#include "fuzz/signs.h"
#include "reference/new_game.h"

namespace lockstep::new_game {

/// All that happened when one piece came up, if it did not move.
struct Halt {
  bool acted = false;
  Obstacle ahead = Obstacle::none;
  Obstacle behind = Obstacle::none;
  int riders = 0;
};

/// All that happened when one piece came up, if it moved.
struct Trip {
  int size = 0;  ///< Of the board.
  PieceId piece = 0;
  Cell from;
  Cell to;
  Direction direction = Direction::right;
  Obstacle bounced_off = Obstacle::none;
  Colour left = Colour::white;
  Colour reached = Colour::white;
  int riders = 0;
  int left_behind = 0;
  int landed_on = 0;
  bool carried_this_turn = false;
  bool was_stuck = false;  ///< When it last acted, it was blocked on both sides.
  bool lands_on_one_to_come = false;
  bool tile_just_left = false;  ///< Another group left `to` earlier in this turn.

  [[nodiscard]] bool bounced() const { return bounced_off != Obstacle::none; }
  [[nodiscard]] bool reversed() const { return reached == Colour::red && riders > 0; }
  [[nodiscard]] int height() const { return landed_on + 1 + riders; }
};

struct Ending {
  int turn = kNeverEnds;  ///< Up to 1001, one beyond the limit.
  Trip last_trip;
  bool on_last_piece = false;
  bool rider_still_to_come = false;

  [[nodiscard]] bool in_time() const { return turn != kNeverEnds && turn <= 1000; }
};

using SignBook = fuzz::SignBook<Board, Halt, Trip, Ending>;

/// Follows one game and notes the signs in it.
class Onlooker {
 public:
  Onlooker(const SignBook& book, const Board& board);

  void begin_turn();
  void see(const Event& event, const State& state);
  Sightings finish() &&;

 private:
  void see_halt(PieceId id, Obstacle behind, const State& state);
  void see_trip(const Moved& move, const State& state);
  template <class Moment>
  void look(const Moment& moment);

  const SignBook& book_;
  const Board& board_;
  Sightings sightings_;
  int turn_ = 0;
  Ending ending_;
  Obstacle bounced_off_ = Obstacle::none;
  std::bitset<kMaxPieces> carried_;
  std::bitset<kMaxPieces> stuck_;
  std::vector<Cell> tiles_left_;
};

template <class Rules>
Sightings survey(const SignBook& book, const Board& board) {
  struct OneTurnMore : Rules {
    static int last_turn() { return Rules::last_turn() + 1; }
  };
  Onlooker onlooker(book, board);
  reference::Engine<OneTurnMore> engine(board);
  engine.listen([&](const Event& event, const State& state) { onlooker.see(event, state); });
  while (!engine.over()) {
    onlooker.begin_turn();
    engine.play_turn();
  }
  return std::move(onlooker).finish();
}

}  // namespace lockstep::new_game
