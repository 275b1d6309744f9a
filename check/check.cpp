#include "check/check.h"

#include <algorithm>

#include "base/concatenate.h"
#include "base/text.h"
#include "check/build/command.h"
#include "check/judge/failure_text.h"
#include "check/recognize/habits.h"
#include "check/run/workspace.h"
#include "check/search/repeat.h"
#include "check/search/search.h"
#include "check/search/timing.h"
#include "check/write_up.h"

namespace lockstep::check {
namespace {

constexpr double kDefaultSeconds = 9;
/// By default a slow program may overrun, so as to meet the rare boards that the corpus holds.
constexpr double kDefaultCorpusSeconds = 20;
constexpr double kEndlessSeconds = 1.5;
constexpr double kSanitizedShare = 0.4;
constexpr int kSanitizedShrinkTries = 120;
constexpr int kRunsOfOneBoard = 16;
constexpr std::size_t kOutputBytes = std::size_t{8} << 20;

/// A solution's builds, ready to run.
struct Solution {
  Solution(const Request& request, bool sanitize)
      : program(build(request, sanitize)),
        plain(program.plain, limits(request), request.jobs, workspace.path()) {
    if (request.fresh) plain.stop_being_warm();
    if (program.sanitized)
      sanitized.emplace(*program.sanitized, limits(request), request.jobs, workspace.path());
  }

  [[nodiscard]] Program build(const Request& request, bool sanitize) const {
    if (request.on_progress) request.on_progress(say("building"), 0);
    if (request.command) return command_program(*request.command);
    return build_program(
        request.file, {workspace.path(), request.memory_limit_mb << 20, sanitize, request.flags});
  }

  [[nodiscard]] os::Limits limits(const Request& request) const {
    const std::size_t memory = request.memory_limit_mb << 20;
    return {request.time_limit.value_or(program.pace.time_limit), memory, kOutputBytes,
            stack_bytes_for(memory)};
  }

  Workspace workspace;
  Program program;
  RunnerPool plain;
  std::optional<RunnerPool> sanitized;
};

class Check {
 public:
  Check(const AnyGame& game, const Request& request, Solution& solution)
      : request_(request),
        program_(solution.program),
        scratch_(solution.workspace.path()),
        plain_(game, solution.plain,
               learn_habits(game, program_, solution.plain, first_hash_seed())) {
    if (solution.sanitized) sanitized_.emplace(game, *solution.sanitized, plain_.habits());
    report_.notes = concatenate({notes_on(plain_.habits(), program_), program_.notes});
    if (game.judge_seconds)
      report_.judge_seconds = program_.pace.extra_time.applied_to(*game.judge_seconds);
  }

  Report run() {
    if (request_.input) {
      judge_input({{*request_.input}, first_hash_seed()});
    } else if (!fails_as_last_time()) {
      search(std::nullopt);
    }
    if (!report_.finding && slowest_) time_it(*slowest_);
    report_.seconds = stopwatch_.seconds();
    return report_;
  }

 private:
  [[nodiscard]] std::uint32_t first_hash_seed() const {
    return SearchPlan{request_.seed}.hash_seed_at(0);
  }

  [[nodiscard]] Candidate candidate() const {
    return {request_, program_, plain_, sanitized_ ? &*sanitized_ : nullptr, scratch_};
  }

  /// One search cannot show what only some runs or hash seeds show.
  bool fails_now_and_then(const Question& question) {
    const Counterexample again = repeat_with_other_hash_seeds(plain_, question, kRunsOfOneBoard);
    if (!again.judgement.agrees()) write_up(candidate(), plain_, again, report_);
    return report_.finding.has_value();
  }

  void judge_input(const Question& question) {
    if (search(question) || (program_.plain.has_hash_seed && fails_now_and_then(question))) return;
    report_.passed = shown_run_of(candidate(), question, plain_.run_fresh(question));
  }

  bool fails_as_last_time() {
    if (!request_.last_failure) return false;
    const auto& [question, verdict] = *request_.last_failure;
    if (question.boards.size() > 1 && !plain_.habits().reads_count) return false;
    report_.is_last_failure_fixed = false;  // As a finding will say.
    const bool fails =
        search(question) || (verdict == Verdict::flaky && fails_now_and_then(question));
    // Only the build that failed can show that it is mended.
    if (!fails && verdict == Verdict::undefined_behaviour && report_.sanitized_boards == 0) {
      report_.is_last_failure_fixed.reset();
      return false;
    }
    report_.is_last_failure_fixed = !fails;
    if (!fails && request_.on_last_failure_fixed) request_.on_last_failure_fixed();
    return fails;
  }

