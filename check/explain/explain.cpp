#include "check/explain/explain.h"

#include <future>
#include <utility>

#include "base/concatenate.h"
#include "check/explain/cause.h"
#include "check/explain/describe.h"
#include "check/explain/lines.h"
#include "check/judge/difference.h"
#include "check/judge/failure_text.h"
#include "check/mend/mend.h"
#include "check/recognize/doubts.h"
#include "check/search/shrink.h"
#include "check/watch/watcher.h"

namespace lockstep::check {
namespace {

/// A crash that follows a wrong turn, or a known mistake, is only its effect.
bool has_gone_wrong_before(const ShownRun& finding) {
  return finding.location.wrong_turn || (finding.diagnosis && !finding.diagnosis->matches.empty());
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
      if (sanitized && !judge_.is_sanitized()) undefined_line_ = add_undefined(*sanitized);
      if (request_.on_finding) request_.on_finding(report_);
      if (always_fails && found_.judgement.run.has_read_input)
        note(other_game_solved(solution_, game_, found_, /*is_seldom_right=*/true));
      if (!always_fails && follows_from_rules(found_))
        add_cause(game_.rules ? &*game_.rules : nullptr);
      if (!always_fails) report_.finding->free_values = hide_free_values(judge_, found_);
    } catch (const Interrupted&) {
      note(
          report_.finding->diagnosis
              ? say("it was interrupted, so the diagnosis may not be whole")
              : say("it was interrupted, so the board may not be small and there is no diagnosis"));
    }
    add_lines();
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
    // Compilers work on one core, so the two builds are made while the diagnosis goes on.
    const bool is_plain = !judge_.is_sanitized();
    const bool is_mended = request_.mending_seconds > 0 && program_.build_editable;
    std::future<Executable> watched;
    std::future<std::unique_ptr<Editable>> editable;
    if (is_plain && request_.watch_variables && program_.build_watched)
      watched = std::async(std::launch::async, build_with_watcher, std::cref(program_));
    if (is_plain && is_mended)
      editable = std::async(std::launch::async, make_editable, std::cref(program_));

    const Diagnosis& diagnosis = timed(say("diagnosing"), report_.diagnosis_seconds, [&] {
      return std::cref(
          finding.diagnosis.emplace(diagnose_solution(solution_, judge_, rules, found_)));
    });
    if (is_plain) note(doubt_of_game(solution_, game_, found_, diagnosis, report_.tried.boards));
    if (watched.valid()) {
      finding.location = timed(say("watching its variables"), report_.watching_seconds, [&] {
        return watch_solution(solution_, judge_, rules, found_, diagnosis, std::move(watched));
      });
      note(finding.location.obstacle);
    }
    if (is_mended) {
      finding.mending = timed(say("trying small changes"), report_.mending_seconds, [&] {
        return mend(solution_, judge_, editable.valid() ? editable.get().get() : nullptr,
                    {found_, diagnosis.failing, diagnosis.passing, finding.location.suspicion,
                     !is_plain || undefined_line_ != 0});
      });
    }
  }

  template <class Stage>
  std::invoke_result_t<Stage> timed(std::string_view activity, double& seconds,
                                    const Stage& stage) {
    request_.progress(activity, report_.tried.boards);
    const Stopwatch stopwatch;
    auto result = stage();
    seconds = stopwatch.seconds();
    return result;
  }

  /// What a sanitizer or a traceback names needs no watcher.
  void add_lines() {
    if (!program_.source) return;
    ShownRun& finding = report_.finding.value();
    std::vector<SuspectLine> suspects =
        concatenate({suspects_from(finding.mending, report_.verdict), finding.location.suspects});
    const auto line = static_cast<int>(
        undefined_line_ != 0 ? undefined_line_
                             : line_in_users_file(found_.judgement.run.errors, program_));
    // In a program that has been seen to play, such a line is mostly far from the cause.
    const Reason reason =
        finding.location.suspicion.empty() ? Reason::only_symptom : Reason::symptom;
    if (undefined_line_ != 0 || judge_.is_sanitized()) {
      suspects.push_back({line, reason, say("Its behaviour is undefined here.")});
    } else if (report_.verdict == Verdict::crash && !has_gone_wrong_before(finding)) {
      suspects.push_back({line, reason, say("It crashes here.")});
    }
    finding.lines = lines_to_name(std::move(suspects), program_);
  }

  const AnyGame& game_;
  const Solution& solution_;
  const Request& request_ = solution_.request;
  const Program& program_ = solution_.program;
  const Judge& judge_;
  const Counterexample& found_;
  Report report_;
  std::size_t undefined_line_ = 0;
};

}  // namespace

ShownRun shown_run_of(const Counterexample& run, const Judge& judge, const Program& program) {
  ShownRun shown{.test = run.test,
                 .input = judge.input_for(run.test),
                 .expected = judge.right_output_for(run.test),
                 .actual = shown_output(run.judgement),
                 .errors = own_errors(run.judgement, program),
                 .answer = judge.oracle().answer(run.test.board()),
                 .shrinking = run.shrinking};
  const std::string& output = run.judgement.run.output;
  const Parting parting = parting_of(output, shown.expected);
  const bool is_borrowed = judge.oracle().is_borrowed;
  shown.missed_line = parting.their_line;
  if (is_borrowed) shown.expected = excerpt_around(shown.expected, parting.their_line);
  if (run.judgement.verdict == Verdict::wrong_answer && !run.judgement.has_debug_text()) {
    shown.actual =
        excerpt_around(output.substr(0, output.find_last_not_of(" \t\r\n") + 1), parting.our_line);
    if (is_borrowed) shown.differing_line = parting.our_line;
  }
  return shown;
}

Report explain(const AnyGame& game, const Solution& solution, const Judge& plain,
               const Examination& examined, Report report) {
  const Judge& finder = examined.is_from_sanitizers ? examined.sanitized.value() : plain;
  return Explanation(game, solution, finder, examined.failure.value(), std::move(report))
      .run(examined.sanitized);
}

}  // namespace lockstep::check
