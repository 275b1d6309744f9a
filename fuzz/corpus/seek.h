// Finds boards that show a given situation: by chance, or by climbing where the game has a slope.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "base/interrupt.h"
#include "fuzz/game/game.h"

namespace lockstep::fuzz {

/// Returns null if the game has no slope to that situation.
const Slope<AnyBoard>* slope_to(const AnySituations& situations, std::size_t situation);

struct Climb {
  AnyBoard board;
  int distance = 0;  ///< 0 on arrival.
};

/// Starts from the nearest of the starts and some fresh boards, and keeps each variation that is
/// no farther from the situation. It stops on arrival, or when it has long made no progress.
Climb climb(const Input& input, const Slope<AnyBoard>& slope, std::span<const AnyBoard> starts,
            Random& random, const Deadline& deadline);

/// None if the deadline passes first.
std::optional<AnyBoard> board_with(const Input& input, const AnySituations& situations,
                                   std::size_t situation, Random& random, const Deadline& deadline);

}  // namespace lockstep::fuzz
