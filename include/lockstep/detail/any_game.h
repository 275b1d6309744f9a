// A game with its types erased, so that the harness is ordinary compiled code. Nothing in
// lockstep::detail is part of the stable interface.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/detail/input.h>
#include <lockstep/detail/rules.h>

namespace lockstep::detail {

/// The part of a game that knows the right answers.
struct Oracle {
  /// As the judge expects it, but for the last line feed. Several threads may ask at once.
  std::function<std::string(const AnyBoard&)> answer;
  bool lines_matter = false;  ///< The judge tells a line break from a space.

  // The rest is for an oracle that runs programs, and so may be slow or fail.

  /// A board that it has no answer to is dropped.
  std::function<bool(const AnyBoard&)> has_answer = [](const AnyBoard&) { return true; };
  /// A closer look, before an answer is held against a solution. If it fails, so does `has_answer`.
  std::function<bool(const AnyBoard&)> stands_by_answer = [](const AnyBoard&) { return true; };
  std::function<double()> seconds_used = [] { return 0.0; };
  /// The answers are other people's programs', and may have any form.
  bool is_borrowed = false;
};

/// An optional member of a game, as the command `parts` lists it.
struct Part {
  enum class Source : std::uint8_t { game, kit, missing };

  const char* name = "";
  Source source = Source::missing;
  const char* gives = "";
};

/// The three parts, and what people know the game by. A function that needs only some of the parts
/// takes those, and not this.
struct AnyGame {
  Input input;
  Oracle oracle;
  std::optional<Rules> rules;

  std::string name;
  std::string title;
  std::vector<std::string> aliases;
  std::optional<double> judge_seconds;
  std::optional<double> judge_megabytes;
  std::span<const EmbeddedFile> embedded_corpus;  ///< As GAME/NAME.in and .out, of any games.
  std::span<const EmbeddedFile> rule_pages;       ///< As GAME.md and LANGUAGE/GAME.md.
  std::span<const EmbeddedFile> translations;     ///< As LANGUAGE.mo.
  std::vector<Part> parts;
};

void note_part(AnyGame& game, const char* name, bool is_supplied, bool is_from_kit,
               const char* gives);

/// Lets the reference answer and weigh the boards, and adds the input's limits to the situations.
void join_parts(AnyGame& game);

/// Its name, and then its aliases.
std::vector<std::string> names_of(const AnyGame& game);
/// Finds a game by one of its names, or by a web address with one in it. Null if there is none.
const AnyGame* game_named(std::span<const AnyGame> games, std::string_view name);
/// The same, but it throws an Error, which offers a name that is close.
const AnyGame& find_game(std::span<const AnyGame> games, std::string_view name);

}  // namespace lockstep::detail

namespace lockstep {

/// What `any_game` gives. Its members are not part of the stable interface.
using AnyGame = detail::AnyGame;

}  // namespace lockstep
