#include <algorithm>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/json/json.h"
#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/grow.h"
#include "fuzz/corpus/replay.h"

namespace lockstep::cli {
namespace {

constexpr double kDefaultGrowSeconds = 60;

std::string count_cases(std::size_t count) {
  return counted(count, "{count} case", "{count} cases");
}

/// As `check --save` writes them.
void warn_of_misplaced_cases(const Context& context) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(context.corpus_folder(), ignored)) {
    if (entry.path().extension() != ".in") continue;
    context.console.warn(
        say("{file} is in no game's folder, so it is not replayed; 'corpus add GAME' puts it there",
            entry.path().native()));
  }
}

/// The folder that was named, or else all that `fuzz` would replay.
fuzz::Corpus corpus_to_inspect(const Context& context, const AnyGame& game) {
  context.require_named_corpus();
  return context.options.corpus ? fuzz::CorpusFolder(game, context.corpus_folder()).load()
                                : fuzz::combined_corpus(game, context.corpus_folder());
}

/// Returns whether nothing is missing.
bool show_stats(const Context& context, const AnyGame& game, const fuzz::Corpus& corpus) {
  const fuzz::CorpusStats stats = fuzz::corpus_stats(game, corpus);
  Console& console = context.console;
  for (const fuzz::BrokenCase& broken : corpus.broken) {
    console.warn(say("not counting the case {game}/{name}: {problem}", game.name, broken.name,
                     broken.problem));
  }
  if (context.options.json) {
    console.write(json_line(game, stats));
  } else {
    console.line(
        say("{game}: {cases}, {covered} of {situations} situations covered, {killed} of {mutants} "
            "mutants killed",
            game.name, count_cases(stats.cases),
            game.situations.size() - stats.uncovered_situations.size(), game.situations.size(),
            game.mutants.size() - stats.living_mutants.size(), game.mutants.size()));
    for (const std::string& name : stats.uncovered_situations) {
      console.line("  " + say("not covered: {situation}", name));
    }
    for (const std::string& name : stats.living_mutants)
      console.line("  " + say("not killed: {mutant}", name));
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
      context.console.line(style.bad(game->name + "/" + printable_line(failure.name)) + ": " +
                           printable_line(failure.problem));
    }
    const std::string outcome =
        failures.empty() ? style.good(say("{cases} replayed, all right", count_cases(cases)))
                         : style.bad(say("{cases} replayed, {failures} failed", count_cases(cases),
                                         failures.size()));
    context.console.line(game->name + ": " + outcome);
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
      const auto saved = folder.save(open_boards(file).only_board(game), fuzz::case_name_for(file));
      if (context.options.json) {
        context.console.write(json_line(game, file, saved));
      } else {
        const std::string from = printable_line(file);
        const std::string to = printable_line(saved.path.native());
        context.console.line(saved.is_new
                                 ? say("{file}: added as {path}", from, to)
                                 : say("{file}: skipped, a duplicate of {path}", from, to));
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
      if (!context.options.json)
        context.console.line(say("added {path}", printable_line(path.native())));
      context.console.progress(say("{game}: searching", game->name));
    };
    context.console.progress(say("{game}: searching", game->name));
    const Deadline deadline(context.options.seconds.value_or(kDefaultGrowSeconds));
    fuzz::grow(*game, folder.load().cases, {seed, context.jobs(), deadline, keep});
    throw_if_interrupted();
    if (!show_stats(context, *game, folder.load())) {
      context.console.warn(
          say("the time for {game} ran out; another run goes on from here", game->name));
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
        context.console.line(say("dropped {game}/{name}", game->name, printable_line(name)));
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
