#include "fuzz/game.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "games/common/board_reader.h"

namespace lockstep::fuzz {
namespace {

std::size_t find_topic(const AnyGame& game, std::span<const Topic> topics, std::string_view noun,
                       std::string_view name) {
  if (topics.empty()) fail("{} has no {}s", game.name, noun);
  std::vector<std::string> names;
  for (const Topic& topic : topics) {
    if (topic.name == name) return names.size();
    names.push_back(topic.name);
  }
  fail("{} has no {} '{}'; did you mean '{}'? The command '{}s {}' lists them", game.name, noun,
       printable_line(name), nearest_name(name, names), noun, game.name);
}

}  // namespace

const AnyGame& find_game(std::span<const AnyGame> games, std::string_view name) {
  std::vector<std::string> names;
  std::vector<std::string> spellings;
  for (const AnyGame& game : games) {
    if (game.name == name || (game.alias == name && !name.empty())) return game;
    names.push_back(game.name);
    spellings.push_back(game.name);
    if (!game.alias.empty()) spellings.push_back(game.alias);
  }
  if (contains_any(name, {".", "/"})) {
    fail("'{}' looks like a file, but the game comes first: one of {}", printable_line(name),
         joined(names, ", "));
  }
  fail("there is no game '{}'; did you mean '{}'? The games are {}", printable_line(name),
       nearest_name(name, spellings), joined(names, ", "));
}

std::size_t find_situation(const AnyGame& game, std::string_view name) {
  return find_topic(game, game.situations, "situation", name);
}

AnyEngine find_mutant(const AnyGame& game, std::string_view names) {
  std::vector<std::size_t> chosen;
  for (std::size_t start = 0; start <= names.size();) {
    const std::size_t end = std::min(names.find('+', start), names.size());
    chosen.push_back(find_topic(game, game.mutants, "mutant", names.substr(start, end - start)));
    start = end + 1;
  }
  return game.mutate(chosen);
}

AnyBoard parse_board(const AnyGame& game, std::string_view text, std::string name) {
  BoardReader reader(text, std::move(name));
  return reader.only_board(game.read);
}

AnyBoard numbered_board(const AnyGame& game, std::uint64_t seed, std::uint64_t index) {
  Random random(seed, index);
  const int size = random.chance(50) ? kFullSize : random.between(0, kFullSize);
  return game.generate(random, size);
}

AnyBoard variation_of(const AnyGame& game, const AnyBoard& board, Random& random) {
  if (game.vary) return game.vary(board, random);
  std::vector<AnyBoard> shrinks = game.shrinks(board);
  return shrinks.empty() ? board : random.pick(shrinks);
}

Outcome play_out(const AnyEngine& engine, const AnyBoard& board) {
  const auto play = engine.start(board);
  int turns = 0;
  for (; !play->over(); ++turns) play->play_turn();
  return {play->answer(), turns};
}

Sightings survey(const AnyGame& game, const AnyBoard& board) {
  return game.survey ? game.survey(board) : Sightings();
}

}  // namespace lockstep::fuzz
