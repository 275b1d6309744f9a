// What the reference reports of a game of Rudolph's Rebellion. Each event comes with the state
// just after it.
#pragma once

#include <cstddef>
#include <variant>

#include "games/rudolph.h"

namespace lockstep::rudolph {

/// The stable names of the rules; docs/rules.md has their text.
namespace rule {
inline constexpr const char* kTurnLimit = "turn-limit";
inline constexpr const char* kEarlyStop = "early-stop";
inline constexpr const char* kDistance = "distance";
inline constexpr const char* kTarget = "target";
inline constexpr const char* kRudolphStep = "rudolph-step";
inline constexpr const char* kSantaOrder = "santa-order";
inline constexpr const char* kSantaStep = "santa-step";
inline constexpr const char* kCollisionScore = "collision-score";
inline constexpr const char* kKnockBack = "knock-back";
inline constexpr const char* kChain = "chain";
inline constexpr const char* kOut = "out";
inline constexpr const char* kStun = "stun";
inline constexpr const char* kSurvival = "survival";
inline constexpr const char* kOutputOrder = "output-order";
}  // namespace rule

/// An index into the state's `santas`: the Santa's number less one.
using SantaId = std::size_t;

struct Charged {
  SantaId target;
  Offset step;
};
struct Stepped {
  SantaId santa;
  Offset step;
};
/// No free cell was nearer.
struct Stayed {
  SantaId santa;
};
/// His move came up while he was stunned.
struct Slept {
  SantaId santa;
};
struct Collided {
  SantaId santa;
  bool by_rudolph;
  int points;
};
/// `to` may be off the board, here and in Pushed.
struct Flew {
  SantaId santa;
  Cell to;
};
struct Pushed {
  SantaId santa;
  Cell to;
};
struct PutOut {
  SantaId santa;
};
struct Rewarded {
  int santas;
};
struct Ended {
  bool early;
};

using Event =
    std::variant<Charged, Stepped, Stayed, Slept, Collided, Flew, Pushed, PutOut, Rewarded, Ended>;

}  // namespace lockstep::rudolph
