#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <random>

#include "base/error.h"
#include "base/os/system.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "fuzz/format/shipped.h"

namespace lockstep::cli {

const AnyGame& Context::game(const std::string& name) const {
  if (fuzz::game_named(games, name) == nullptr &&
      fuzz::game_named(formats::shipped_formats(), name) != nullptr) {
    fail(
        "only the input of {puzzle} is known here, and not its rules. It serves gen, and check "
        "with --against",
        printable_line(name));
  }
  return fuzz::find_game(games, name);
}

std::vector<const AnyGame*> Context::chosen_games() const {
  std::vector<const AnyGame*> chosen;
  if (!options.game.empty()) chosen.push_back(&game());
  for (const std::string& name : options.games) chosen.push_back(&game(name));
  if (!chosen.empty()) return chosen;
  for (const AnyGame& each : games) chosen.push_back(&each);
  return chosen;
}

std::uint64_t Context::seed() const {
  // Short enough to type, and exact in any JSON reader.
  return options.seed ? *options.seed : std::random_device()() % 1'000'000'000;
}

int Context::jobs() const { return options.jobs.value_or(os::available_cores()); }

fuzz::Corpus Context::corpus(const AnyGame& game) const {
  fuzz::Corpus corpus = fuzz::combined_corpus(game, corpus_folder());
  for (const fuzz::BrokenCase& broken : corpus.broken) {
    console.warn(
        say("skipping the case {game}/{name}: {problem}", game.name, broken.name, broken.problem));
  }
  return corpus;
}

fuzz::OnProgress Context::progress_bar(std::string activity) const {
  return [this, activity = std::move(activity)](std::size_t done, std::size_t all) {
    console.progress(activity, done, all);
  };
}

bool Context::attempt(const std::function<void()>& job) const try {
  job();
  return true;
} catch (const Error& error) {
  console.warn(error.what());
  return false;
}

void Context::require_named_corpus() const {
  if (!options.corpus) return;
  if (!is_folder(*options.corpus)) fail("there is no corpus folder {folder}", *options.corpus);
  const auto has_folder = [&](const AnyGame& each) {
    return is_folder(corpus_folder() / each.name);
  };
  const auto is_case = [](const fs::path& name) { return name.extension() == ".in"; };
  if (std::ranges::none_of(games, has_folder) &&
      std::ranges::any_of(fuzz::file_names_in(corpus_folder()), is_case)) {
    fail(
        "the cases in {folder} would not be read: --corpus takes a folder that has a folder for "
        "each game",
        *options.corpus);
  }
}

AnyEngine Context::engine(const AnyGame& game) const {
  if (options.mutant) return fuzz::find_mutant(game, *options.mutant);
  const Rules& rules = fuzz::rules_of(game);
  return options.engine == "reference" ? rules.reference : rules.optimized;
}

BoardReader open_boards(const std::string& file) {
  const bool is_piped = file.empty() || file == "-";
  const std::string name = is_piped ? say("standard input") : file;
  const auto opened =
      std::make_shared<Descriptor>(is_piped ? Descriptor() : Descriptor::open(file, O_RDONLY));
  return {[opened, name](std::span<char> into) {
            return read_some(opened->is_open() ? opened->number() : STDIN_FILENO, into, name);
          },
          name};
}

fuzz::Case read_case(const AnyGame& game, const std::string& file) {
  fuzz::Case given{file, open_boards(file).only_board(game.input, &game.oracle), ""};
  const fs::path batch = fs::path(file).replace_extension(".batch");
  if (file.ends_with(".in") && fs::exists(batch)) {
    given.batch = fuzz::parse_boards(game.input, read_file(batch, fuzz::kMaxBatchBytes), batch);
  }
  return given;
}

}  // namespace lockstep::cli
