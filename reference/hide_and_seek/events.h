#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/hide_and_seek.h>

namespace lockstep::hide_and_seek {

/// A runner's number, less 1.
using RunnerId = std::size_t;

struct Ran {
  static constexpr EventKind kKind{"ran", "range", "", nullptr};
  RunnerId runner = 0;
  Runner before;
  Runner after;

  [[nodiscard]] bool turned() const { return after.heading != before.heading; }
  [[nodiscard]] bool stayed() const { return after.cell == before.cell; }
};
struct Walked {
  static constexpr EventKind kKind{"walked", "spiral", "", nullptr};
  Cell from;
  bool is_returning = false;
};
struct Hidden {
  static constexpr EventKind kKind{"runner-hidden", "trees",
                                   "a tree hides a runner from the seeker"};
  RunnerId runner = 0;
  Cell cell;
};
struct Caught {
  static constexpr EventKind kKind{"runner-caught", "catch", "a runner is caught"};
  RunnerId runner = 0;
  Cell cell;
  int points = 0;
};

using Event = std::variant<Ran, Walked, Hidden, Caught>;

}  // namespace lockstep::hide_and_seek
