#include <algorithm>
#include <iterator>

#include <lockstep/detail/any_game.h>

#include "base/concatenate.h"
#include "base/error.h"
#include "base/names.h"
#include "base/text.h"

namespace lockstep::detail {
namespace {

/// The parts of a web address between its slashes, or else the name itself.
std::vector<std::string> names_within(std::string_view name) {
  if (!contains(name, "://")) return {std::string(name)};
  std::string spaced(name.substr(0, name.find_first_of("?#")));
  std::ranges::replace(spaced, '/', ' ');
  const std::vector<std::string_view> parts = tokens_of(spaced);
  return {parts.begin(), parts.end()};
}

}  // namespace

std::vector<std::string> names_of(const AnyGame& game) {
  return concatenate({{game.name}, game.aliases});
}

const AnyGame* game_named(std::span<const AnyGame> games, std::string_view name) {
  if (const auto game = std::ranges::find(games, name, &AnyGame::name); game != games.end())
    return &*game;
  for (const std::string& part : names_within(name)) {
    for (const AnyGame& game : games) {
      const bool is_named = std::ranges::count(names_of(game), folded_name(part), folded_name) > 0;
      if (is_named && !part.empty()) return &game;
    }
  }
  return nullptr;
}

const AnyGame& find_game(std::span<const AnyGame> games, std::string_view name) {
  if (const AnyGame* game = game_named(games, name)) return *game;
  std::vector<std::string> names;
  std::vector<std::string> spellings;
  for (const AnyGame& game : games) {
    names.push_back(game.name);
    std::ranges::copy(names_of(game), std::back_inserter(spellings));
  }
  if (contains_any(name, {".", "/"}) && !contains(name, "://")) {
    fail("'{name}' looks like a file, but the game comes first: one of {games}",
         printable_line(name), listed(names));
  }
  std::optional<std::string> close = close_name(name, spellings);
  if (close) close = find_game(games, *close).name;
  refuse_name(say("there is no game '{name}'", printable_line(name)), close,
              say("The games are {games}", listed(names)));
}

}  // namespace lockstep::detail
