// What the reference reports of a game of Rudolph's Rebellion.
#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/rudolph.h>

namespace lockstep::rudolph {

/// An index into the state's `santas`: the Santa's number less one.
using SantaId = std::size_t;

/// Rudolph and a Santa meet on Rudolph's cell.
struct Collision {
  SantaId santa = 0;
  Offset way;  ///< The way that the Santa is to fly.
  bool by_rudolph = false;
};

struct Charged {
  static constexpr EventKind kKind{"charged", "target", "Rudolph steps toward a Santa"};
  SantaId target = 0;
  Cell from;
  Offset step;
};
struct Stepped {
  static constexpr EventKind kKind{"stepped", "santa-step", "a Santa steps to a free cell"};
  SantaId santa = 0;
  Cell from;
  Offset step;
};
struct Stayed {
  static constexpr EventKind kKind{"stayed", "santa-step",
                                   "no nearer cell is free, and a Santa stays", "santa-is-blocked"};
  SantaId santa = 0;
};
struct Slept {
  static constexpr EventKind kKind{"slept", "stun", "a stunned Santa misses a move"};
  SantaId santa = 0;
};
struct Collided : Collision {
  static constexpr EventKind kKind{"collided", "collision-score", "Rudolph and a Santa collide"};
  int points = 0;
};
struct Flew : Collision {
  static constexpr EventKind kKind{"flew", "knock-back", "a Santa is knocked back"};
  Cell to;  ///< It may be off the board, here and in Pushed.
};
struct Pushed {
  static constexpr EventKind kKind{"pushed", "chain", "a Santa lands on another and pushes him",
                                   "push"};
  SantaId santa = 0;
  Cell to;
  Collision cause;
  int place = 1;  ///< His place in the chain, from 1.
};
struct PutOut {
  static constexpr EventKind kKind{"put-out", "out", "a Santa goes out"};
  SantaId santa = 0;
};
struct Rewarded {
  static constexpr EventKind kKind{"rewarded", "survival", "a turn is played to its end"};
  std::size_t santas = 0;
};
struct Ended {
  static constexpr EventKind kKind{"ended", "turn-limit", "the game ends"};
  bool early = false;
};

using Event =
    std::variant<Charged, Stepped, Stayed, Slept, Collided, Flew, Pushed, PutOut, Rewarded, Ended>;

}  // namespace lockstep::rudolph
