#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/bread.h>

namespace lockstep::bread {

/// A person's number, less 1.
using PersonId = std::size_t;

struct Stepped {
  static constexpr EventKind kKind{"stepped", "walk", "", nullptr};
  PersonId person = 0;
  Cell from;
};
struct Arrived {
  static constexpr EventKind kKind{"arrived", "arrive", "", nullptr};
  PersonId person = 0;
};
struct Entered {
  static constexpr EventKind kKind{"entered", "enter", "", nullptr};
  PersonId person = 0;
};
/// This happens only on a board that breaks its promise, or in a mutant's game.
struct CutOff {
  static constexpr EventKind kKind{"cut-off", "closed", "", nullptr};
  PersonId person = 0;
};

using Event = std::variant<Stepped, Arrived, Entered, CutOff>;

}  // namespace lockstep::bread
