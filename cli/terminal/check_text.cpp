#include "cli/terminal/check_text.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "check/judge/difference.h"
#include "check/judge/failure_text.h"
#include "cli/terminal/diagnosis_text.h"
#include "cli/terminal/fuzz_text.h"
#include "cli/terminal/table.h"
#include "cli/terminal/trace_text.h"

namespace lockstep::cli {
namespace {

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

std::string both_ends_of(std::string_view text) { return check::excerpt(text, 12, 3) + '\n'; }

std::string describe_answer_lines(const std::string& answer, std::size_t missed_line) {
  if (lines_of(answer).size() <= kMostLinesOfData) return indent(answer, "  | ");
  return indent(check::excerpt_around(answer, missed_line), "  | ") +
         say("--json gives all of this answer.") + '\n';
}

std::string describe_input(const CheckResult& result) {
  const check::Report& report = result.report;
  const std::string& input = report.shown().value().input;
  if (!result.input_file.empty()) {
    return printable(both_ends_of(input)) +
           say("The whole input is in {path}", printable_line(result.input_file)) + '\n';
  }
  // Nobody follows a board that was made to be slow, and the repeat names a file that has it.
  const bool is_cut = report.tried.is_from_timing && report.verdict == Verdict::timeout;
  return printable(is_cut ? both_ends_of(input) : input);
}

std::string describe_answers(const check::Report& report, const Style& style) {
  const check::ShownRun& finding = report.shown().value();
  const Verdict verdict = report.verdict;
  const std::string expected = printable(finding.expected);
  const std::string right = title_of_answer(report) + ':';
  const std::string yours = say("Your answer:");
  const std::size_t width = std::max(width_of(right), width_of(yours)) + 2;
  const auto row = [&](std::string_view title, std::string_view value) {
    return fmt::format("{:{}}{}\n", title, width, value);
  };
  const bool has_lines = contains(expected, "\n");
  std::string text = has_lines ? right + '\n' + describe_answer_lines(expected, finding.missed_line)
                               : row(right, expected.empty() ? say("(nothing)") : expected);
  const std::string actual = printable(finding.actual);
  const std::string answer = single_spaced(actual);
  if (answer.empty()) {
    return verdict == Verdict::wrong_answer || verdict == Verdict::differs
               ? text + row(yours, say("(nothing)"))
               : text;
  }
  if (has_lines || lines_of(actual).size() > 1) {
    return text + say("Your output:") + '\n' + indent(actual, "  | ");
  }
  text += row(yours, answer);
  const std::string carets = carets_under(answer, expected);
  return carets.empty() ? text : text + row("", style.bad(carets));
}

std::string section(const std::string& title, std::string_view body, const Style& style) {
  return body.empty() ? "" : fmt::format("\n{}\n{}", style.strong(title), body);
}

std::string describe_notes(std::span<const std::string> notes) {
  std::string text;
  for (const std::string& note : notes) text += say("Note: {note}", printable(note)) + '\n';
  return text;
}

std::string explain(const CheckResult& result, const Style& style) {
  const std::string matters =
      result.input_file.empty()
          ? describe_free_values(result.report.shown().value().free_values, style)
          : "";
  std::string text = matters.empty() ? "" : '\n' + matters;
  const std::string diagnosis = joined(describe_diagnosis(result, style.width()), "\n");
  text += section(say("Diagnosis:"), indent(diagnosis, ""), style);
  if (result.trace && (result.report.shown().value().diagnosis || result.report.passed)) {
    const std::optional<Focus> focus =
        result.report.passed ? Focus{result.trace->right.turn_count} : focus_of(result);
    text += section(say("By the rules:"), tell_briefly(*result.trace, focus, style), style);
  }
  return text + '\n';
}

std::string describe_recognition(const CheckResult& result) {
  using Basis = check::Recognition::Basis;
  if (!result.recognition || result.game == nullptr) return "";
  const std::string game = result.puzzle
                               ? fmt::format("{} ({})", result.game->name, result.game->title)
                               : result.game->name;
  if (result.recognition->basis == Basis::answers)
    return say("By its answers, this is a solution of {game}.", game) + '\n';
  if (result.recognition->basis == Basis::name)
    return say("By its name, this is a solution of {game}.", game) + '\n';
  return "";
}

std::string describe_time(const check::Report& report) {
  if (!report.tried.slowest_seconds || report.finding) return "";
  const std::optional<double> limit = report.judges_limits.seconds;
  return '\n' +
         (limit
              ? say("The slowest board took {seconds:.3f} s here; the judge's limit for it is "
                    "{limit:g} s.",
                    *report.tried.slowest_seconds, *limit)
              : say("The slowest board took {seconds:.3f} s here.", *report.tried.slowest_seconds));
}

std::string describe_memory(const check::Report& report) {
  if (!report.tried.peak_megabytes) return "";
  const std::optional<std::size_t> limit = report.judges_limits.megabytes;
  return '\n' +
         (limit ? say("Its peak memory was {size:.1f} MB; the judge's limit for it is {limit} MB.",
                      *report.tried.peak_megabytes, *limit)
                : say("Its peak memory was {size:.1f} MB.", *report.tried.peak_megabytes));
}

/// `name` is that of a verdict, or "skipped", or "error".
std::string describe_outcome(std::string_view name) {
  const std::optional<Verdict> verdict = check::verdict_named(name);
  if (verdict) return check::title_of(*verdict);
  return name == "skipped" ? say("skipped") : say("error");
}

}  // namespace

std::string title_of_answer(const check::Report& report) {
  const std::vector<std::string>& others = report.hearing.others;
  if (others.empty()) return say("Right answer");
  if (others.size() > 1) return say("The majority's answer");
  return say("Answer of {program}", printable_line(fs::path(others.front()).filename().native()));
}

std::string describe_edit(const check::NeededEdit& edit) {
  return edit.line > 0 ? say("Edit line {line}: {what}", edit.line, edit.what)
                       : say("Edit: {what}", edit.what);
}

std::string describe_verdict(const CheckResult& result, const Style& style) {
  const check::Report& report = result.report;
  const std::string outcome = describe_outcome(result.outcome());
  std::string text = fmt::format(
      "{}: {}\n", printable_line(result.solution),
      result.outcome() == to_string(Verdict::agrees) ? style.good(outcome) : style.bad(outcome));
  text += indent(printable(result.detail()), "  ") + describe_recognition(result);
  if (report.tried.is_last_failure_fixed == false)
    text +=
        (report.verdict == Verdict::differs ? say("The answers still differ on last time's board.")
                                            : say("The board that failed last time still fails.")) +
        '\n';
  for (const check::NeededEdit& edit : report.edits) text += printable(describe_edit(edit)) + '\n';
  text += describe_notes(report.notes);
  if (report.shown()) {
    text += section(say("Input:"), describe_input(result), style) + '\n' +
            describe_answers(report, style);
    text += section(say("Standard error:"), indent(errors_to_show(report), "  | "), style);
  }
  return text;
}

std::string describe_check(const CheckResult& result, const Style& style) {
  return describe_verdict(result, style) + describe_rest(result, style, result.report.notes.size());
}

std::string describe_rest(const CheckResult& result, const Style& style,
                          std::size_t notes_printed) {
  const check::Report& report = result.report;
  std::string text = report.shown() ? explain(result, style) : "";
  text += describe_notes(std::span(report.notes).subspan(notes_printed));
  if (result.game == nullptr || report.verdict == Verdict::compile_error) return text;
  text += describe_effort(result) + '\n';
  if (!result.saved.empty()) text += say("Saved as {path}", printable_line(result.saved)) + '\n';
  if (!result.page.empty()) text += say("The page is {path}", printable_line(result.page)) + '\n';
  return text + style.faint(say("Repeat with: {command}", result.repeat)) + '\n';
}

std::string describe_folder(std::span<const CheckResult> results) {
  Table table{{{say("Solution")}, {say("Game")}, {say("Verdict")}, {say("Notes")}}};
  std::map<std::string_view, int> counts;
  for (const CheckResult& result : results) {
    table.push_back({{printable_line(result.solution)},
                     {result.game != nullptr ? result.game->name : "-"},
                     {describe_outcome(result.outcome())},
                     {std::to_string(result.report.notes.size())}});
    ++counts[result.outcome()];
  }
  std::vector<std::string> totals;
  for (const auto& [outcome, count] : counts)
    totals.push_back(say("{count} {verdict}", count, describe_outcome(outcome)));
  return fmt::format("{}\n{}\n", plain_text(table), listed(totals));
}

std::string describe_effort(const CheckResult& result) {
  const check::Report& report = result.report;
  const std::size_t situations = fuzz::situations_of(*result.game).labels.size();
  const std::string boards = count_boards(report.tried.boards);
  std::vector<std::string> sentences{
      situations == 0
          ? say("Tried {boards} in {seconds:.1f} s.", boards, report.seconds)
          : say("Tried {boards}, with {seen} of {situations} situations, in {seconds:.1f} s.",
                boards, report.tried.situations, situations, report.seconds)};
  if (report.tried.sanitized_boards > 0) {
    sentences.push_back(say("The build with sanitizers ran {boards}.",
                            count_boards(report.tried.sanitized_boards)));
  }
  if (!report.finding) sentences.push_back(say("That is evidence, not proof."));
  if (!report.finding && report.tried.stop == check::Stop::out_of_time)
    sentences.push_back(say("To try more boards, give more --seconds."));
  return joined(sentences, " ") + describe_time(report) + describe_memory(report);
}

std::string errors_to_show(const check::Report& report) {
  constexpr std::size_t kLinesAtEachEnd = 20;
  if (!report.shown() || report.verdict == Verdict::crash) return "";
  return printable(check::excerpt(report.shown()->errors, kLinesAtEachEnd, kLinesAtEachEnd));
}

}  // namespace lockstep::cli
