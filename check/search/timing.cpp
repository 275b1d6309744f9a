#include "check/search/timing.h"

#include <algorithm>
#include <vector>

#include "check/search/confirm.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::check {
namespace {

const AnyBoard& heaviest_of(const Input& input, std::span<const AnyBoard> boards) {
  constexpr std::size_t kMostWeighed = 200;
  return *std::ranges::max_element(
      boards.first(std::min(boards.size(), kMostWeighed)), {},
      [&](const AnyBoard& board) { return fuzz::weigh(input, board); });
}

/// Takes one field after another to an extreme, and keeps each change that slows the program down
/// by more than noise would. It ends early at a board that the program fails on.
AnyBoard climb_from(AnyBoard board, const Judge& judge, const TimingPlan& plan) {
  constexpr double kClearlySlower = 1.15;
  const Input& input = judge.input();
  const Deadline deadline = judge.allow(plan.climbing_seconds);
  const auto run_on = [&](const AnyBoard& one) {
    return judge.run({{one}, plan.slowest.hash_seed});
  };
  double seconds = run_on(board).run.seconds;
  for (std::size_t way = 0; !deadline.passed(); ++way) {
    const std::optional<AnyBoard> stretched = input.stretch(board, way);
    if (!stretched) break;
    if (input.write(*stretched) == input.write(board)) continue;
    const Judgement judgement = run_on(*stretched);
    if (!judgement.agrees()) return *stretched;
    if (judgement.run.seconds < kClearlySlower * seconds) continue;
    board = *stretched;
    seconds = judgement.run.seconds;
  }
  return board;
}

/// The better of two runs, if the first is not good enough.
Counterexample timed_run(const Judge& judge, const TestCase& test, const TimingPlan& plan) {
  // It may overrun, so that we can say by how much.
  const double limit = std::max(judge.limits().seconds, 2 * plan.allowed_seconds.value_or(0));
  const auto run_once = [&] {
    Judgement judgement = judge.run(test, {.mode = Mode::fresh, .seconds = limit});
    if (judgement.agrees() && judgement.run.seconds > plan.allowed_seconds.value_or(limit))
      judgement.verdict = Verdict::timeout;
    return judgement;
  };
  Counterexample run{.test = test, .judgement = run_once(), .time_limit = limit};
  if (run.judgement.agrees() || run.judgement.run.end == os::Run::End::timeout) return run;
  const Judgement again = run_once();
  if (again.agrees() && run.judgement.verdict == Verdict::timeout) return {test, again};
  if (!is_same_outcome(run.judgement, again)) run.otherwise = again;
  return run;
}

}  // namespace

Timing time_slowest(const Judge& judge, const TimingPlan& plan) {
  const Input& input = judge.input();
  std::vector<AnyBoard> boards(1, plan.slowest.board());
  // A warm runtime is slowest while it is new, whatever the board.
  if (!plan.tried.empty()) boards.push_back(heaviest_of(input, plan.tried));
  if (input.stretch && plan.climbing_seconds > 0)
    boards.back() = climb_from(boards.back(), judge, plan);
  Timing timing;
  for (const AnyBoard& board : boards) {
    Counterexample run = timed_run(judge, {{board}, plan.slowest.hash_seed}, plan);
    timing.seconds = std::max(timing.seconds, run.judgement.run.seconds);
    timing.peak_bytes = std::max(timing.peak_bytes, run.judgement.run.peak_bytes);
    if (run.judgement.agrees()) continue;
    run.is_only_slow = run.judgement.verdict == Verdict::timeout;
    if (run.is_only_slow && !plan.allowed_seconds) {
      timing.has_finished = false;
    } else {
      timing.failure = run;
    }
    break;
  }
  return timing;
}

}  // namespace lockstep::check
