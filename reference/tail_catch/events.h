#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/tail_catch.h>

namespace lockstep::tail_catch {

using TeamId = std::size_t;

struct Moved {
  static constexpr EventKind kKind{"moved", "move", "", nullptr};
  TeamId team = 0;
};
struct Thrown {
  static constexpr EventKind kKind{"thrown", "throw", "", nullptr};
};
struct Missed {
  static constexpr EventKind kKind{"missed", "first-hit", "the ball meets nobody"};
};
/// The team has its points, and has not reversed yet.
struct Caught {
  static constexpr EventKind kKind{"ball-is-caught", "score", "somebody catches the ball"};
  TeamId team = 0;
  Cell cell;
  int number = 0;
  int points = 0;
};
struct Reversed {
  static constexpr EventKind kKind{"reversed", "reverse", "", nullptr};
  TeamId team = 0;
};

using Event = std::variant<Moved, Thrown, Missed, Caught, Reversed>;

}  // namespace lockstep::tail_catch
