#include "fuzz/game/game.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "base/concatenate.h"
#include "base/error.h"
#include "base/language/language.h"
#include "base/names.h"
#include "base/text.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::fuzz {
namespace {

/// `problem` and `advice` word the error if there is no such label.
std::size_t find_label(std::span<const Label> labels, std::string_view name,
                       std::string_view problem, std::string_view advice) {
  std::vector<std::string> names;
  for (const Label& label : labels) {
    if (label.name == name) return names.size();
    names.push_back(label.name);
  }
  refuse_name(problem, close_name(name, names), advice);
}

std::size_t find_one_mutant(const AnyGame& game, std::string_view name) {
  if (game.mutants.empty()) fail("{game} has no mutants", game.name);
  return find_label(game.mutants, name,
                    say("{game} has no mutant '{name}'", game.name, printable_line(name)),
                    say("The command 'mutants {game}' lists them", game.name));
}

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

std::vector<EmbeddedFile> catalogues_of(std::span<const AnyGame> games) {
  std::vector<EmbeddedFile> catalogues;
  std::set<const EmbeddedFile*> taken;
  for (const AnyGame& game : games) {
    if (taken.insert(game.translations.data()).second)
      std::ranges::copy(game.translations, std::back_inserter(catalogues));
  }
  std::ranges::copy(harness_translations(), std::back_inserter(catalogues));
  return catalogues;
}

AnyGame in_spoken_language(AnyGame game) {
  game.title = translated(game.title);
  for (Label& mutant : game.mutants) mutant.description = translated(mutant.description);
  for (Label& situation : game.situations)
    situation.description = translated(situation.description);
  if (game.limit_situations)
    std::ranges::copy_backward(game.limit_situations(), game.situations.end());
  for (std::string& name : game.parameter_names) name = translated(name);
  return game;
}

std::string title_of_engine(const std::string& name) {
  return name == "reference" ? say("reference") : name == "optimized" ? say("optimized") : name;
}

std::size_t find_situation(const AnyGame& game, std::string_view name) {
  if (game.situations.empty()) fail("{game} has no situations", game.name);
  return find_label(game.situations, name,
                    say("{game} has no situation '{name}'", game.name, printable_line(name)),
                    say("The command 'situations {game}' lists them", game.name));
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
  return {play->answer(), turns, play->broke_off()};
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
  if (const AnyGame* game = fuzz::game_named(games, name)) return *game;
  std::vector<std::string> names;
  std::vector<std::string> spellings;
  for (const AnyGame& game : games) {
    names.push_back(game.name);
    std::ranges::copy(fuzz::names_of(game), std::back_inserter(spellings));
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

AnyEngine engine_of(std::string name, const std::type_info& types,
                    std::function<std::unique_ptr<AnyPlay>(const AnyBoard&)> start) {
  const auto solve = [start](std::span<const AnyBoard> boards) {
    AnswerTexts answers;
    for (const AnyBoard& board : boards) {
      const auto play = start(board);
      while (!play->over()) play->play_turn();
      answers.add_text(play->answer());
    }
    return answers;
  };
  return {std::move(name), &types, std::move(start), {{"every turn", solve, nullptr, false}}};
}

std::string mutant_name(std::span<const Label> mutants, std::span<const std::size_t> chosen) {
  std::vector<std::string> names;
  for (const std::size_t index : chosen) names.push_back(mutants[index].name);
  return joined(names, "+");
}

void AnyGame::add_situations(const std::vector<Label>& more,
                             std::function<FirstTurns(const AnyBoard&)> survey_more) {
  situations.insert(situations.end(), more.begin(), more.end());
  survey = [first = std::move(survey), second = std::move(survey_more)](const AnyBoard& board) {
    return first ? concatenate({first(board), second(board)}) : second(board);
  };
}

void AnyGame::add_situations_of_events(
    const std::vector<Label>& more,
    const std::function<FirstTurns(const AnyBoard&, bool)>& survey_more) {
  first_step = [survey_more, first = situations.size()](
                   const AnyBoard& board, std::size_t situation) -> std::optional<std::size_t> {
    const int events = situation >= first ? survey_more(board, true).at(situation - first) : 0;
    return events > 0 ? std::optional(static_cast<std::size_t>(events - 1)) : std::nullopt;
  };
  add_situations(more, [survey_more](const AnyBoard& board) { return survey_more(board, false); });
}

}  // namespace lockstep::detail
