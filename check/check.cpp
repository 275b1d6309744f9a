#include "check/check.h"

#include <algorithm>
#include <utility>

#include "base/concatenate.h"
#include "base/error.h"
#include "check/explain/explain.h"
#include "check/judge/failure_text.h"
#include "check/panel/puzzle.h"
#include "check/recognize/habits.h"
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
    report = explain(game, solution, judge, examined, report);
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
