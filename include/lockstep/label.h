#pragma once

#include <string>
#include <vector>

namespace lockstep {

/// A mistake or a situation, as the user meets it.
struct Label {
  std::string name;
  std::string rule;
  std::string description;
};

/// For each situation of a game, the first turn in which a board shows it.
using FirstTurns = std::vector<int>;
inline constexpr int kNever = -1;
inline constexpr int kFromTheStart = 0;

}  // namespace lockstep
