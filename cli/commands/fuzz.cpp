#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/findings.h"
#include "cli/json.h"

namespace lockstep::cli {
namespace {

constexpr double kDefaultSeconds = 2;

std::string repeat_command(const Context& context, const AnyGame& game, std::uint64_t seed,
                           const fuzz::CampaignReport& report) {
  const Options& options = context.options;
  std::vector<std::string> words{context.program,
                                 "fuzz",
                                 game.name,
                                 "--seed",
                                 std::to_string(seed),
                                 "--cases",
                                 std::to_string(report.cases_to_repeat)};
  if (options.mutant) words.insert(words.end(), {"--mutant", *options.mutant});
  if (const auto& shard = options.shard) {
    words.insert(words.end(),
                 {"--shard", fmt::format("{}/{}", shard->remainder + 1, shard->count)});
  }
  if (options.corpus) words.insert(words.end(), {"--corpus", *options.corpus});
  if (options.no_corpus) words.emplace_back("--no-corpus");
  return shell_command(words);
}

/// Returns the path of the board. The finding is shown even if it cannot be saved.
std::string save(const Context& context, const AnyGame& game, const AnyEngine& engine,
                 const fuzz::Finding& finding) {
  if (context.options.mutant && !context.options.corpus) return "";
  // A case needs the reference's answer.
  if (finding.disagreement.kind == fuzz::Disagreement::Kind::reference_died) return "";
  std::string why_not_there;
  std::string path;
  try {
    path =
        fuzz::save_finding(game, finding.board, engine.name, context.corpus_folder(), why_not_there)
            .path;
  } catch (const std::runtime_error& error) {
    context.console.warn(fmt::format("the board was not saved: {}", error.what()));
  }
  if (!path.empty() && !why_not_there.empty()) {
    context.console.warn(fmt::format("{}; the board is in {} instead", why_not_there, path));
  }
  return path;
}

void show(const Context& context, const AnyGame& game, const AnyEngine& engine,
          const FuzzResult& result) {
  Console& console = context.console;
  const fuzz::CampaignReport& report = result.report;
  const std::uint64_t boards = report.boards + report.corpus_boards;
  if (!report.finding) {
    console.line(
        "{}: {} on {} and {} from the corpus ({}, {:.1f} s, {} a second)", game.name,
        console.style().good(engine.name + " agrees with the reference"),
        counted(report.boards, "board"), report.corpus_boards, counted(report.turns, "turn"),
        report.seconds,
        counted(static_cast<std::uint64_t>(static_cast<double>(boards) / report.seconds), "board"));
  } else {
    console.line("{}: {} after {} ({:.1f} s)\n", game.name,
                 console.style().bad(engine.name + " disagrees with the reference"),
                 counted(boards, "board"), report.seconds);
    console.write(describe_finding(game, engine, *report.finding, console.style()));
    if (context.options.mutant) {
      console.line("The reference answers {}, and the mutant {}.",
                   fuzz::right_answer(game, report.finding->board),
                   fuzz::play_out(engine, report.finding->board).answer);
    }
    if (!result.saved.empty()) console.line("Saved as {}", printable_line(result.saved));
  }
  console.line("{}", console.style().faint("Repeat with: " + result.repeat));
}

bool fuzz_game(const Context& context, const AnyGame& game, const AnyEngine& engine,
               std::uint64_t seed) {
  const Options& options = context.options;
  const fuzz::Campaign campaign{
      .seed = seed,
      .cases = options.cases,
      .seconds = options.cases ? options.seconds : options.seconds.value_or(kDefaultSeconds),
      .jobs = context.jobs(),
      .shard = options.shard.value_or(fuzz::Shard()),
      .corpus = options.no_corpus ? std::vector<AnyBoard>() : context.corpus_boards(game),
      .is_mutant = options.mutant.has_value(),
      .on_progress = [&](std::uint64_t boards) {
        context.console.progress(fmt::format("{}: {}", game.name, counted(boards, "board")));
      }};
  FuzzResult result{seed, fuzz::run_campaign(game, engine, campaign), "", ""};
  result.repeat = repeat_command(context, game, seed, result.report);
  if (result.report.finding) result.saved = save(context, game, engine, *result.report.finding);
  if (options.json) {
    context.console.write(json_line(game, result));
  } else {
    show(context, game, engine, result);
  }
  return result.report.finding.has_value();
}

/// With no game named, a mutant is tried in each game that has it.
std::vector<std::pair<const AnyGame*, AnyEngine>> contenders(const Context& context) {
  std::vector<std::pair<const AnyGame*, AnyEngine>> found;
  std::optional<Error> first_error;
  for (const AnyGame* game : context.chosen_games()) {
    try {
      found.emplace_back(game, context.engine(*game));
    } catch (const Error& error) {
      if (!context.options.games.empty()) throw;
      if (!first_error) first_error = error;
    }
  }
  if (found.empty() && first_error) throw Error(*first_error);
  return found;
}

}  // namespace

int fuzz_games(const Context& context) {
  const std::uint64_t seed = context.seed();
  bool found = false;
  for (const auto& [game, engine] : contenders(context)) {
    found |= fuzz_game(context, *game, engine, seed);
    throw_if_interrupted();
  }
  return found ? kFoundSomething : kAllAgreed;
}

}  // namespace lockstep::cli
