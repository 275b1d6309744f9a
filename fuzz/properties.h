// The properties that every game must have, checked with RapidCheck. Keep them on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "fuzz/game.h"

namespace lockstep::fuzz {

/// What is wrong with a board, or nothing.
using Complaint = std::function<std::string(const AnyBoard&)>;

/// Checks a property on boards from the game's generator, at growing sizes. Returns the complaint
/// about a shrunk counterexample, with the board, or nothing.
std::string for_all_boards(const AnyGame& game, std::uint64_t seed, int cases,
                           const Complaint& complaint);

/// Printing and then reading is the identity, for boards and for their shrinks and variations.
/// Reading accepts valid boards only, so this also shows that all of them are valid.
std::string check_text_and_validity(const AnyGame& game, std::uint64_t seed, int cases);

}  // namespace lockstep::fuzz
