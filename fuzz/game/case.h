#pragma once

#include <string>
#include <vector>

#include "fuzz/game/game.h"

namespace lockstep::fuzz {

/// A board of a corpus.
struct Case {
  std::string name;
  AnyBoard board;
  std::string answer;  ///< As stored, with single spaces.
  /// If the board went wrong only in company: all of those boards, in their order.
  std::vector<AnyBoard> batch{};
};

}  // namespace lockstep::fuzz
