// Finds out, by running it, how a program wants its board and where it puts its answer.
#pragma once

#include <cstdint>

#include "check/judge/judge.h"

namespace lockstep::check {

/// The program is first run as a judge would run it, and has a habit only if it does better so.
Judge with_learnt_habits(const Judge& judge, const Program& program, std::uint32_t hash_seed);

}  // namespace lockstep::check
