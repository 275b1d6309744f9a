// The three parts of a game, and the few things that all of the harness does with each.
#pragma once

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
using detail::AnySituations;
using detail::Input;
using detail::Oracle;
using detail::Rules;

namespace fuzz {

/// Throws an Error if the game has no rules.
const Rules& rules_of(const AnyGame& game);
/// A game with no rules has no mistakes.
std::span<const Label> mistakes_of(const AnyGame& game);
/// A game with no rules has only the limits of its input as situations.
AnySituations situations_of(const AnyGame& game);

/// Whether the engine's fastest shortcut finds the input's broken promises by itself.
bool sees_promises(const Input& input, const AnyEngine& engine);
/// The input of the same format, in which a board that breaks a promise is valid.
Input without_promises(const Input& input);

/// Exactly one board. `name` stands for the text in errors. With an oracle, the board's answer may
/// be pasted below it.
AnyBoard parse_board(const Input& input, std::string_view text, std::string name,
                     const Oracle* oracle = nullptr);
/// One board or more, one after another.
std::vector<AnyBoard> parse_boards(const Input& input, std::string_view text, std::string name);
std::string write_boards(const Input& input, std::span<const AnyBoard> boards);

/// Board `index` of a seeded run: half of them at the full limits, the rest of every size.
AnyBoard numbered_board(const Input& input, std::uint64_t seed, std::uint64_t index);
/// A board like this one. Where the input has no `vary`, one of its shrinks.
AnyBoard variation_of(const Input& input, const AnyBoard& board, Random& random);

/// The same oracle, which is asked about a board only once, as long as memory allows.
Oracle remembering(Oracle oracle, const Input& input);

struct Outcome {
  std::string answer;  ///< As the judge expects it, but for the last line feed.
  int turns = 0;
  /// The game met a broken promise, as a mutant's may, and the rules do not say how it goes on.
  bool broke_off = false;
};

/// Plays every turn, with no shortcut.
Outcome play_out(const AnyEngine& engine, const AnyBoard& board);

inline std::string right_answer(const Rules& rules, const AnyBoard& board) {
  return play_out(rules.reference, board).answer;
}

/// The board before the first turn.
Scene opening_scene(const Rules& rules, const AnyBoard& board);

}  // namespace fuzz
}  // namespace lockstep
