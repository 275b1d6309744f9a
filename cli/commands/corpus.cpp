#include <algorithm>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/json.h"
#include "fuzz/goals.h"
#include "fuzz/grow.h"
#include "fuzz/replay.h"

namespace lockstep::cli {
namespace {

constexpr double kDefaultGrowSeconds = 60;

/// As `check --save` writes them.
void warn_of_misplaced_cases(const Context& context) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(context.corpus_folder(), ignored)) {
    if (entry.path().extension() != ".in") continue;
    context.console.warn(fmt::format(
        "{} is in no game's folder, so it is not replayed; 'corpus add GAME' puts it there",
        entry.path().native()));
  }
}

/// The folder that was named, or else all that `fuzz` would replay.
fuzz::Corpus corpus_to_inspect(const Context& context, const AnyGame& game) {
  context.require_named_corpus();
  return context.options.corpus ? fuzz::CorpusFolder(game, context.corpus_folder()).load()
                                : fuzz::combined_corpus(game, context.corpus_folder());
}

/// Returns whether every goal is met.
bool show_stats(const Context& context, const AnyGame& game, const fuzz::Corpus& corpus) {
  const fuzz::CorpusStats stats = fuzz::corpus_stats(game, corpus);
  Console& console = context.console;
  for (const fuzz::BrokenCase& broken : corpus.broken) {
    console.warn(
        fmt::format("not counting the case {}/{}: {}", game.name, broken.name, broken.problem));
  }
  if (context.options.json) {
    console.write(json_line(game, stats));
  } else {
    console.line("{}: {}, {} of {} situations covered, {} of {} mutants killed", game.name,
                 counted(stats.cases, "case"),
                 game.situations.size() - stats.uncovered_situations.size(), game.situations.size(),
                 game.mutants.size() - stats.living_mutants.size(), game.mutants.size());
    for (const std::string& name : stats.uncovered_situations) {
      console.line("  not covered: {}", name);
    }
    for (const std::string& name : stats.living_mutants) console.line("  not killed: {}", name);
  }
  return stats.uncovered_situations.empty() && stats.living_mutants.empty();
}

}  // namespace

int corpus_replay(const Context& context) {
  warn_of_misplaced_cases(context);
  bool found = false;
  for (const AnyGame* game : context.chosen_games()) {
    const fuzz::Corpus corpus = corpus_to_inspect(context, *game);
    const std::vector<fuzz::BrokenCase> failures = fuzz::replay(*game, corpus);
    const std::size_t cases = corpus.cases.size() + corpus.broken.size();
    found |= !failures.empty();
    if (context.options.json) {
      context.console.write(json_line(*game, cases, failures));
      continue;
    }
    const Style& style = context.console.style();
    for (const fuzz::BrokenCase& failure : failures) {
      context.console.line("{}: {}", style.bad(game->name + "/" + printable_line(failure.name)),
                           printable_line(failure.problem));
    }
    context.console.line("{}: {} replayed, {}", game->name, counted(cases, "case"),
                         failures.empty() ? style.good("all right")
                                          : style.bad(fmt::format("{} failed", failures.size())));
  }
  return found ? kFoundSomething : kAllAgreed;
}

int corpus_add(const Context& context) {
  const AnyGame& game = context.game();
  const fuzz::CorpusFolder folder(game, context.corpus_folder());
  std::vector<std::string> files = context.options.files;
  if (files.empty()) files.emplace_back("-");
  int status = kAllAgreed;
  for (const std::string& file : files) {
    try {
      const auto saved =
          folder.save(open_boards(file).only_board(game.read), fuzz::case_name_for(file));
      if (context.options.json) {
        context.console.write(json_line(game, file, saved));
      } else {
        context.console.line("{}: {} {}", printable_line(file),
                             saved.is_new ? "added as" : "skipped, a duplicate of",
                             printable_line(saved.path.native()));
      }
    } catch (const Error& error) {
      context.console.warn(error.what());
      status = kCouldNotBeDone;
    }
  }
  return status;
}

int corpus_grow(const Context& context) {
  const std::uint64_t seed = context.seed();
  for (const AnyGame* game : context.chosen_games()) {
    const fuzz::CorpusFolder folder(*game, context.corpus_folder());
    const auto keep = [&](const AnyBoard& board, const std::string& name) {
      const fs::path path = folder.save(board, name).path;
      if (!context.options.json) context.console.line("added {}", printable_line(path.native()));
      context.console.progress(game->name + ": searching");
    };
    context.console.progress(game->name + ": searching");
    const Deadline deadline(context.options.seconds.value_or(kDefaultGrowSeconds));
    fuzz::grow(*game, folder.load().cases, {seed, context.jobs(), deadline, keep});
    throw_if_interrupted();
    if (!show_stats(context, *game, folder.load())) {
      context.console.warn(
          fmt::format("the time for {} ran out; another run goes on from here", game->name));
    }
  }
  return kAllAgreed;
}

int corpus_minimize(const Context& context) {
  context.require_named_corpus();
  for (const AnyGame* game : context.chosen_games()) {
    const fuzz::CorpusFolder folder(*game, context.corpus_folder());
    for (const std::string& name : fuzz::redundant_cases(*game, folder.load())) {
      folder.remove(name);
      if (!context.options.json) {
        context.console.line("dropped {}/{}", game->name, printable_line(name));
      }
    }
    show_stats(context, *game, folder.load());
  }
  return kAllAgreed;
}

int corpus_stats(const Context& context) {
  for (const AnyGame* game : context.chosen_games()) {
    show_stats(context, *game, corpus_to_inspect(context, *game));
  }
  return kAllAgreed;
}

}  // namespace lockstep::cli
