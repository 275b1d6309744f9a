#include "check/check.h"

#include <algorithm>
#include <utility>

#include "base/concatenate.h"
#include "base/error.h"
#include "check/explain/cause.h"
#include "check/explain/describe.h"
#include "check/judge/difference.h"
#include "check/judge/failure_text.h"
#include "check/panel/puzzle.h"
#include "check/recognize/doubts.h"
#include "check/recognize/habits.h"
#include "check/search/shrink.h"
#include "check/submit/edits.h"
#include "check/submit/packages.h"

namespace lockstep::check {
namespace {

/// Sorts edits by their lines, and drops those that come twice.
std::vector<NeededEdit> in_order(const std::vector<NeededEdit>& edits) {
  std::vector<NeededEdit> ordered;
  for (const NeededEdit& edit : edits) {
    if (std::ranges::count(ordered, edit) == 0)
      ordered.insert(std::ranges::upper_bound(ordered, edit.line, {}, &NeededEdit::line), edit);
  }
  return ordered;
}

ShownRun shown_run_of(const Counterexample& run, const Judge& judge, const Program& program) {
  ShownRun shown{.test = run.test,
                 .input = judge.input_for(run.test),
                 .expected = judge.right_output_for(run.test),
                 .actual = shown_output(run.judgement),
                 .errors = own_errors(run.judgement, program),
                 .answer = judge.oracle().answer(run.test.board()),
                 .shrinking = run.shrinking};
  if (!judge.oracle().is_borrowed) return shown;
  const std::string& output = run.judgement.run.output;
  const Parting parting = parting_of(output, shown.expected);
  shown.expected = excerpt_around(shown.expected, parting.their_line);
  if (run.judgement.verdict == Verdict::wrong_answer && !run.judgement.has_debug_text()) {
    shown.actual =
        excerpt_around(output.substr(0, output.find_last_not_of(" \t\r\n") + 1), parting.our_line);
    shown.differing_line = parting.our_line;
  }
  return shown;
}

/// Puts what the stages that explain return into the report, as each of them ends. So an
/// interruption loses nothing that is known by then.
class Explanation {
 public:
  Explanation(const AnyGame& game, const Solution& solution, const Judge& judge,
              const Counterexample& found, Report report)
      : game_(game),
        solution_(solution),
        judge_(judge),
        found_(found),
        report_(std::move(report)) {}

  Report run(const std::optional<Judge>& sanitized) {
    const auto [verdict, detail, notes] = describe_counterexample(solution_, judge_, found_);
    report_.verdict = verdict;
    report_.detail = detail;
    report_.notes = concatenate({report_.notes, notes});
    report_.source = program_.source;
    report_.finding = shown_run_of(found_, judge_, program_);
    try {
      const bool always_fails = add_failure_on_every_board();
      const std::size_t undefined_line =
          sanitized && !judge_.is_sanitized() ? add_undefined(*sanitized) : 0;
      if (request_.on_finding) request_.on_finding(report_);
      if (always_fails && found_.judgement.run.has_read_input)
        note(other_game_solved(solution_, game_, found_, /*is_seldom_right=*/true));
      if (!always_fails && follows_from_rules(found_))
        add_cause(game_.rules ? &*game_.rules : nullptr);
      add_reported_line(undefined_line);
      if (!always_fails) report_.finding->free_values = hide_free_values(judge_, found_);
    } catch (const Interrupted&) {
      note(say("it was interrupted, so the board may not be small and there is no diagnosis"));
    }
    return report_;
  }

 private:
  void note(std::string text) {
    if (!text.empty()) report_.notes.push_back(std::move(text));
  }

  bool add_failure_on_every_board() {
    // Even a program that ignores its input, or prints nothing, may be right on the first boards.
    if (found_.judgement.verdict == Verdict::crash && report_.tried.boards > 1) return false;
    const std::optional<std::string> always = failure_on_every_board(judge_, program_, found_);
    report_.detail = always.value_or(report_.detail);
    return always.has_value();
  }

  /// Returns the line that the sanitizers name, or 0.
  std::size_t add_undefined(const Judge& sanitized) {
    const std::optional<Undefined> undefined = ask_sanitizers(sanitized, program_, found_);
    if (!undefined) return 0;
    if (report_.verdict == Verdict::crash) {
      report_.detail += "\n" + undefined->text;
    } else if (!undefined->is_unfinished) {
      note(say("this board also shows undefined behaviour, which may be the cause: {where}",
               undefined->text));
    }
    return undefined->line;
  }

