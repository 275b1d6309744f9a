#include "check/search/confirm.h"

#include <algorithm>
#include <vector>

#include "base/pipeline.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kConfirmations = 6;
constexpr double kCostlySeconds = 0.5;

/// Run i has the hash seed `step * i` further on. A failure, if there is one, comes first.
std::vector<Counterexample> runs_of(const Judge& judge, const TestCase& test, std::size_t times,
                                    std::uint32_t step) {
  auto runs = in_parallel(judge.threads(), times, [&](std::size_t index, int thread) {
    const TestCase mine{test.boards, test.hash_seed + step * static_cast<std::uint32_t>(index)};
    return Counterexample{mine, judge.run(mine, {Mode::fresh, thread})};
  });
  const auto failure =
      std::ranges::find_if(runs, [](const Counterexample& run) { return !run.judgement.agrees(); });
  if (failure != runs.end()) std::rotate(runs.begin(), failure, failure + 1);
  return runs;
}

/// Returns a run that went otherwise than the first, or null.
const Counterexample* odd_one_of(const std::vector<Counterexample>& runs) {
  const auto odd = std::ranges::find_if(runs, [&](const Counterexample& run) {
    return !run.judgement.is_unfinished && !is_same_outcome(runs.front().judgement, run.judgement);
  });
  return odd != runs.end() ? &*odd : nullptr;
}

Counterexample repeat(const Judge& judge, const TestCase& test, std::size_t times) {
  const std::vector<Counterexample> runs = runs_of(judge, test, times, 0);
  Counterexample result = runs.front();
  if (const Counterexample* odd = odd_one_of(runs)) result.otherwise = odd->judgement;
  return result;
}

/// Whether its hash seed gives that outcome every time.
bool is_steady(const Judge& judge, const Counterexample& run) {
  constexpr std::size_t kTimes = 3;
  const Counterexample again = repeat(judge, run.test, kTimes);
  return !again.otherwise && is_same_outcome(again.judgement, run.judgement);
}

}  // namespace

bool is_same_outcome(const Judgement& a, const Judgement& b) {
  if (a.has_run_away()) return b.has_run_away();
  const bool answer_counts = a.verdict == Verdict::wrong_answer && !a.has_debug_text();
  return a.verdict == b.verdict && (!answer_counts || a.answer == b.answer);
}

Confirmation confirm(const Judge& judge, const Counterexample& failure) {
  Counterexample fresh = repeat(judge, failure.test, 2);
  if (fresh.otherwise || fresh.judgement.is_unfinished ||
      is_same_outcome(fresh.judgement, failure.judgement))
    return {fresh};
  if (!judge.is_warm()) return {{failure.test, failure.judgement, fresh.judgement}};
  fresh = repeat(judge, failure.test, kConfirmations);
  return {fresh, !fresh.otherwise};
}

Counterexample confirm_shrunk(const Judge& judge, Counterexample shrunk,
                              const Counterexample& larger) {
  const bool costs_much =
      shrunk.judgement.has_run_away() || shrunk.judgement.run.seconds > kCostlySeconds;
  Counterexample again =
      repeat_with_other_hash_seeds(judge, shrunk.test, costs_much ? 2 : kConfirmations);
  again.shrinking = shrunk.shrinking;
  if (again.otherwise || again.judgement.is_like(larger.judgement)) return again;
  if (judge.is_warm() || again.judgement.is_unfinished) return larger;
  shrunk.otherwise = again.judgement;
  return shrunk;
}

Counterexample confirm_timeout(const Judge& judge, Counterexample shrunk,
                               const Counterexample& larger) {
  shrunk.judgement = judge.run(shrunk.test, {.mode = Mode::fresh, .seconds = shrunk.time_limit});
  if (shrunk.judgement.has_run_away()) return shrunk;
  const bool is_the_same = judge.input_for(shrunk.test) == judge.input_for(larger.test);
  Counterexample whole{larger.test,
                       is_the_same ? shrunk.judgement : judge.run(larger.test, {Mode::fresh})};
  if (whole.judgement.has_run_away()) whole.shrinking = Stop::out_of_time;
  return whole;
}

Counterexample repeat_with_other_hash_seeds(const Judge& judge, const TestCase& test,
                                            std::size_t times) {
  const std::vector<Counterexample> runs = runs_of(judge, test, times, 1);
  Counterexample result = runs.front();
  if (const Counterexample* odd = odd_one_of(runs)) {
    if (judge.executable().has_hash_seed && is_steady(judge, result) && is_steady(judge, *odd)) {
      result.other_hash_seed = odd->test.hash_seed;
    }
    result.otherwise = odd->judgement;
  }
  return result;
}

}  // namespace lockstep::check