  /// With each build. True if it found something.
  bool search(const std::optional<Question>& only) {
    if (search_with(plain_,
                    plan(only, sanitized_ ? 1 - kSanitizedShare : 1, program_.pace.shrink_tries)))
      return true;
    return sanitized_ &&
           search_with(*sanitized_, plan(only, kSanitizedShare, kSanitizedShrinkTries));
  }

  [[nodiscard]] SearchPlan plan(const std::optional<Question>& only, double share,
                                int shrink_tries) const {
    SearchPlan plan{request_.seed, request_.corpus, request_.cases,      {}, {},
                    only,          shrink_tries,    request_.on_progress};
    if (!request_.time_limit) plan.endless_after = kEndlessSeconds;
    if (request_.seconds) {
      plan.seconds = *request_.seconds * share;
    } else if (!request_.cases) {
      plan.seconds = kDefaultSeconds * share;
      plan.corpus_seconds = kDefaultCorpusSeconds;
    }
    return plan;
  }

  bool search_with(const Judge& judge, const SearchPlan& plan) {
    Search search(judge, plan);
    const std::optional<Counterexample> found = search.run();
    if (found && judge.is_sanitized() && sanitizer_cannot_start(found->judgement.run)) {
      report_.notes.push_back(
          say("undefined behaviour was not looked for, as the sanitizers cannot run here: {errors}",
              excerpt(describe_crash(found->judgement.run, program_), 3, 0)));
      sanitized_.reset();
      return false;
    }
    take_stock(search, !judge.is_sanitized(), found.has_value());
    if (found) write_up(candidate(), judge, *found, report_);
    return found.has_value();
  }

  void take_stock(const Search& search, bool is_plain, bool has_found) {
    const std::uint64_t corpus = request_.corpus.size();
    (is_plain ? report_.boards : report_.sanitized_boards) = search.boards() - search.unfinished();
    if (is_plain) slowest_ = search.slowest();
    const std::uint64_t generated = search.boards() - std::min(search.boards(), corpus);
    report_.cases_to_repeat = has_found ? generated : std::max(generated, report_.cases_to_repeat);
    report_.situations = std::max(report_.situations, search.situations_seen());
    report_.cut_short.search |= search.is_cut_short();
    report_.notes = concatenate({report_.notes, search.notes()});
  }

  void time_it(const Question& slowest) {
    const std::span corpus = request_.corpus;
    const Timing timing = time_slowest(
        plain_, slowest, corpus.first(std::min<std::size_t>(report_.boards, corpus.size())));
    if (timing.failure) {
      plain_.pool().stop_being_warm();
      report_.passed.reset();
      return write_up(candidate(), plain_, *timing.failure, report_);
    }
    report_.slowest_seconds = timing.seconds;
    if (report_.judge_seconds && timing.seconds > *report_.judge_seconds) {
      report_.notes.push_back(
          say("its slowest board took {seconds:.2f} s here, which is over the judge's limit of "
              "{limit:g} s",
              timing.seconds, *report_.judge_seconds));
    }
  }

  Stopwatch stopwatch_;
  const Request& request_;
  const Program& program_;
  const fs::path& scratch_;
  Judge plain_;
  std::optional<Judge> sanitized_;
  std::optional<Question> slowest_;
  Report report_;
};

}  // namespace

Recognition recognize_game(const Request& request) {
  Solution solution(request, false);
  if (request.on_progress) request.on_progress(say("finding its game"), 0);
  return which_game(request.games, solution.program, solution.plain);
}

Report check_solution(const AnyGame& game, const Request& request) try {
  Solution solution(request, request.sanitize);
  return Check(game, request, solution).run();
} catch (const CompileError& error) {
  return report_of(error);
}

Report report_of(const CompileError& error) {
  Report report;
  report.verdict = Verdict::compile_error;
  report.detail = excerpt(error.what(), 40, 0);
  return report;
}

}  // namespace lockstep::check
