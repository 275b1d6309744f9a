// What the reference reports of a game of New Game. Each event comes with the state just after it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>

#include "games/new_game.h"

namespace lockstep::new_game {

/// The stable names of the rules; docs/rules.md has their text.
namespace rule {
inline constexpr const char* kLimits = "limits";
inline constexpr const char* kTurnOrder = "turn-order";
inline constexpr const char* kWhoActs = "who-acts";
inline constexpr const char* kStep = "step";
inline constexpr const char* kBounce = "bounce";
inline constexpr const char* kStacking = "stacking";
inline constexpr const char* kRed = "red";
inline constexpr const char* kGameEnd = "game-end";
inline constexpr const char* kTurnLimit = "turn-limit";
}  // namespace rule

/// An index into `pieces`: the piece's number less one.
using PieceId = std::size_t;

enum class Obstacle : std::uint8_t { none, edge, blue };

/// The piece came up and did not act.
struct Waited {
  PieceId piece = 0;
};
struct Bounced {
  PieceId piece = 0;
  Obstacle obstacle = Obstacle::none;
};
/// The way back was blocked too.
struct Stayed {
  PieceId piece = 0;
  Obstacle obstacle = Obstacle::none;
};
struct Moved {
  PieceId piece = 0;
  Cell from;
  std::span<const PieceId> group;  ///< As it landed, bottom first. Valid during the report.
  bool reversed = false;
};
struct Ended {
  PieceId piece = 0;
};
struct RanOutOfTurns {
  int turns = 0;
};

using Event = std::variant<Waited, Bounced, Stayed, Moved, Ended, RanOutOfTurns>;

}  // namespace lockstep::new_game
