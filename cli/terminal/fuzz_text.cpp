#include "cli/terminal/fuzz_text.h"

#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "cli/terminal/drawing/drawer.h"
#include "cli/terminal/stats_text.h"
#include "fuzz/game/names.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::cli {
namespace {

std::string describe_pace(const FuzzResult& result) {
  const fuzz::CampaignReport& report = result.report;
  const auto rate = static_cast<double>(report.boards + report.corpus_boards) / report.seconds;
  std::string pace = say("{turns}, {seconds:.1f} s, {boards} a second", count_turns(report.turns),
                         report.seconds, count_boards(static_cast<std::uint64_t>(rate)));
  if (result.shards == 0) return pace;
  return counted(result.shards, "{count} shard", "{count} shards") + ", " + pace;
}

/// Two digits of an estimate are plenty.
std::string about(double boards) {
  if (boards >= 1e15) return say("{count:.0e} boards", boards);
  auto count = static_cast<std::uint64_t>(std::llround(boards));
  std::uint64_t unit = 1;
  while (count / unit >= 100) unit *= 10;
  count = (count + unit / 2) / unit * unit;
  return count_boards(count);
}

std::string describe_proof(const AnyEngine& engine, const FuzzResult& result, const Style& style) {
  const fuzz::Reach& reach = result.report.reach;
  const fuzz::Reach::Step proven =
      reach.finished.empty() ? fuzz::Reach::Step() : reach.finished.back();
  const std::string boards = count_boards(proven.boards);
  const std::string headline =
      proven.boards == 0
          ? say("{engine} agrees with the reference on {boards}, which are too few to prove "
                "anything",
                fuzz::title_of_engine(engine.name), count_boards(result.report.boards))
      : result.is_one_shard
          ? say("this shard's {boards} with {bounds} agree", boards, proven.bounds)
      : reach.is_everything ? say("all {boards} that there are agree", boards)
                            : say("all {boards} with {bounds} agree", boards, proven.bounds);
  std::string text = fmt::format("{} ({})\n", style.good(headline), describe_pace(result));
  const std::string played = count_boards(result.report.boards);
  if (!reach.next.empty() && reach.boards_of_next > static_cast<double>(result.report.boards)) {
    text +=
        say("It stopped after {played}, short of all with {bounds}, which are estimated at {all}.",
            played, reach.next, about(reach.boards_of_next)) +
        '\n';
  } else if (!reach.next.empty()) {
    text +=
        say("It stopped after {played}, short of all with {bounds}.", played, reach.next) + '\n';
  }
  return reach.centre.empty() ? text : text + '\n' + reach.centre + '\n';
}

std::string describe_agreement(const AnyEngine& engine, const FuzzResult& result,
                               const Style& style) {
  const fuzz::CampaignReport& report = result.report;
  if (!result.has_passed()) {
    std::string text = style.bad(why_no_pass(result)) + '\n';
    for (const std::string& complaint : result.complaints)
      text += "  " + printable_line(complaint) + '\n';
    if (result.complaints.empty()) return text;
    return text + say("docs/fuzzing.md has remedies, and --no-health-check lets it pass.") + '\n';
  }
  if (report.search == fuzz::Search::exhaustive) return describe_proof(engine, result, style);
  const std::string boards =
      report.search == fuzz::Search::guided
          ? counted(report.boards, "{count} guided board", "{count} guided boards")
          : count_boards(report.boards);
  std::string text = fmt::format(
      "{} ({})\n",
      style.good(say("{engine} agrees with the reference on {boards} and {corpus} from the corpus",
                     fuzz::title_of_engine(engine.name), boards, report.corpus_boards)),
      describe_pace(result));
  if (report.cases_skipped == 0) return text;
  return text +
         counted(report.cases_skipped, "There was no time for {count} case of the corpus.",
                 "There was no time for {count} cases of the corpus.") +
         '\n';
}

std::string describe_disagreement(const AnyGame& game, const AnyEngine& engine,
                                  const FuzzResult& result, const Style& style) {
  const fuzz::CampaignReport& report = result.report;
  const fuzz::Finding& finding = report.finding.value();
  const fuzz::Disagreement& found = finding.disagreement;
  const std::string boards = count_boards(report.boards + report.corpus_boards);
  const std::string headline = !found.symptom.empty()
                                   ? say("a sanitizer reports a fault after {boards}", boards)
                               : found.kind == fuzz::Disagreement::Kind::game_died
                                   ? say("{problem}, after {boards}", found.difference, boards)
                                   : say("{engine} disagrees with the reference after {boards}",
                                         fuzz::title_of_engine(engine.name), boards);
  std::string text =
      fmt::format("{} ({})\n\n{}", style.bad(headline), say("{seconds:.1f} s", report.seconds),
                  describe_finding(game, engine, finding, style));
  if (result.is_mutant && finding.answer && !found.is_fatal()) {
    text += say("The reference answers {expected}, and the mutant {actual}.",
                on_one_line(*finding.answer),
                on_one_line(fuzz::play_out(engine, finding.board).answer)) +
            '\n';
  }
  if (!result.saved.empty()) text += say("Saved as {path}", printable_line(result.saved)) + '\n';
  for (const std::string& path : result.also_saved)
    text += say("Another shard's finding is saved as {path}", printable_line(path)) + '\n';
  return text;
}

std::string describe_scenes(const AnyGame& game, const AnyEngine& engine, const Scene& expected,
                            const Scene& actual, const Style& style) {
  Drawer drawer(style);
  const std::string drawn =
      fuzz::look_alike(expected, actual)
          ? drawer.draw(expected)
          : drawer.draw_both({fuzz::title_of_engine(fuzz::rules_of(game).reference.name), expected},
                             {fuzz::title_of_engine(engine.name), actual});
  const std::string key = drawer.take_key();
  return drawn + (key.empty() ? "\n" : "\n  " + style.faint(key) + "\n\n");
}

}  // namespace

