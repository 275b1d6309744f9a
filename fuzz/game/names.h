// What people call a game and the things in it, in the language that is spoken.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/game/game.h"

namespace lockstep::fuzz {

using detail::find_game;
using detail::game_named;
using detail::names_of;

// Like `find_game`, these two throw an Error, which offers a name if one is close.
std::size_t find_situation(const AnyGame& game, std::string_view name);
/// Takes the name of one mistake, or the names of several joined by '+'.
AnyEngine find_mutant(const AnyGame& game, std::string_view names);

/// The games' own translations, each once, and then the harness's.
std::vector<EmbeddedFile> catalogues_of(std::span<const AnyGame> games);
/// A game is made before its program knows the language, so its title and descriptions are English
/// until then.
AnyGame in_spoken_language(AnyGame game);
/// What a sentence calls the engine of this name.
std::string title_of_engine(const std::string& name);

}  // namespace lockstep::fuzz
