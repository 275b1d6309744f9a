// The harness's view of a game, and the few things that every part of it does with one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/detail/any_game.h>

namespace lockstep {

using detail::AnyBoard;
using detail::AnyEngine;
using detail::AnyPlay;

namespace fuzz {

/// Its name, and then its aliases.
std::vector<std::string> names_of(const AnyGame& game);
/// As `find_game`, but null if there is none.
const AnyGame* game_named(std::span<const AnyGame> games, std::string_view name);

/// The games' own, each once, and then the harness's.
std::vector<EmbeddedFile> catalogues_of(std::span<const AnyGame> games);
/// A game is made before its program knows the language, so its title and descriptions are English
/// until then.
AnyGame in_spoken_language(AnyGame game);
/// What a sentence calls the engine of this name.
std::string title_of_engine(const std::string& name);

// These three throw an Error, which offers a name if one is close.
using detail::find_game;
std::size_t find_situation(const AnyGame& game, std::string_view name);
/// One mutant, or several joined by '+'.
AnyEngine find_mutant(const AnyGame& game, std::string_view names);

/// Exactly one board. `name` stands for the text in errors.
AnyBoard parse_board(const AnyGame& game, std::string_view text, std::string name);

/// One board or more, one after another.
std::vector<AnyBoard> parse_boards(const AnyGame& game, std::string_view text, std::string name);
std::string write_boards(const AnyGame& game, std::span<const AnyBoard> boards);

/// Board `index` of a seeded run: half of them at the full limits, the rest of every size.
AnyBoard numbered_board(const AnyGame& game, std::uint64_t seed, std::uint64_t index);

/// A board like this one. Where the game has no `vary`, one of its shrinks.
AnyBoard variation_of(const AnyGame& game, const AnyBoard& board, Random& random);

struct Outcome {
  std::string answer;  ///< As the judge expects it, but for the last line feed.
  int turns = 0;
  /// The game met a broken promise, as a mutant's may, and the rules do not say how it goes on.
  bool broke_off = false;
};

/// Plays every turn, with no shortcut.
Outcome play_out(const AnyEngine& engine, const AnyBoard& board);

inline std::string right_answer(const AnyGame& game, const AnyBoard& board) {
  return play_out(game.reference, board).answer;
}

/// The board before the first turn.
Scene opening_scene(const AnyGame& game, const AnyBoard& board);

/// Empty for a game that names no situations.
FirstTurns survey(const AnyGame& game, const AnyBoard& board);

}  // namespace fuzz
}  // namespace lockstep
