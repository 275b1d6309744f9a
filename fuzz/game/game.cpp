#include "fuzz/game/game.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "base/concatenate.h"
#include "base/error.h"
#include "base/text.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::fuzz {
namespace {

/// The index of the label with this name, or else the nearest name. There is at least one label.
std::variant<std::size_t, std::string> find_label(std::span<const Label> labels,
                                                  std::string_view name) {
  std::vector<std::string> names;
  for (const Label& label : labels) {
    if (label.name == name) return names.size();
    names.push_back(label.name);
  }
  return nearest_name(name, names);
}

std::size_t find_one_mutant(const AnyGame& game, std::string_view name) {
  if (game.mutants.empty()) fail("{game} has no mutants", game.name);
  const auto found = find_label(game.mutants, name);
  if (const auto* index = std::get_if<std::size_t>(&found)) return *index;
  fail(
      "{game} has no mutant '{name}'; did you mean '{nearest}'? The command 'mutants {game}' lists "
      "them",
      game.name, printable_line(name), std::get<std::string>(found));
}

}  // namespace

std::size_t find_situation(const AnyGame& game, std::string_view name) {
  if (game.situations.empty()) fail("{game} has no situations", game.name);
  const auto found = find_label(game.situations, name);
  if (const auto* index = std::get_if<std::size_t>(&found)) return *index;
  fail(
      "{game} has no situation '{name}'; did you mean '{nearest}'? The command 'situations {game}' "
      "lists them",
      game.name, printable_line(name), std::get<std::string>(found));
}

AnyEngine find_mutant(const AnyGame& game, std::string_view names) {
  std::vector<std::size_t> chosen;
  for (std::size_t start = 0; start <= names.size();) {
    const std::size_t end = std::min(names.find('+', start), names.size());
    chosen.push_back(find_one_mutant(game, names.substr(start, end - start)));
    start = end + 1;
  }
  return game.mutate(chosen);
}

AnyBoard parse_board(const AnyGame& game, std::string_view text, std::string name) {
  BoardReader reader(text, std::move(name));
  return reader.only_board(game);
}

std::vector<AnyBoard> parse_boards(const AnyGame& game, std::string_view text, std::string name) {
  BoardReader reader(text, std::move(name));
  std::vector<AnyBoard> boards;
  while (reader.start_board(game.first_letters) || boards.empty())
    game.read(reader, boards.emplace_back());
  return boards;
}

std::string write_boards(const AnyGame& game, std::span<const AnyBoard> boards) {
  std::string text;
  for (const AnyBoard& board : boards) text += game.write(board);
  return text;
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

Scene opening_scene(const AnyGame& game, const AnyBoard& board) {
  return game.scene(board, game.reference.start(board)->state());
}

FirstTurns survey(const AnyGame& game, const AnyBoard& board) {
  return game.survey ? game.survey(board) : FirstTurns();
}

}  // namespace lockstep::fuzz

namespace lockstep::detail {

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
    fail("'{name}' looks like a file, but the game comes first: one of {games}",
         printable_line(name), listed(names));
  }
  fail("there is no game '{name}'; did you mean '{nearest}'? The games are {games}",
       printable_line(name), nearest_name(name, spellings), listed(names));
}

void AnyGame::add_situations(const std::vector<Label>& more,
                             std::function<FirstTurns(const AnyBoard&)> survey_more) {
  situations.insert(situations.end(), more.begin(), more.end());
  survey = [first = std::move(survey), second = std::move(survey_more)](const AnyBoard& board) {
    return first ? concatenate({first(board), second(board)}) : second(board);
  };
}

}  // namespace lockstep::detail
