#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/maze_runner.h>

namespace lockstep::maze_runner {

/// A runner's number, less 1.
using RunnerId = std::size_t;

struct Stepped {
  static constexpr EventKind kKind{"stepped", "step", "a runner takes a step"};
  RunnerId runner = 0;
  Cell from;
  Offset way;
};
struct Stayed {
  static constexpr EventKind kKind{"stayed", "step", "walls keep a runner from getting nearer"};
  RunnerId runner = 0;
};
struct Escaped {
  static constexpr EventKind kKind{"escaped", "escape", "a runner reaches the exit"};
  RunnerId runner = 0;
};
struct Emptied {
  static constexpr EventKind kKind{"emptied", "escape", "every runner escapes"};
};
/// The square has been chosen, and has not turned yet.
struct Framed {
  static constexpr EventKind kKind{"framed", "square", "", nullptr};
  Rectangle square;
};
struct Rotated {
  static constexpr EventKind kKind{"rotated", "rotate", "a square turns"};
  Rectangle square;
};
struct Worn {
  static constexpr EventKind kKind{"worn", "wear", "a wall wears"};
  Rectangle square;
};

using Event = std::variant<Stepped, Stayed, Escaped, Emptied, Framed, Rotated, Worn>;

}  // namespace lockstep::maze_runner
