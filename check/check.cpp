#include "check/check.h"

#include "base/error.h"
#include "base/os/descendants.h"
#include "base/text.h"
#include "check/judge/failure_text.h"
#include "check/search/search.h"

namespace lockstep::check {
namespace {

constexpr double kDefaultSeconds = 9;
/// By default a slow program may overrun, so as to meet the rare boards that the corpus holds.
constexpr double kDefaultCorpusSeconds = 20;
constexpr double kSanitizedShare = 0.4;
constexpr std::size_t kOutputBytes = std::size_t{8} << 20;

class Check {
 public:
  Check(const AnyGame& game, const Request& request, const Program& program,
        const fs::path& scratch)
      : game_(game),
        request_(request),
        program_(program),
        limits_{request.time_limit.value_or(program.default_time_limit),
                request.memory_limit_mb << 20, kOutputBytes},
        plain_(game, program.plain, limits_, request.jobs, scratch) {
    if (request.fresh) plain_.stop_being_warm();
    if (program.sanitized) {
      sanitized_.emplace(game, *program.sanitized, limits_, request.jobs, scratch);
    }
    report_.notes = program.notes;
  }

  Report run() {
    const Stopwatch stopwatch;
    if (!search_with(plain_, sanitized_ ? 1 - kSanitizedShare : 1, report_.boards) && sanitized_) {
      search_with(*sanitized_, kSanitizedShare, report_.sanitized_boards);
    }
    report_.seconds = stopwatch.seconds();
    return report_;
  }

 private:
  /// True if it found something.
  bool search_with(Judge& judge, double share, std::uint64_t& boards) {
    SearchPlan plan{request_.seed, request_.corpus, request_.cases, {}, {}, request_.on_progress};
    if (request_.seconds) {
      plan.seconds = *request_.seconds * share;
    } else if (!request_.cases) {
      plan.seconds = kDefaultSeconds * share;
      plan.corpus_seconds = kDefaultCorpusSeconds;
    }
    Search search(game_, judge, plan);
    const std::optional<Counterexample> found = search.run();
    boards = search.boards();
    report_.situations = std::max(report_.situations, search.situations_seen());
    report_.notes.insert(report_.notes.end(), search.notes().begin(), search.notes().end());
    if (found && &judge != &plain_ && sanitizer_cannot_start(found->judgement.run.errors)) {
      report_.notes.push_back(
          say("undefined behaviour was not looked for, as the sanitizers cannot run here: {errors}",
              excerpt(found->judgement.run.errors, 2, 0)));
      boards = 0;
      return false;
    }
    if (found) write_up(*found, judge);
    return found.has_value();
  }

  void write_up(const Counterexample& found, Judge& judge) {
    const Judgement& judgement = found.judgement;
    if (request_.command && judgement.run.end == os::Run::End::exited &&
        (judgement.run.code == 126 || judgement.run.code == 127)) {
      fail("the command cannot be run: {errors}", single_spaced(judgement.run.errors));
    }
    Finding finding{
        found.board, fuzz::right_answer(game_, found.board), shown_output(judgement), {}};
    report_.verdict = found.otherwise ? Verdict::flaky : judgement.verdict;
    report_.detail = found.otherwise ? describe_flaky(judgement, *found.otherwise)
                                     : describe(judgement, finding.expected, program_, limits_);
    if (judgement.symptom == kExtraText) {
      report_.notes.push_back(
          say("the right answer is there, but with other text around it: remove the debug output, "
              "or print it to standard error"));
    } else if (judgement.symptom == kExitStatusOnly) {
      report_.notes.push_back(
          say("the answer is right, but the exit status is {status}, and a judge wants 0",
              judgement.run.code));
    }
    try {
      if (sanitized_ && &judge == &plain_) ask_sanitizers(found);
      if (!found.otherwise && follows_from_rules(judgement)) {
        const Stopwatch stopwatch;
        finding.diagnosis = diagnose_with(judge, found);
        report_.diagnosis_seconds = stopwatch.seconds();
      }
    } catch (const Interrupted&) {
      report_.notes.push_back(
          say("it was interrupted, so the board may not be small and there is no diagnosis"));
    }
    report_.finding = std::move(finding);
  }

  /// A crash or a wrong answer of the plain build may have a line that the sanitizers can name.
  void ask_sanitizers(const Counterexample& found) {
    const Verdict verdict = found.judgement.verdict;
    if (verdict != Verdict::crash && verdict != Verdict::wrong_answer) return;
    const Judgement sanitized = sanitized_.value().confirm(found.board);
    if (sanitizer_complaint(sanitized.run.errors).empty()) return;
    const std::string where = describe_undefined(sanitized, program_);
    if (report_.verdict == Verdict::crash) {
      report_.detail += "\n" + where;
    } else {
      report_.notes.push_back(
          say("this board also shows undefined behaviour, which may be the cause: {where}", where));
    }
  }

  static bool follows_from_rules(const Judgement& judgement) {
    const Verdict verdict = judgement.verdict;
    return judgement.symptom != kExtraText && judgement.symptom != kExitStatusOnly &&
           (verdict == Verdict::wrong_answer || verdict == Verdict::crash ||
            verdict == Verdict::undefined_behaviour);
  }

  Diagnosis diagnose_with(Judge& judge, const Counterexample& found) {
    if (request_.on_progress) request_.on_progress(say("diagnosing"), report_.boards);
    const double time_limit = std::max(0.5, 10 * found.judgement.run.seconds);
    const auto ask = [&](const AnyBoard& board, int thread) -> Reply {
      Judgement judgement = judge.run(board, thread, time_limit);
      if (judgement.agrees()) return {Reply::Kind::right};
      if (judgement.verdict == Verdict::timeout) return {Reply::Kind::unknown};
      if (judgement.verdict != Verdict::wrong_answer) return {Reply::Kind::failed};
      return {Reply::Kind::wrong, std::move(judgement.answer)};
    };
    // A program that is slow to start needs longer to give enough evidence.
    const double seconds = request_.diagnosis_seconds * (judge.is_warm() ? 1 : 1.6);
    return diagnose(game_, found.board,
                    {ask, request_.corpus, request_.seed, request_.jobs, Deadline(seconds)});
  }

  const AnyGame& game_;
  const Request& request_;
  const Program& program_;
  os::Limits limits_;
  Judge plain_;
  std::optional<Judge> sanitized_;
  Report report_;
};

}  // namespace

Report check_solution(const AnyGame& game, const Request& request) {
  const ScratchFolder scratch;
  const os::OrphanReaper orphans;
  if (request.on_progress) request.on_progress(say("building"), 0);
  try {
    const Program program =
        request.command
            ? command_program(*request.command)
            : build_program(request.file,
                            {scratch.path(), request.memory_limit_mb << 20, request.sanitize});
    return Check(game, request, program, scratch.path()).run();
  } catch (const CompileError& error) {
    Report report;
    report.verdict = Verdict::compile_error;
    report.detail = excerpt(error.what(), 40, 0);
    return report;
  }
}

}  // namespace lockstep::check
