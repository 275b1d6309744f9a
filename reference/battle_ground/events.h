#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/battle_ground.h>

namespace lockstep::battle_ground {

/// A player's number less 1.
using PlayerId = std::size_t;

struct Fight {
  PlayerId winner = 0;
  PlayerId loser = 0;
};

/// A player has taken a gun, and has left his old one, if he had any.
struct Swap {
  PlayerId player = 0;
  Gun left = kNoGun;
};

struct Stepped {
  static constexpr EventKind kKind{"stepped", "step", "", nullptr};
  PlayerId player = 0;
  bool turned = false;
};
struct PickedUp : Swap {
  static constexpr EventKind kKind{"picked-up", "pick-up",
                                   "a player steps onto a gun and takes it"};
};
/// No points have been given yet, and both still hold their guns.
struct Fought {
  static constexpr EventKind kKind{"fought", "fight", "two players fight"};
  Fight fight;
  PlayerId mover = 0;
};
struct Scored {
  static constexpr EventKind kKind{"scored", "points", "", nullptr};
  PlayerId player = 0;
  int points = 0;
};
struct Dropped {
  static constexpr EventKind kKind{"dropped", "drop", "a loser drops a gun"};
  PlayerId player = 0;
  Gun gun = kNoGun;
};
struct Retreated {
  static constexpr EventKind kKind{"retreated", "retreat", "", nullptr};
  PlayerId player = 0;
  Cell from;
  int faced = 0;  ///< His direction before he turned.
};
struct Rearmed : Swap {
  static constexpr EventKind kKind{"rearmed", "rearm", "a loser finds a gun on his new cell"};
};
struct TookSpoils : Swap {
  static constexpr EventKind kKind{"took-spoils", "spoils", "a winner takes a better gun"};
};

using Event =
    std::variant<Stepped, PickedUp, Fought, Scored, Dropped, Retreated, Rearmed, TookSpoils>;

}  // namespace lockstep::battle_ground
