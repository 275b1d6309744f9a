// Figures, and the ways in which two games can differ, in words.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <lockstep/scene.h>

namespace lockstep {

/// "right", "left", "up", "down", or empty.
std::string_view to_string(Facing facing);

/// "piece 2 is on (1, 3), not on (1, 2); Santa 1 has score 4, not 3". It names a few at most.
std::string describe_difference(std::span<const Figure> expected, std::span<const Figure> actual);

/// For two games of which only one is over.
std::string describe_wrong_length(bool should_be_over);
std::string describe_wrong_answer(std::string_view expected, std::string_view actual);

}  // namespace lockstep
