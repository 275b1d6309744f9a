#include "cli/verdicts.h"

#include <algorithm>

#include "base/text.h"
#include "cli/story.h"

namespace lockstep::cli {
namespace {

using check::Diagnosis;
using check::Verdict;

std::string indent(std::string_view text, std::string_view by) {
  std::string result;
  for (const std::string_view line : lines_of(text)) result += fmt::format("{}{}\n", by, line);
  return result;
}

/// Carets under the values of `actual` that are not the expected ones.
std::string carets_under(std::string_view actual, std::string_view expected) {
  const std::vector<std::string_view> right = tokens_of(expected);
  std::string carets;
  std::size_t index = 0;
  for (const std::string_view token : tokens_of(actual)) {
    const bool differs = index >= right.size() || right[index] != token;
    carets.append(token.size(), differs ? '^' : ' ') += ' ';
    ++index;
  }
  if (index < right.size()) carets += '^';
  return carets.substr(0, carets.find_last_not_of(' ') + 1);
}

std::string describe_answers(const check::Finding& finding, Verdict verdict, const Style& style) {
  std::string text = fmt::format("Right answer:  {}\n", finding.expected);
  const std::string actual = printable(finding.actual);
  if (lines_of(actual).size() > 1) return text + "Your output:\n" + indent(actual, "  | ");
  const std::string answer = single_spaced(actual);
  if (answer.empty()) {
    return verdict == Verdict::wrong_answer ? text + "Your answer:   (nothing)\n" : text;
  }
  text += fmt::format("Your answer:   {}\n", answer);
  const std::string carets = carets_under(answer, finding.expected);
  return carets.empty() ? text : text + fmt::format("               {}\n", style.bad(carets));
}

void describe_matches(const AnyGame& game, const Diagnosis& diagnosis,
                      std::vector<std::string>& lines) {
  lines.push_back(
      fmt::format("On all {} tried for this, {} of them failing, your program answers as if:",
                  counted(diagnosis.boards, "board"), diagnosis.failures));
  for (const check::Match& match : diagnosis.matches) {
    if (&match != &diagnosis.matches.front()) {
      lines.emplace_back("or, since no board told them apart, as if:");
    }
    for (const std::size_t index : match) {
      const Topic& mutant = game.mutants[index];
      lines.push_back(fmt::format("  {} (rule: {}; mistake: {})", mutant.description, mutant.rule,
                                  mutant.name));
    }
  }
}

const char* heading_for(const Diagnosis& diagnosis) {
  if (diagnosis.has_several_faults) {
    return "No single rule explains this. The failures fall into groups:";
  }
  const check::Suspect& best = diagnosis.suspects.front();
  if (best.is_common() && best.failed_with * 10 < best.with * 9) {
    return "No single rule explains this. These are only weak leads, since most games have them:";
  }
  return "No known mistake matches exactly. These are leads, not proof, with the likeliest first:";
}

void describe_suspects(const AnyGame& game, const Diagnosis& diagnosis, Verdict verdict,
                       std::vector<std::string>& lines) {
  lines.emplace_back(heading_for(diagnosis));
  for (const check::Suspect& suspect : diagnosis.suspects) {
    const Topic& situation = game.situations[suspect.situation];
    lines.push_back(fmt::format("  {} on {} of {} where {}, and on {} of {}. (rule: {})",
                                verdict == Verdict::wrong_answer ? "Wrong" : "Fails",
                                suspect.failed_with, counted(suspect.with, "board"),
                                situation.description, suspect.failed_without,
                                counted(suspect.without, "other"), situation.rule));
    if (suspect.turn > 0) {
      lines.push_back(
          fmt::format("    On the board shown, that happens in turn {}.", suspect.turn));
    }
  }
}

std::string describe_finding(const AnyGame& game, const CheckResult& result, const Style& style) {
  const check::Finding& finding = result.report.finding.value();
  std::string text = fmt::format("\n{}\n{}\n{}", style.strong("Input:"), game.write(finding.board),
                                 describe_answers(finding, result.report.verdict, style));
  if (const std::vector<std::string> diagnosis = describe_diagnosis(game, result);
      !diagnosis.empty()) {
    text += fmt::format("\n{}\n{}\n", style.strong("Diagnosis:"), joined(diagnosis, "\n"));
  }
  if (finding.diagnosis && result.story) {
    const std::string story = tell_briefly(*result.story, turn_of_interest(result), style);
    if (!story.empty()) text += fmt::format("\n{}\n{}", style.strong("By the rules:"), story);
  }
  return text + '\n';
}

}  // namespace

std::string describe_check(const AnyGame& game, const CheckResult& result, const Style& style) {
  const check::Report& report = result.report;
  const std::string_view verdict = to_string(report.verdict);
  std::string text =
      fmt::format("{}: {}\n", printable_line(result.solution),
                  report.verdict == Verdict::agrees ? style.good(verdict) : style.bad(verdict));
  text += indent(printable(report.detail), "  ");
  for (const std::string& note : report.notes) text += fmt::format("Note: {}\n", printable(note));
  if (report.finding) text += describe_finding(game, result, style);
  if (report.verdict == Verdict::compile_error) return text;
  text += describe_effort(game, report) + '\n';
  if (!result.saved.empty()) text += fmt::format("Saved as {}\n", printable_line(result.saved));
  if (!result.page.empty()) text += fmt::format("The page is {}\n", printable_line(result.page));
  return text + style.faint("Repeat with: " + result.repeat) + '\n';
}

std::string describe_effort(const AnyGame& game, const check::Report& report) {
  std::string text = "Tried " + counted(report.boards, "board");
  if (report.sanitized_boards > 0) {
    text += fmt::format(" ({} also under sanitizers)", report.sanitized_boards);
  }
  if (!game.situations.empty()) {
    text += fmt::format(", with {} of {} situations,", report.situations, game.situations.size());
  }
  text += fmt::format(" in {:.1f} s.", report.seconds);
  return report.finding ? text : text + " That is evidence, not proof.";
}

std::vector<std::string> describe_diagnosis(const AnyGame& game, const CheckResult& result) {
  if (!result.report.finding || !result.report.finding->diagnosis) return {};
  const Diagnosis& diagnosis = *result.report.finding->diagnosis;
  std::vector<std::string> lines;
  if (!diagnosis.matches.empty() && result.story) {
    describe_matches(game, diagnosis, lines);
    for (std::string& line : describe_parting(*result.story)) lines.push_back(std::move(line));
    return lines;
  }
  if (!diagnosis.suspects.empty()) {
    describe_suspects(game, diagnosis, result.report.verdict, lines);
  } else {
    lines.push_back(
        fmt::format("No single rule explains this: it fails on {} of {} tried for this.",
                    diagnosis.failures, counted(diagnosis.boards, "board")));
    if (diagnosis.failures * 10 > diagnosis.boards * 9) {
      lines.emplace_back(
          "That is nearly all: is this the right game, and is the input read rightly?");
    }
  }
  if (diagnosis.first_wrong_turn) {
    lines.push_back(
        fmt::format("Stopped after each turn, the board shown first goes wrong in turn {}.",
                    *diagnosis.first_wrong_turn));
  }
  return lines;
}

std::optional<int> turn_of_interest(const CheckResult& result) {
  if (result.story && result.story->parting) return result.story->parting->turn;
  if (!result.report.finding || !result.report.finding->diagnosis) return std::nullopt;
  const Diagnosis& diagnosis = *result.report.finding->diagnosis;
  for (const check::Suspect& suspect : diagnosis.suspects) {
    if (suspect.turn > 0) return suspect.turn;
  }
  return diagnosis.first_wrong_turn;
}

}  // namespace lockstep::cli
