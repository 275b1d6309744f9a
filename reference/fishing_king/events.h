#pragma once

#include <cstddef>
#include <variant>

#include <lockstep/events.h>
#include <lockstep/games/fishing_king.h>

namespace lockstep::fishing_king {

/// A shark's place in the input, from 0.
using SharkId = std::size_t;

struct Caught {
  static constexpr EventKind kKind{"caught", "catch", "the angler catches a shark"};
  SharkId id = 0;
  Shark shark;
};
struct Missed {
  static constexpr EventKind kKind{"missed", "catch", "the angler's column is empty"};
};
struct Swam {
  static constexpr EventKind kKind{"swam", "swim", "", nullptr};
  SharkId id = 0;
  Shark before;
};
struct Eaten {
  static constexpr EventKind kKind{"eaten", "eat", "a shark is eaten"};
  SharkId id = 0;
  SharkId by = 0;
  Shark shark;
};

using Event = std::variant<Caught, Missed, Swam, Eaten>;

}  // namespace lockstep::fishing_king
