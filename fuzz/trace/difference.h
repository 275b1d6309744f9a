// The ways in which two games can differ, in words.
#pragma once

#include <string>
#include <string_view>

#include "fuzz/game/game.h"

namespace lockstep::fuzz {

/// "piece 2 is on (1, 3), not on (1, 2); Santa 1 has score 4, not 3". It names a few at most,
/// and is empty if they differ in nothing that it has words for.
std::string describe_difference(const Scene& expected, const Scene& actual);
/// The same by the members of two States: "state.hash is 0x51ac9e, not 0x51ac9f (bit 0 differs)".
std::string describe_difference(const detail::Member& expected, const detail::Member& actual);

/// In the words of the game's scenes if they show it, and else by the members.
std::string describe_difference(const Rules& rules, const AnyBoard& board, const void* expected,
                                const void* actual);

/// For two games of which only one is over.
std::string describe_wrong_length(bool should_be_over);
std::string describe_wrong_answer(std::string_view expected, std::string_view actual);

}  // namespace lockstep::fuzz