  void add_cause(const Rules* rules) {
    ShownRun& finding = report_.finding.value();
    request_.progress(say("diagnosing"), report_.tried.boards);
    const Stopwatch diagnosing;
    const Diagnosis& diagnosis =
        finding.diagnosis.emplace(diagnose_solution(solution_, judge_, rules, found_));
    report_.diagnosis_seconds = diagnosing.seconds();
    if (judge_.is_sanitized()) return;
    note(doubt_of_game(solution_, game_, found_, diagnosis, report_.tried.boards));

    if (!request_.watch_variables || !program_.build_watched) return;
    request_.progress(say("watching its variables"), report_.tried.boards);
    const Stopwatch watching;
    finding.location = watch_solution(solution_, judge_, rules, found_, diagnosis);
    report_.watching_seconds = watching.seconds();
    note(finding.location.obstacle);
  }

  /// What a sanitizer or a traceback names needs no watcher.
  void add_reported_line(std::size_t undefined_line) {
    if (!program_.source) return;
    Location& location = report_.finding.value().location;
    const std::size_t line = undefined_line != 0
                                 ? undefined_line
                                 : line_in_users_file(found_.judgement.run.errors, program_);
    if (undefined_line != 0 || judge_.is_sanitized()) {
      location = with_reported_line(location, line, say("Its behaviour is undefined here."));
    } else if (report_.verdict == Verdict::crash && location.lines.empty()) {
      location = with_reported_line(location, line, say("It crashes here."));
    }
  }

  const AnyGame& game_;
  const Solution& solution_;
  const Request& request_ = solution_.request;
  const Program& program_ = solution_.program;
  const Judge& judge_;
  const Counterexample& found_;
  Report report_;
};

/// The notes that come last, whatever the verdict.
std::vector<std::string> with_closing_notes(std::vector<std::string> notes, const AnyGame& game,
                                            const Judge& judge, const Request& request) {
  for (const std::string& attempt : judge.refusals()) {
    std::string note = describe_refusal(attempt);
    if (std::ranges::count(notes, note) == 0) notes.push_back(std::move(note));
  }
  if (request.mentioned != nullptr && request.mentioned->name != game.name) {
    notes.push_back(say(
        "its folder or its text mentions {game}. If it is meant for that, it is wrong: name the "
        "game to see where",
        request.mentioned->name));
  }
  return notes;
}

}  // namespace

Recognition recognize_game(const Shortlist& shortlist, const Request& request) {
  const Workspace workspace;
  const Solution solution(request, nullptr, workspace);
  request.progress(say("finding its game"));
  return which_game(shortlist, solution);
}

Report check_solution(const AnyGame& given, const Request& request) try {
  const Workspace workspace;
  const Solution solution(request, &given, workspace);
  const Puzzle puzzle(given, request, workspace);
  const AnyGame& game = puzzle.game();
  const Stopwatch stopwatch;
  if (request.input && !game.oracle.has_answer(*request.input))
    throw Error(describe_deadlock(puzzle.hearing()));
  const Program& program = solution.program;
  const std::uint32_t hash_seed = first_hash_seed(request.seed);
  const Judge judge = with_learnt_habits(solution.judge(game), program, hash_seed);
  const std::vector<NeededEdit> edits =
      concatenate({program.edits, habit_edits(puzzle.unexpected(judge.habits()), program),
                   package_edits(solution, judge, hash_seed)});

  const Examination examined = examine(solution, judge, fuzz::situations_of(game));

  const Hearing hearing = puzzle.hearing();
  const bool has_tried_none =
      hearing.boards > 0 && !hearing.dropped.empty() && examined.tried.boards == 0;
  if (!examined.failure && (has_tried_none || (hearing.is_mostly_unanswered() && !request.input)))
    throw Error(describe_deadlock(hearing));
  if (!examined.failure && game.oracle.is_borrowed && examined.tried.boards == 0)
    fail(
        "no board was tried, as this puzzle has no corpus here; give --cases or --seconds more "
        "than 0");

  Report report{.edits = in_order(concatenate({edits, examined.edits})),
                .notes = concatenate({program.notes, puzzle.notes(), examined.notes}),
                .tried = examined.tried,
                .judges_limits = solution.judges_limits,
                .hearing = hearing};
  if (examined.passed) report.passed = shown_run_of(*examined.passed, judge, program);
  if (examined.failure) {
    const Judge& finder = examined.is_from_sanitizers ? examined.sanitized.value() : judge;
    report = Explanation(game, solution, finder, *examined.failure, report).run(examined.sanitized);
  } else if (!report.edits.empty() && !request.forgives_edits) {
    report.verdict = Verdict::needs_edits;
    report.detail = say("its answers are right, but a judge would reject the file as it stands");
  }
  report.notes =
      with_closing_notes(concatenate({report.notes, notes_on(hearing)}), game, judge, request);
  report.seconds = stopwatch.seconds();
  return report;
} catch (const CompileError& error) {
  return report_of(error);
}

Report report_of(const CompileError& error) {
  return {Verdict::compile_error, excerpt(error.what(), 40, 0)};
}

}  // namespace lockstep::check
