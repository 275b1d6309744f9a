#include "fuzz/game/names.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "base/error.h"
#include "base/language/language.h"
#include "base/names.h"
#include "base/text.h"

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

std::size_t find_mistake(const AnyGame& game, std::string_view name) {
  const std::span<const Label> mistakes = mistakes_of(game);
  if (mistakes.empty()) fail("{game} has no mutants", game.name);
  return find_label(mistakes, name,
                    say("{game} has no mutant '{name}'", game.name, printable_line(name)),
                    say("The command 'mutants {game}' lists them", game.name));
}

}  // namespace

std::size_t find_situation(const AnyGame& game, std::string_view name) {
  const std::vector<Label> situations = situations_of(game).labels;
  if (situations.empty()) fail("{game} has no situations", game.name);
  return find_label(situations, name,
                    say("{game} has no situation '{name}'", game.name, printable_line(name)),
                    say("The command 'situations {game}' lists them", game.name));
}

AnyEngine find_mutant(const AnyGame& game, std::string_view names) {
  std::vector<std::size_t> chosen;
  for (std::size_t start = 0; start <= names.size();) {
    const std::size_t end = std::min(names.find('+', start), names.size());
    chosen.push_back(find_mistake(game, names.substr(start, end - start)));
    start = end + 1;
  }
  return rules_of(game).mutate(chosen);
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
  for (std::string& name : game.input.parameter_names) name = translated(name);
  if (!game.rules) return game;
  std::vector<Label>& situations = game.rules->situations.labels;
  for (Label& label : game.rules->mistakes) label.description = translated(label.description);
  for (Label& label : situations) label.description = translated(label.description);
  std::ranges::copy_backward(game.input.limits().labels, situations.end());
  return game;
}

std::string title_of_engine(const std::string& name) {
  return name == "reference" ? say("reference") : name == "optimized" ? say("optimized") : name;
}

}  // namespace lockstep::fuzz
