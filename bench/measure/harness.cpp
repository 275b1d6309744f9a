#include <fmt/format.h>

#include "base/interrupt.h"
#include "bench/measure/measures.h"
#include "bench/measure/median.h"
#include "fuzz/campaign/campaign.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/solve/solve.h"

namespace lockstep::measure {
namespace {

constexpr double kSecondsOfBoards = 0.5;
constexpr int kSolveRepeats = 5;
constexpr int kRuns = 5;

template <class Job>
double seconds_of(const Job& job) {
  const Stopwatch stopwatch;
  job();
  return stopwatch.seconds();
}

}  // namespace

void harness(Games games) {
  fmt::print(
      "| Game | `fuzz` boards a second, 2 cores | Its cost, in references | Its gain from a "
      "second core | That of `solve --many` |\n|---|--:|--:|--:|--:|\n");
  for (const AnyGame& game : games) {
    const std::uint64_t count =
        fuzz::run_campaign(game, fuzz::rules_of(game).optimized,
                           {.seed = 1, .seconds = kSecondsOfBoards, .jobs = 2})
            .boards;
    std::vector<AnyBoard> boards;
    std::string text;
    for (std::uint64_t i = 0; i < count; ++i)
      boards.push_back(fuzz::numbered_board(game.input, 1, i));
    for (int repeat = 0; repeat < kSolveRepeats; ++repeat) {
      for (const AnyBoard& board : boards) text += game.input.write(board);
    }
    const auto fuzz_on = [&](int jobs) {
      return fuzz::run_campaign(game, fuzz::rules_of(game).optimized,
                                {.seed = 1, .cases = count, .jobs = jobs})
          .seconds;
    };
    const auto solve_on = [&](int jobs) {
      BoardReader reader(text, "boards");
      return seconds_of([&] {
        fuzz::solve_stream(game.input, fuzz::rules_of(game).optimized, reader, jobs,
                           [](std::string_view) {});
      });
    };
    std::vector<double> rates;
    std::vector<double> costs;
    std::vector<double> fuzz_gains;
    std::vector<double> solve_gains;
    for (int run = 0; run < kRuns; ++run) {
      const double reference =
          seconds_of([&] { fuzz::rules_of(game).reference.play_through(boards); });
      const double on_one = fuzz_on(1);
      const double on_two = fuzz_on(2);
      rates.push_back(static_cast<double>(count) / on_two);
      costs.push_back(on_one / reference);
      fuzz_gains.push_back(on_one / on_two);
      solve_gains.push_back(solve_on(1) / solve_on(2));
    }
    fmt::print("| {} | {:.0f} | {:.1f}× | {:.1f}× | {:.1f}× |\n", game.name, median(rates),
               median(costs), median(fuzz_gains), median(solve_gains));
  }
}

void play(const AnyGame& game) {
  const std::string text = read_file("/dev/stdin", fuzz::kMaxBatchBytes);
  const detail::Work work =
      fuzz::rules_of(game).optimized.play_through(fuzz::parse_boards(game.input, text, "boards"));
  fmt::print("{} turns\n", work.turns);
}

}  // namespace lockstep::measure
