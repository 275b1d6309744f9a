#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <lockstep/detail/any_game.h>

namespace lockstep {

/// For a program's main function. Only a program that calls this holds their code.
std::span<const AnyGame> builtin_games();

/// Makes only the one whose name this is. It knows no aliases.
std::optional<AnyGame> make_builtin_game(std::string_view name);

}  // namespace lockstep
