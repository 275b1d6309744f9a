// Makes a board with some property as easy to follow by hand as it can.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>

#include "base/interrupt.h"
#include "fuzz/game/game.h"

namespace lockstep::fuzz {

/// How much there is to take in.
struct Weight {
  std::int64_t effort = 0;   ///< As the input counts it: cells, figures, and moves to follow.
  detail::Wide numbers = 0;  ///< Breaks ties: how many values the text has, and how large.

  friend auto operator<=>(const Weight&, const Weight&) = default;
};

/// It stops counting once the effort is over the limit.
Weight weigh(const Input& input, const AnyBoard& board, std::int64_t limit = INT64_MAX);

using Property = std::function<bool(const AnyBoard&)>;

/// With no deadline, the result depends on the seed, the tries and the effort alone.
struct Budget {
  std::uint64_t seed = 0;
  int tries = 6000;  ///< Calls of the property.
  Deadline deadline{};
  std::function<void(const AnyBoard&)> on_lighter{};  ///< Gets each board that is the best so far.
  std::function<bool()> is_spent{};                   ///< For a cost that the caller counts.
  std::int64_t effort = INT64_MAX;                    ///< Of all the boards that it looks at.
};

struct Shrunk {
  AnyBoard board;
  /// The budget ran out before all of the game's shrinks were tried.
  bool is_cut_short = false;
};

/// Takes the game's shrinks for as long as one is lighter and keeps the property.
Shrunk shrink_greedily(const Input& input, const AnyBoard& board, const Property& holds,
                       const Budget& budget);

/// A chaotic game loses the property at nearly every cut, and the greedy search sticks. So this
/// also searches afresh among small boards, and wanders around the best one so far.
Shrunk shrink(const Input& input, const AnyBoard& board, const Property& holds,
              const Budget& budget);

/// The first generated board with the property, trying small sizes before large ones.
std::optional<AnyBoard> find_small(const Input& input, const Property& holds, const Budget& budget);

}  // namespace lockstep::fuzz
