#pragma once

#include <span>

#include <lockstep/detail/any_game.h>

namespace lockstep {

/// For a program's main function. Only a program that calls this holds their code.
std::span<const AnyGame> builtin_games();

}  // namespace lockstep
