#include "check/explain/describe.h"

#include <algorithm>

#include "base/concatenate.h"
#include "base/error.h"
#include "base/text.h"
#include "check/judge/failure_text.h"
#include "check/recognize/probe.h"

namespace lockstep::check {
namespace {

void refuse_unrunnable_command(const os::Run& run) {
  constexpr int kCannotExecute = 126;  // The shell's two statuses.
  constexpr int kNotFound = 127;
  if (run.end == os::Run::End::exited && (run.code == kCannotExecute || run.code == kNotFound))
    fail("the command cannot be run: {errors}", single_spaced(run.errors));
}

/// A line for the limit that it broke, if that follows from the judge's.
std::string judges_limit(const Solution& solution, Verdict verdict) {
  const Request& request = solution.request;
  const auto [seconds, megabytes] = solution.judges_limits;
  if (request.command) return "";
  if (verdict == Verdict::timeout && seconds && !request.time_limit)
    return '\n' + say("the judge's limit for it is {limit:g} s", *seconds);
  if (verdict == Verdict::memory_limit && megabytes && !request.memory_limit_mb)
    return '\n' + say("that is the judge's limit for it");
  return "";
}

bool fails_only_in_company(const Judge& judge, const TestCase& test) {
  const InterruptionHeld held;
  return test.boards.size() > 1 && std::ranges::all_of(test.boards, [&](const AnyBoard& board) {
           return judge.run({{board}, test.hash_seed}, {Mode::fresh}).agrees();
         });
}

Description describe_flakiness(const Counterexample& found, const Judgement& otherwise) {
  return {Verdict::flaky, found.other_hash_seed
                              ? describe_hash_seeds(found.judgement, found.test.hash_seed,
                                                    otherwise, *found.other_hash_seed)
                              : describe_flaky(found.judgement, otherwise)};
}

Description describe_sure_failure(const Solution& solution, const Judge& judge,
                                  const Counterexample& found) {
  const Judgement& judgement = found.judgement;
  const std::string expected = judge.answers_to(found.test);
  os::Limits limits = judge.limits();
  limits.seconds = found.time_limit.value_or(limits.seconds);
  Description description{judgement.verdict,
                          describe(judgement, expected, solution.program, limits) +
                              judges_limit(solution, judgement.verdict),
                          notes_on(judgement, expected, solution.program, limits)};
  if (fails_only_in_company(judge, found.test)) {
    description.notes.push_back(
        say("it is right on each of these boards alone, so something is not reset between cases, "
            "or it stops after one"));
  }
  return description;
}

}  // namespace

Description describe_counterexample(const Solution& solution, const Judge& judge,
                                    const Counterexample& found) {
  if (solution.request.command) refuse_unrunnable_command(found.judgement.run);
  Description description = found.otherwise ? describe_flakiness(found, *found.otherwise)
                                            : describe_sure_failure(solution, judge, found);
  std::vector<std::string>& notes = description.notes;
  std::ranges::transform(found.judgement.run.refusals, std::back_inserter(notes), describe_refusal);
  notes = concatenate({notes, solution.program.doubts});
  if (found.shrinking == Stop::out_of_time) {
    notes.push_back(
        say("the shrinking ran out of time, so there may be a smaller board, and another run may "
            "show another"));
  } else if (found.shrinking == Stop::out_of_tries) {
    notes.push_back(say("the shrinking stopped early, so there may be a smaller board"));
  }
  return description;
}

std::optional<std::string> failure_on_every_board(const Judge& judge, const Program& program,
                                                  const Counterexample& found) {
  constexpr std::size_t kBoards = 12;
  const Judgement& failure = found.judgement;
  const auto always = [&](const auto& fits) {
    const auto fits_on = [&](const AnyBoard& board) {
      const Judgement judgement = judge.run({{board}, found.test.hash_seed}, {Mode::tiny});
      return !judgement.has_run_away() && fits(judgement);
    };
    return fits(failure) && std::ranges::all_of(probe_boards(judge, kBoards), fits_on);
  };
  const auto ignores_input = [](const Judgement& run) { return !run.run.has_read_input; };
  const auto prints_nothing = [](const Judgement& run) {
    return run.verdict != Verdict::crash && run.answer.empty();
  };
  const auto crashes_alike = [&](const Judgement& run) {
    return run.verdict == Verdict::crash && run.is_like(failure) && !run.has_right_answer;
  };
  if (found.otherwise || failure.has_run_away() || judge.is_sanitized()) return std::nullopt;
  if (always(ignores_input)) return describe_unread_input(failure, program);
  if (always(prints_nothing)) return say("it prints nothing on any board");
  if (always(crashes_alike))
    return say("it crashes on every board") + '\n' + describe_crash(failure.run, program);
  return std::nullopt;
}

std::optional<Undefined> ask_sanitizers(const Judge& sanitized, const Program& program,
                                        const Counterexample& found) {
  const Verdict verdict = found.judgement.verdict;
  if (verdict != Verdict::crash && verdict != Verdict::wrong_answer) return std::nullopt;
  const Judgement judgement = sanitized.run(found.test, {Mode::fresh});
  if (sanitizer_complaint(judgement.run.errors).empty()) return std::nullopt;
  return Undefined{line_in_users_file(judgement.run.errors, program),
                   describe_undefined(judgement, program), judgement.is_unfinished};
}

}  // namespace lockstep::check
