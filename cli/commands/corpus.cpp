
#include "base/text.h"
#include "cli/commands/outputs.h"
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

/// `check --save DIR` writes its cases straight into DIR, where no game would look for them.
void warn_of_misplaced_cases(const Context& context) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(context.corpus_folder(), ignored)) {
    if (entry.path().extension() != ".in") continue;
    context.console.warn(
        say("{file} is in no game's folder, so it is not replayed; 'corpus add GAME' puts it there",
            entry.path().native()));
  }
}

fs::path folder_of(const Context& context, const AnyGame& game) {
  return context.corpus_folder() / game.name;
}

/// The folder that was named, or else all that `fuzz` would replay.
fuzz::Corpus corpus_to_inspect(const Context& context, const AnyGame& game) {
  context.require_named_corpus();
  return context.options.corpus ? fuzz::load_corpus(game, folder_of(context, game))
                                : fuzz::combined_corpus(game, context.corpus_folder());
}

std::string describe_stats(const AnyGame& game, const fuzz::CorpusStats& stats) {
  std::string text =
      say("{game}: {cases}, {covered} of {situations} situations covered, {killed} of {mutants} "
          "mutants killed, {combinations}",
          game.name, count_cases(stats.cases), stats.situations - stats.uncovered_situations.size(),
          stats.situations, stats.mutants - stats.living_mutants.size(), stats.mutants,
          counted(stats.combinations, "{count} combination", "{count} combinations")) +
      '\n';
  const auto add = [&](const std::string& line) { text += "  " + line + '\n'; };
  for (const std::string& name : stats.uncovered_situations)
    add(say("not covered: {situation}", name));
  for (const std::string& name : stats.living_mutants) add(say("not killed: {mutant}", name));
  if (const auto& coverage = stats.branches) {
    add(say("{reached} of the engines' {branches} branches are reached",
            coverage->branches - coverage->not_reached.size(), coverage->branches));
    for (const os::Frame& frame : coverage->not_reached)
      add(say("not reached: {place}", printable_line(frame.place_with_column())));
  } else if (stats.situations == 0 && stats.mutants == 0) {
    add(say(
        "a build with lockstep_cover would count the branches of the engines; see docs/corpus.md"));
  }
  return text;
}

/// Returns whether nothing is missing.
bool show_stats(const Context& context, const AnyGame& game, const fuzz::Corpus& corpus) {
  const fuzz::CorpusStats stats =
      fuzz::corpus_stats(game.input, fuzz::rules_of(game), corpus, context.jobs(),
                         context.progress_bar(say("{game}: counting", game.name)));
  for (const fuzz::BrokenCase& broken : corpus.broken) {
    context.console.warn(say("not counting the case {game}/{name}: {problem}", game.name,
                             broken.name, broken.problem));
  }
  context.console.write(context.options.json ? json_line(game, stats)
                                             : describe_stats(game, stats));
  return stats.is_complete();
}

ReplayResult replay(const Context& context, const AnyGame& game) {
  const Stopwatch stopwatch;
  const fuzz::Corpus corpus = corpus_to_inspect(context, game);
  ReplayResult result;
  for (const fuzz::Case& stored : corpus.cases) result.names.push_back(stored.name);
  for (const fuzz::BrokenCase& broken : corpus.broken) result.names.push_back(broken.name);
  result.failures = fuzz::replay_corpus(fuzz::rules_of(game), corpus, context.jobs(),
                                        context.progress_bar(say("{game}: replaying", game.name)));
  throw_if_interrupted();
  result.seconds = stopwatch.seconds();
  return result;
}

std::string describe_replay(const AnyGame& game, const ReplayResult& result, const Style& style) {
  std::string text;
  for (const fuzz::BrokenCase& failure : result.failures) {
    text += style.bad(game.name + "/" + printable_line(failure.name)) + ": " +
            printable_line(failure.problem) + '\n';
  }
  const std::string cases = count_cases(result.names.size());
  return text + game.name + ": " +
         (result.failures.empty() ? style.good(say("{cases} replayed, all right", cases))
                                  : style.bad(say("{cases} replayed, {failures} failed", cases,
                                                  result.failures.size()))) +
         '\n';
}

std::string describe_added(const std::string& file, const fuzz::Saved& saved) {
  const std::string from = printable_line(file);
  const std::string to = printable_line(saved.path.native());
  return (saved.is_new ? say("{file}: added as {path}", from, to)
                       : say("{file}: skipped, a duplicate of {path}", from, to)) +
         '\n';
}

}  // namespace

