#include "cli/terminal/fuzz_text.h"

#include <fmt/format.h>

#include "base/text.h"
#include "cli/terminal/drawing.h"
#include "fuzz/game/names.h"

namespace lockstep::cli {
namespace {

std::string describe_agreement(const AnyEngine& engine, const fuzz::CampaignReport& report,
                               const Style& style) {
  if (report.is_interrupted) return style.bad(describe_interruption(report)) + '\n';
  const auto rate = static_cast<double>(report.boards + report.corpus_boards) / report.seconds;
  std::string text = fmt::format(
      "{} ({})\n",
      style.good(say("{engine} agrees with the reference on {boards} and {corpus} from the corpus",
                     fuzz::title_of_engine(engine.name), count_boards(report.boards),
                     report.corpus_boards)),
      say("{turns}, {seconds:.1f} s, {boards} a second", count_turns(report.turns), report.seconds,
          count_boards(static_cast<std::uint64_t>(rate))));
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
  const std::string boards = count_boards(report.boards + report.corpus_boards);
  const std::string headline =
      finding.disagreement.kind == fuzz::Disagreement::Kind::game_died
          ? say("{problem}, after {boards}", finding.disagreement.difference, boards)
          : say("{engine} disagrees with the reference after {boards}",
                fuzz::title_of_engine(engine.name), boards);
  std::string text =
      fmt::format("{} ({})\n\n{}", style.bad(headline), say("{seconds:.1f} s", report.seconds),
                  describe_finding(game, engine, finding, style));
  if (result.is_mutant && finding.has_answer) {
    text += say("The reference answers {expected}, and the mutant {actual}.",
                on_one_line(game.oracle.answer(finding.board)),
                on_one_line(fuzz::play_out(engine, finding.board).answer)) +
            '\n';
  }
  if (!result.saved.empty()) text += say("Saved as {path}", printable_line(result.saved)) + '\n';
  return text;
}

}  // namespace

std::string describe_interruption(const fuzz::CampaignReport& report) {
  return say("interrupted after {boards} and {corpus} from the corpus, so this is no pass",
             count_boards(report.boards), report.corpus_boards);
}

std::string describe_fuzz(const AnyGame& game, const AnyEngine& engine, const FuzzResult& result,
                          const Style& style) {
  return fmt::format("{}: {}{}\n", game.name,
                     result.report.finding ? describe_disagreement(game, engine, result, style)
                                           : describe_agreement(engine, result.report, style),
                     style.faint(say("Repeat with: {command}", result.repeat)));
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
  if (found.expected && found.actual) {
    Drawer drawer(style);
    text += drawer.draw_both(
        {fuzz::title_of_engine(fuzz::rules_of(game).reference.name), *found.expected},
        {fuzz::title_of_engine(engine.name), *found.actual});
    text += "\n  " + style.faint(drawer.key()) + "\n\n";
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
