// What the reference reports of a game of New Game.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/new_game.h>

namespace lockstep::new_game {

/// An index into `pieces`: the piece's number less one.
using PieceId = std::size_t;

enum class Obstacle : std::uint8_t { none, edge, blue };

/// The step that a piece is to take.
struct Move {
  PieceId piece = 0;
  Cell from;
  Cell to;
  Obstacle bounced_off = Obstacle::none;
};

struct Waited {
  // This is not a situation that both games share, since in New Game 2 nobody waits.
  static constexpr EventKind kKind{"waited", "who-acts", "a piece does not act", nullptr};
  PieceId piece = 0;
};
struct Bounced {
  static constexpr EventKind kKind{"bounced", "bounce", "a piece turns around"};
  PieceId piece = 0;
  Obstacle obstacle = Obstacle::none;
};
struct Stayed {
  static constexpr EventKind kKind{"stayed", "bounce", "a piece is blocked on both sides",
                                   "blocked-both-ways"};
  Move move;
  Obstacle obstacle = Obstacle::none;  ///< What blocks it after it has turned around.
};
struct Moved {
  static constexpr EventKind kKind{"moved", "step", "a piece moves"};
  Move move;
  std::bitset<kMaxPieces> group;  ///< The piece and its riders.
  bool reversed = false;
};
struct Ended {
  static constexpr EventKind kKind{"ended", "game-end", "the game ends", "ends"};
  PieceId piece = 0;
};
struct RanOutOfTurns {
  static constexpr EventKind kKind{"ran-out-of-turns", "turn-limit",
                                   "the game has not ended after turn 1000", "never-ends"};
  int turns = 0;
};

using Event = std::variant<Waited, Bounced, Stayed, Moved, Ended, RanOutOfTurns>;

}  // namespace lockstep::new_game
