// What the reference reports of a game of Rudolph's Rebellion. Each event comes with the state
// just after it.
#pragma once

#include <cstddef>
#include <variant>

#include "games/rudolph.h"

namespace lockstep::rudolph {

/// The stable names of the rules; docs/rules.md has their text.
namespace rule {
inline constexpr const char* kLimits = "limits";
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
  SantaId target = 0;
  Offset step;
};
struct Stepped {
  SantaId santa = 0;
  Offset step;
};
/// No free cell was nearer.
struct Stayed {
  SantaId santa = 0;
};
/// His move came up while he was stunned.
struct Slept {
  SantaId santa = 0;
};
struct Collided {
  SantaId santa = 0;
  bool by_rudolph = false;
  int points = 0;
};
/// `to` may be off the board, here and in Pushed.
struct Flew {
  SantaId santa = 0;
  Cell to;
};
struct Pushed {
  SantaId santa = 0;
  Cell to;
};
struct PutOut {
  SantaId santa = 0;
};
struct Rewarded {
  int santas = 0;
};
struct Ended {
  bool early = false;
};

using Event =
    std::variant<Charged, Stepped, Stayed, Slept, Collided, Flew, Pushed, PutOut, Rewarded, Ended>;

}  // namespace lockstep::rudolph