std::string why_no_pass(const FuzzResult& result) {
  const std::string boards = count_boards(result.report.boards);
  const std::uint64_t corpus = result.report.corpus_boards;
  if (!result.lost.empty()) {
    return say(
        "the engines agree on {boards} and {corpus} from the corpus, but {lost} of {shards} "
        "shards did not finish, so this is no pass",
        boards, corpus, result.lost.size(), result.shards);
  }
  if (!result.complaints.empty())
    return say("the engines agree on {boards}, but those test too little, so this is no pass",
               boards);
  return say("interrupted after {boards} and {corpus} from the corpus, so this is no pass", boards,
             corpus);
}

std::string describe_loss(const LostShard& shard) {
  return say("Shard {shard} did not finish: {problem}", shard.number, shard.problem) + "\n  " +
         say("Play it with: {command}", shard.repeat) + '\n';
}

std::string describe_fuzz(const AnyGame& game, const AnyEngine& engine, const FuzzResult& result,
                          const Style& style) {
  std::string text = game.name + ": " +
                     (result.report.finding ? describe_disagreement(game, engine, result, style)
                                            : describe_agreement(engine, result, style));
  for (const LostShard& shard : result.lost) text += describe_loss(shard);
  if (result.stats) text += '\n' + describe_stats(*result.stats, style) + '\n';
  text += style.faint(say("Repeat with: {command}", result.repeat)) + '\n';
  if (!result.debug.empty()) text += style.faint(say("Debug with: {command}", result.debug)) + '\n';
  return text;
}

std::string describe_free_values(const std::string& hidden, const Style& style) {
  if (hidden.empty()) return "";
  return style.strong(say("What matters (it still fails if any one _ is changed):")) + '\n' +
         printable(hidden);
}

std::string describe_agreement_briefly(const AnyGame& game, std::size_t name_width,
                                       const fuzz::CampaignReport& report, const Style& style) {
  return fmt::format("{:{}} {} ({})\n", game.name + ':', name_width + 1,
                     style.good(say("the engines agree on {boards} and {corpus} from the corpus",
                                    count_boards(report.boards), report.corpus_boards)),
                     count_turns(report.turns));
}

std::string describe_finding(const AnyGame& game, const AnyEngine& engine,
                             const fuzz::Finding& finding, const Style& style) {
  const fuzz::Disagreement& found = finding.disagreement;
  std::string text = game.input.write(finding.board) + '\n';
  text += style.strong(found.turn > 0 ? say("Turn {turn}", found.turn) : say("Outside any turn"));
  text += ": " + found.difference + "\n\n";
  if (found.expected && found.actual)
    text += describe_scenes(game, engine, *found.expected, *found.actual, style);
  for (const std::string_view line : lines_of(found.report)) text += fmt::format("  | {}\n", line);
  if (!found.report.empty()) text += '\n';
  if (!finding.free_values.empty()) text += describe_free_values(finding.free_values, style) + '\n';
  if (found.is_stuck) {
    text += say("If it is only slow, give it more than {seconds:g} s for a turn with --patience.",
                fuzz::rules_of(game).patience) +
            '\n';
  }
  if (!finding.batch.empty()) {
    text += say("It takes a batch of {boards} to show this: played alone, the board is right.",
                count_boards(finding.batch.size())) +
            '\n';
  } else if (!finding.repeats) {
    text += say("This did not happen again in a new process, so the board is not shrunk.") + '\n';
  }
  if (!finding.batch.empty() || !finding.repeats) {
    text += say("Look for something that is carried over from other boards, such as a stale buffer "
                "or lane.") +
            '\n';
  }
  if (!finding.cut_short.empty()) {
    text += say("The shrinking stopped early, so there may be a smaller board: {reason}.",
                finding.cut_short) +
            '\n';
  }
  return text;
}

}  // namespace lockstep::cli
