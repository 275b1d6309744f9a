// The ways in which two games can differ, in words.
#pragma once

#include <string>
#include <string_view>

#include <lockstep/scene.h>

namespace lockstep::fuzz {

/// "piece 2 is on (1, 3), not on (1, 2); Santa 1 has score 4, not 3". It names a few at most.
std::string describe_difference(const Scene& expected, const Scene& actual);

/// For two games of which only one is over.
std::string describe_wrong_length(bool should_be_over);
std::string describe_wrong_answer(std::string_view expected, std::string_view actual);

}  // namespace lockstep::fuzz
