#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/medusa.h>

namespace lockstep::medusa {

/// A warrior's number, less 1.
using WarriorId = std::size_t;

/// How many warriors she would see by looking up, down, left and right.
using Counts = std::array<int, 4>;

enum class Step : std::uint8_t { first, second };

struct FoundNoRoad {
  static constexpr EventKind kKind{"no-road", "walk", "no road leads to the park"};
};
struct Walked {
  static constexpr EventKind kKind{"walked", "walk", "Medusa takes a step"};
  Cell from;
};
struct Arrived {
  static constexpr EventKind kKind{"arrived", "arrive", "Medusa reaches the park"};
};
struct Crushed {
  static constexpr EventKind kKind{"crushed", "crush", "Medusa steps on a warrior"};
  WarriorId warrior = 0;
};
struct Gazed {
  static constexpr EventKind kKind{"gazed", "gaze", "Medusa chooses a way to look"};
  Counts counts{};
};
struct Petrified {
  static constexpr EventKind kKind{"petrified", "stone", "a warrior is turned to stone"};
  WarriorId warrior = 0;
  Cell cell;
};
struct Hid {
  static constexpr EventKind kKind{"hid", "shadow", "a warrior is hidden behind another"};
  WarriorId warrior = 0;
  Cell cell;
};
struct Stepped {
  static constexpr EventKind kKind{"stepped", "first-step", "a warrior takes a step"};
  WarriorId warrior = 0;
  Step step = Step::first;
  Cell from;
  Offset way;
};
struct Stayed {
  static constexpr EventKind kKind{"stayed", "first-step",
                                   "her sight keeps a warrior from getting nearer"};
  WarriorId warrior = 0;
  Step step = Step::first;
};
struct Attacked {
  static constexpr EventKind kKind{"attacked", "attack", "a warrior attacks Medusa"};
  WarriorId warrior = 0;
  Step step = Step::first;
};

using Event = std::variant<FoundNoRoad, Walked, Arrived, Crushed, Gazed, Petrified, Hid, Stepped,
                           Stayed, Attacked>;

}  // namespace lockstep::medusa
