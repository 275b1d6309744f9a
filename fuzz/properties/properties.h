// The properties that every game must have, checked with RapidCheck. Keep them on one thread.
#pragma once

#include <cstdint>
#include <string>

#include "fuzz/game/game.h"

namespace lockstep::fuzz {

/// Printing and then reading is the identity, for boards and for their shrinks and variations.
/// Reading accepts valid boards only, so this also shows that all of them are valid.
/// Returns what is wrong with this board, or nothing.
std::string problem_with_text(const Input& input, const AnyBoard& board, std::uint64_t seed);

/// The same for generated boards, in a process of its own. What is wrong comes with a shrunk board.
std::string check_text_and_validity(const Input& input, std::uint64_t seed, int cases,
                                    double patience = detail::kUsualPatience);

/// A `scene_change` must lead from the scene of one event to that of the next. Returns what is
/// wrong in the first turns of this board, or nothing.
std::string problem_with_scene_changes(const Rules& rules, const AnyEngine& engine,
                                       const AnyBoard& board);

/// The same for the reference on generated boards.
std::string check_scene_changes(const Input& input, const Rules& rules, std::uint64_t seed,
                                int cases);

}  // namespace lockstep::fuzz
