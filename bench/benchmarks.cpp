// GAME/BOARDS/LOOP for each game. The loops are the reference, the optimized turn loop,
// and the optimized engine's fastest whole-game shortcut. All three play the same boards.

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <lockstep/program.h>

#include "base/error.h"
#include "base/text.h"
#include "bench/summary.h"
#include "fuzz/game/game.h"

namespace lockstep::bench {
namespace {

constexpr std::size_t kBoards = 2048;

struct Tier {
  const char* name;
  int size;
  /// The largest of this many boards is taken.
  int draws;
};

constexpr std::array<Tier, 3> kTiers{
    {{"small", 20, 1}, {"mixed", kFullSize, 1}, {"large", kFullSize, 30}}};

/// Made when a benchmark first needs it, since a filter may leave most of them out.
class Workload {
 public:
  Workload(const AnyGame& game, const Tier& tier) : game_(game), tier_(tier) {}

  const std::vector<AnyBoard>& boards() {
    Random random(1);
    while (boards_.size() < kBoards) boards_.push_back(draw(random));
    return boards_;
  }

  /// What the reference does on these boards.
  const detail::Work& work() {
    if (work_.turns == 0) work_ = game_.reference.play_through(boards());
    return work_;
  }

 private:
  AnyBoard draw(Random& random) const {
    std::vector<AnyBoard> drawn;
    while (std::ssize(drawn) < tier_.draws) drawn.push_back(game_.generate(random, tier_.size));
    return *std::ranges::max_element(drawn, {}, [&](const AnyBoard& board) {
      const Scene scene = fuzz::opening_scene(game_, board);
      return scene.terrain.rows * std::max<std::ptrdiff_t>(1, std::ssize(scene.figures));
    });
  }

  const AnyGame& game_;
  Tier tier_;
  std::vector<AnyBoard> boards_;
  detail::Work work_;
};

void report(benchmark::State& state, Workload& workload, std::uint64_t checksum) {
  if (checksum != workload.work().checksum) {
    state.SkipWithError("its answers are not the reference's");
    return;
  }
  constexpr auto kPerSecond = benchmark::Counter::kIsIterationInvariantRate;
  state.counters[kTurnRate] = {static_cast<double>(workload.work().turns), kPerSecond};
  state.counters["boards/s"] = {static_cast<double>(kBoards), kPerSecond};
  state.SetLabel(fmt::format("checksum {:08x}", checksum & 0xffffffff));
}

void time_turns(benchmark::State& state, const AnyEngine& engine, Workload& workload) {
  const std::vector<AnyBoard>& boards = workload.boards();
  detail::Work work;
  while (state.KeepRunning()) work = engine.play_through(boards);
  report(state, workload, work.turns == workload.work().turns ? work.checksum : 0);
}

void time_shortcut(benchmark::State& state, const AnyEngine& engine, Workload& workload) {
  const std::vector<AnyBoard>& boards = workload.boards();
  detail::AnswerTexts answers;
  while (state.KeepRunning()) answers = engine.shortcuts.front().solve(boards);
  std::uint64_t checksum = 0;
  for (const std::string_view number : tokens_of(answers.all())) {
    // A negative number wraps around, as it does in the reference's checksum.
    checksum = detail::fold(checksum, std::stoull(std::string(number)));
  }
  report(state, workload, checksum);
}

void register_game(const AnyGame& game) {
  for (const Tier& tier : kTiers) {
    const auto workload = std::make_shared<Workload>(game, tier);
    const auto add = [&](std::string_view loop, auto time, const AnyEngine& engine) {
      const std::string name = fmt::format("{}/{}/{}", game.name, tier.name, loop);
      benchmark::RegisterBenchmark(name.c_str(), [time, &engine,
                                                  workload](benchmark::State& state) {
        time(state, engine, *workload);
      })->Unit(benchmark::kMillisecond);
    };
    add(kLoops[0], time_turns, game.reference);
    add(kLoops[1], time_turns, game.optimized);
    add(kLoops[2], time_shortcut, game.optimized);
  }
}

int run(std::span<const AnyGame> games, std::span<char*> arguments) {
  std::optional<fs::path> save;
  std::optional<Rates> earlier;
  for (std::size_t i = 1; i < arguments.size(); i += 2) {
    const std::string_view option = arguments[i];
    if (i + 1 == arguments.size() || (option != "--save" && option != "--compare")) {
      fail(
          "cannot use '{option}'; the options are --save FILE, --compare FILE and Google "
          "Benchmark's "
          "own (--help)",
          option);
    }
    if (option == "--save") save = arguments[i + 1];
    if (option == "--compare") earlier = load_rates(arguments[i + 1]);
  }
  for (const AnyGame& game : games) register_game(game);
  Collector collector;
  if (benchmark::RunSpecifiedBenchmarks(&collector) == 0) {
    fail("no benchmark matches the filter");
  }
  fmt::print("\n{}", summary(collector.rates(), earlier));
  if (save) save_rates(collector.rates(), *save);
  return collector.saw_error() ? 1 : 0;
}

}  // namespace
}  // namespace lockstep::bench

int lockstep::run_benchmarks(std::span<const AnyGame> games, int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  try {
    return bench::run(games, {argv, static_cast<std::size_t>(argc)});
  } catch (const Error& error) {
    fmt::print(stderr, "lockstep: {}\n", printable(error.what()));
    return 2;
  }
}
