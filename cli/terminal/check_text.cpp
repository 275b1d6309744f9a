#include "cli/terminal/check_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "cli/terminal/trace_text.h"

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
    carets.append(width_of(token), differs ? '^' : ' ') += ' ';
    ++index;
  }
  if (index < right.size()) carets += '^';
  return carets.substr(0, carets.find_last_not_of(' ') + 1);
}

std::string describe_answers(const check::Finding& finding, Verdict verdict, const Style& style) {
  const std::string right = say("Right answer:");
  const std::string yours = say("Your answer:");
  const std::size_t width = std::max(width_of(right), width_of(yours)) + 2;
  const auto row = [&](std::string_view title, std::string_view value) {
    return fmt::format("{:{}}{}\n", title, width, value);
  };
  const bool has_lines = contains(finding.expected, "\n");
  std::string text =
      has_lines ? right + '\n' + indent(finding.expected, "  | ") : row(right, finding.expected);
  const std::string actual = printable(finding.actual);
  const std::string answer = single_spaced(actual);
  if (answer.empty()) {
    return verdict == Verdict::wrong_answer ? text + row(yours, say("(nothing)")) : text;
  }
  if (has_lines || lines_of(actual).size() > 1) {
    return text + say("Your output:") + '\n' + indent(actual, "  | ");
  }
  text += row(yours, answer);
  const std::string carets = carets_under(answer, finding.expected);
  return carets.empty() ? text : text + row("", style.bad(carets));
}

void describe_matches(const AnyGame& game, const Diagnosis& diagnosis,
                      std::vector<std::string>& lines) {
  lines.push_back(
      say("On all {boards} tried for this, {failures} of them failing, your program answers as if:",
          count_boards(diagnosis.boards), diagnosis.failures));
  for (const check::Match& match : diagnosis.matches) {
    if (&match != &diagnosis.matches.front()) {
      lines.push_back(say("or, since no board told them apart, as if:"));
    }
    for (const std::size_t index : match) {
      const Label& mutant = game.mutants[index];
      lines.push_back("  " + say("{description} (rule: {rule}; mistake: {mutant})",
                                 mutant.description, mutant.rule, mutant.name));
    }
  }
}

std::string heading_for(const Diagnosis& diagnosis) {
  if (diagnosis.has_several_faults) {
    return say("No single rule explains this. The failures fall into groups:");
  }
  const check::Suspect& best = diagnosis.suspects.front();
  if (best.is_common() && best.failed_with * 10 < best.with * 9) {
    return say(
        "No single rule explains this. These are only weak leads, since most games have them:");
  }
  return say(
      "No known mistake matches exactly. These are leads, not proof, with the likeliest first:");
}

void describe_suspects(const AnyGame& game, const Diagnosis& diagnosis, Verdict verdict,
                       std::vector<std::string>& lines) {
  constexpr Pattern<6> kWrong =
      "Wrong on {failed} of {boards} where {situation}, and on {failed_without} of {others}. "
      "(rule: {rule})";
  constexpr Pattern<6> kFails =
      "Fails on {failed} of {boards} where {situation}, and on {failed_without} of {others}. "
      "(rule: {rule})";
  lines.push_back(heading_for(diagnosis));
  for (const check::Suspect& suspect : diagnosis.suspects) {
    const Label& situation = game.situations[suspect.situation];
    lines.push_back(
        "  " + say(verdict == Verdict::wrong_answer ? kWrong : kFails, suspect.failed_with,
                   count_boards(suspect.with), situation.description, suspect.failed_without,
                   counted(suspect.without, "{count} other", "{count} others"), situation.rule));
    if (suspect.turn > 0) {
      lines.push_back("    " +
                      say("On the board shown, that happens in turn {turn}.", suspect.turn));
    }
  }
}

std::string describe_finding(const AnyGame& game, const CheckResult& result, const Style& style) {
  const check::Finding& finding = result.report.finding.value();
  std::string text =
      fmt::format("\n{}\n{}\n{}", style.strong(say("Input:")), game.write(finding.board),
                  describe_answers(finding, result.report.verdict, style));
  if (const std::vector<std::string> diagnosis = describe_diagnosis(game, result);
      !diagnosis.empty()) {
    text += fmt::format("\n{}\n{}\n", style.strong(say("Diagnosis:")), joined(diagnosis, "\n"));
  }
  if (finding.diagnosis && result.trace) {
    const std::string trace = tell_briefly(*result.trace, turn_of_interest(result), style);
    if (!trace.empty()) text += fmt::format("\n{}\n{}", style.strong(say("By the rules:")), trace);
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
  for (const std::string& note : report.notes) text += say("Note: {note}", printable(note)) + '\n';
  if (report.finding) text += describe_finding(game, result, style);
  if (report.verdict == Verdict::compile_error) return text;
  text += describe_effort(game, report) + '\n';
  if (!result.saved.empty()) text += say("Saved as {path}", printable_line(result.saved)) + '\n';
  if (!result.page.empty()) text += say("The page is {path}", printable_line(result.page)) + '\n';
  return text + style.faint(say("Repeat with: {command}", result.repeat)) + '\n';
}

std::string describe_effort(const AnyGame& game, const check::Report& report) {
  const std::string boards = count_boards(report.boards);
  std::vector<std::string> sentences{
      game.situations.empty()
          ? say("Tried {boards} in {seconds:.1f} s.", boards, report.seconds)
          : say("Tried {boards}, with {seen} of {situations} situations, in {seconds:.1f} s.",
                boards, report.situations, game.situations.size(), report.seconds)};
  if (report.sanitized_boards > 0) {
    sentences.push_back(
        say("The build with sanitizers ran {boards}.", count_boards(report.sanitized_boards)));
  }
  if (!report.finding) sentences.push_back(say("That is evidence, not proof."));
  return joined(sentences, " ");
}

std::vector<std::string> describe_diagnosis(const AnyGame& game, const CheckResult& result) {
  if (!result.report.finding || !result.report.finding->diagnosis) return {};
  const Diagnosis& diagnosis = *result.report.finding->diagnosis;
  std::vector<std::string> lines;
  if (!diagnosis.matches.empty() && result.trace) {
    describe_matches(game, diagnosis, lines);
    for (std::string& line : describe_divergence(*result.trace)) lines.push_back(std::move(line));
    return lines;
  }
  if (!diagnosis.suspects.empty()) {
    describe_suspects(game, diagnosis, result.report.verdict, lines);
  } else {
    lines.push_back(
        say("No single rule explains this: it fails on {failures} of {boards} tried for this.",
            diagnosis.failures, count_boards(diagnosis.boards)));
    if (diagnosis.failures * 10 > diagnosis.boards * 9) {
      lines.push_back(
          say("That is nearly all: is this the right game, and is the input read rightly?"));
    }
  }
  if (diagnosis.first_wrong_turn) {
    lines.push_back(say("Stopped after each turn, the board shown first goes wrong in turn {turn}.",
                        *diagnosis.first_wrong_turn));
  }
  return lines;
}

std::optional<int> turn_of_interest(const CheckResult& result) {
  if (result.trace && result.trace->divergence) return result.trace->divergence->turn;
  if (!result.report.finding || !result.report.finding->diagnosis) return std::nullopt;
  const Diagnosis& diagnosis = *result.report.finding->diagnosis;
  for (const check::Suspect& suspect : diagnosis.suspects) {
    if (suspect.turn > 0) return suspect.turn;
  }
  return diagnosis.first_wrong_turn;
}

}  // namespace lockstep::cli
