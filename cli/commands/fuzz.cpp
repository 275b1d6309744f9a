#include <fmt/format.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/json/json.h"
#include "cli/terminal/fuzz_text.h"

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
    context.console.warn(say("the board was not saved: {reason}", error.what()));
  }
  if (!path.empty() && !why_not_there.empty()) {
    context.console.warn(say("{problem}; the board is in {path} instead", why_not_there, path));
  }
  return path;
}

void show(const Context& context, const AnyGame& game, const AnyEngine& engine,
          const FuzzResult& result) {
  Console& console = context.console;
  const fuzz::CampaignReport& report = result.report;
  const std::uint64_t boards = report.boards + report.corpus_boards;
  const Style& style = console.style();
  if (!report.finding) {
    const auto rate = static_cast<std::uint64_t>(static_cast<double>(boards) / report.seconds);
    console.line(fmt::format(
        "{}: {} ({})", game.name,
        style.good(
            say("{engine} agrees with the reference on {boards} and {corpus} from the corpus",
                engine.name, count_boards(report.boards), report.corpus_boards)),
        say("{turns}, {seconds:.1f} s, {boards} a second", count_turns(report.turns),
            report.seconds, count_boards(rate))));
  } else {
    console.line(fmt::format("{}: {} ({})\n", game.name,
                             style.bad(say("{engine} disagrees with the reference after {boards}",
                                           engine.name, count_boards(boards))),
                             say("{seconds:.1f} s", report.seconds)));
    console.write(describe_finding(game, engine, *report.finding, style));
    if (context.options.mutant) {
      console.line(say("The reference answers {expected}, and the mutant {actual}.",
                       on_one_line(fuzz::right_answer(game, report.finding->board)),
                       on_one_line(fuzz::play_out(engine, report.finding->board).answer)));
    }
    if (!result.saved.empty()) console.line(say("Saved as {path}", printable_line(result.saved)));
  }
  console.line(style.faint(say("Repeat with: {command}", result.repeat)));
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
        context.console.progress(game.name + ": " + count_boards(boards));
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
std::vector<std::pair<const AnyGame*, AnyEngine>> engines_to_fuzz(const Context& context) {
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
  for (const auto& [game, engine] : engines_to_fuzz(context)) {
    found |= fuzz_game(context, *game, engine, seed);
    throw_if_interrupted();
  }
  return found ? kFoundSomething : kAllAgreed;
}

}  // namespace lockstep::cli
