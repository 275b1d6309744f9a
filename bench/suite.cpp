#include "bench/suite.h"

#include <algorithm>
#include <regex>
#include <utility>

#include <fmt/format.h>

#include "base/error.h"
#include "base/os/counters.h"
#include "base/os/system.h"
#include "base/pipeline.h"
#include "base/text.h"
#include "bench/loop.h"

namespace lockstep::bench {
namespace {

constexpr double kClockTickSeconds = 1e-6;

/// Google Benchmark does not say beforehand what it will run, so its rule is repeated here.
bool passes_filter(const std::string& benchmark) {
  const std::string filter = benchmark::GetBenchmarkFilter();
  if (filter.empty() || filter == "all") return true;
  const bool is_negated = filter.starts_with('-');
  try {
    const std::regex pattern(filter.substr(is_negated ? 1 : 0), std::regex::extended);
    return std::regex_search(benchmark, pattern) != is_negated;
  } catch (const std::regex_error&) {
    fail("--benchmark_filter is '{filter}', which is no regular expression", filter);
  }
}

}  // namespace

Suite::Suite(std::size_t repetitions, std::function<void(const WorkRecords&)> on_ready)
    : repetitions_(repetitions), on_ready_(std::move(on_ready)) {}

void Suite::add(const AnyGame& game, const BoardSource& source) {
  const std::string name = fmt::format("{}/{}", game.name, source.name());
  const Workload* workload = nullptr;
  for (const std::string_view loop : kLoops) {
    const std::string benchmark = fmt::format("{}/{}", name, loop);
    if (!passes_filter(benchmark)) continue;
    if (workload == nullptr) workload = &workloads_.emplace_back(Workload{name, game, source});
    timings_[benchmark] = {};
    benchmark::RegisterBenchmark(benchmark.c_str(), [=, this](benchmark::State& state) {
      if (work_.empty()) prepare();  // Not sooner, as --benchmark_list_tests needs no boards.
      show_progress(benchmark);
      time(state, *workload, loop);
      progress_.clear();
    })->Unit(benchmark::kMillisecond);
  }
}

SavedRun Suite::results() const {
  SavedRun run;
  for (const auto& [name, timings] : timings_) {
    if (timings.rates.empty()) continue;
    run.rates[name] = rate_of(timings.rates);
    run.work.insert(*work_.find(name.substr(0, name.rfind('/'))));
  }
  return run;
}

// This takes about as long as all the timing does, and unlike that it may use every core.
void Suite::prepare() {
  progress_.show("Making the boards", 0, workloads_.size());
  run_pipeline(os::available_cores(), [&, next = workloads_.begin()]() mutable -> Task {
    if (next == workloads_.end()) return {};
    return [this, &workload = *next++](int /*thread*/) -> Commit {
      workload.boards = workload.source.boards(workload.game);
      workload.right = fuzz::rules_of(workload.game).reference.play_through(workload.boards);
      return [this, &workload] {
        work_[workload.name] = {workload.source.origin(), workload.boards.size(),
                                digest_of(workload.game.input, workload.boards),
                                workload.right.turns,
                                fmt::format("{:016x}", workload.right.checksum)};
        progress_.show("Making the boards", work_.size(), workloads_.size());
        return true;
      };
    };
  });
  progress_.clear();
  on_ready_(work_);
}

void Suite::show_progress(const std::string& benchmark) {
  std::size_t done = 0;
  for (const auto& [name, timings] : timings_) done += std::min(timings.rates.size(), repetitions_);
  progress_.show(fmt::format("{:32}", printable_line(benchmark)), done,
                 timings_.size() * repetitions_);
}

void Suite::time(benchmark::State& state, const Workload& workload, std::string_view loop_name) {
  Loop loop(workload.game, loop_name, workload.boards);
  const double started = os::own_processor_seconds();
  while (state.KeepRunning()) loop.run();
  const double seconds = std::max(os::own_processor_seconds() - started, kClockTickSeconds) /
                         static_cast<double>(state.iterations());

  Timings& timings = timings_.at(fmt::format("{}/{}", workload.name, loop_name));
  const detail::Work& right = workload.right;
  if (!timings.turns) timings.turns = loop.turns(right.turns);
  if (loop.checksum() != right.checksum ||
      (loop_name == "turn-loop" && timings.turns != right.turns)) {
    saw_error_ = true;
    return state.SkipWithError("its answers are not the reference's");
  }
  constexpr auto kPerSecond = benchmark::Counter::kIsIterationInvariantRate;
  state.counters["turns/s"] = {static_cast<double>(*timings.turns), kPerSecond};
  state.counters["boards/s"] = {static_cast<double>(workload.boards.size()), kPerSecond};
  state.SetLabel(fmt::format("checksum {:08x}", right.checksum & 0xffffffff));
  timings.rates.push_back(work_.at(workload.name).units() / seconds);
}

}  // namespace lockstep::bench