int corpus_replay(const Context& context) {
  const std::vector<const AnyGame*> games = context.chosen_games();
  context.require_named_corpus();
  warn_of_misplaced_cases(context);
  return with_junit(context, [&](std::vector<JunitSuite>& suites) {
    bool found = false;
    for (const AnyGame* game : games) {
      const ReplayResult result = replay(context, *game);
      found |= !result.failures.empty();
      context.console.write(context.options.json
                                ? json_line(*game, result)
                                : describe_replay(*game, result, context.console.style()));
      suites.push_back(suite_of(*game, result));
    }
    return found ? kFoundSomething : kAllAgreed;
  });
}

int corpus_add(const Context& context) {
  const AnyGame& game = context.game();
  std::vector<std::string> files = context.options.files;
  if (files.empty()) files.emplace_back("-");
  int status = kAllAgreed;
  const auto for_each = [&](const std::string& activity, const auto& items, const auto& job) {
    for (std::size_t i = 0; i < items.size(); ++i) try {
        throw_if_interrupted();
        context.console.progress(activity, i, items.size());
        job(items[i]);
      } catch (const Error& error) {
        context.console.warn(error.what());
        status = kCouldNotBeDone;
      }
  };
  // All are read first, so that nobody waits for the folder while we wait for a pipe.
  std::vector<fuzz::Case> cases;
  for_each(say("{game}: reading", game.name), files,
           [&](const std::string& file) { cases.push_back(read_case(game, file)); });
  if (cases.empty()) return status;
  fuzz::CorpusWriter writer(game, folder_of(context, game));
  for_each(say("{game}: adding", game.name), cases, [&](const fuzz::Case& given) {
    const fuzz::Saved saved =
        writer.save(given.board, fuzz::case_name_for(given.name), given.batch);
    context.console.write(context.options.json ? json_line(game, given.name, saved)
                                               : describe_added(given.name, saved));
  });
  return status;
}

int corpus_grow(const Context& context) {
  const std::uint64_t seed = context.seed();
  for (const AnyGame* game : context.chosen_games()) {
    const auto load = [&] {
      return context.options.no_shipped ? fuzz::load_corpus(*game, folder_of(context, *game))
                                        : fuzz::combined_corpus(*game, context.corpus_folder());
    };
    const auto keep = [&](std::span<const fuzz::Case> cases) {
      fuzz::CorpusWriter writer(*game, folder_of(context, *game));
      for (const fuzz::Case& found : cases) {
        const fs::path path = writer.save(found.board, found.name).path;
        if (!context.options.json)
          context.console.line(say("added {path}", printable_line(path.native())));
      }
      context.console.progress(say("{game}: searching", game->name));
    };
    const Deadline deadline(context.options.seconds.value_or(kDefaultGrowSeconds));
    fuzz::grow(game->input, fuzz::rules_of(*game), load().cases,
               {seed, context.jobs(), deadline, keep,
                context.progress_bar(say("{game}: searching", game->name))});
    throw_if_interrupted();
    if (!show_stats(context, *game, load())) {
      context.console.warn(
          say("the time for {game} ran out; another run goes on from here", game->name));
    }
  }
  return kAllAgreed;
}

int corpus_minimize(const Context& context) {
  context.require_named_corpus();
  for (const AnyGame* game : context.chosen_games()) {
    const fs::path folder = folder_of(context, *game);
    const fuzz::OnProgress on_progress =
        context.progress_bar(say("{game}: minimizing", game->name));
    const std::vector<std::string> names =
        fuzz::redundant_cases(game->input, fuzz::rules_of(*game), fuzz::load_corpus(*game, folder),
                              context.jobs(), on_progress);
    if (!names.empty()) {
      fuzz::CorpusWriter writer(*game, folder);
      for (const std::string& name : names) {
        throw_if_interrupted();
        writer.remove(name);
        if (!context.options.json)
          context.console.line(say("dropped {game}/{name}", game->name, printable_line(name)));
      }
    }
    show_stats(context, *game, fuzz::load_corpus(*game, folder));
  }
  return kAllAgreed;
}

int corpus_stats(const Context& context) {
  bool is_complete = true;
  for (const AnyGame* game : context.chosen_games()) {
    is_complete &= show_stats(context, *game, corpus_to_inspect(context, *game));
  }
  return is_complete || !context.options.require_all ? kAllAgreed : kFoundSomething;
}

}  // namespace lockstep::cli
