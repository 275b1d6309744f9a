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

Suite::Suite(std::size_t repetitions, std::function<void(const WorkRecords&)> check_work)
    : repetitions_(repetitions), check_work_(std::move(check_work)) {}

void Suite::add(const AnyGame& game, const BoardSource& source) {
  const std::string name = fmt::format("{}/{}", game.name, source.name());
  Workload* workload = nullptr;
  for (const std::string_view loop : kLoops) {
    const std::string benchmark = fmt::format("{}/{}", name, loop);
    if (!passes_filter(benchmark)) continue;
    if (workload == nullptr) workload = &workloads_.emplace_back(Workload{name, game, source});
    timings_[benchmark] = {workload};
    benchmark::RegisterBenchmark(benchmark.c_str(), [=, this](benchmark::State& state) {
      // The boards are not made sooner, as --benchmark_list_tests needs none.
      if (!std::exchange(is_prepared_, true)) prepare();
      show_progress(benchmark);
      time(state, *workload, loop);
      progress_.clear();
    })->Unit(benchmark::kMillisecond);
  }
}

SavedRun Suite::results() {
  SavedRun run;
  for (const auto& [name, timings] : timings_) {
    if (timings.seconds.empty()) continue;
    Workload& workload = *timings.workload;
    if (!run.work.contains(workload.name)) run.work[workload.name] = workload.record();
    std::vector<double> rates;
    for (const double seconds : timings.seconds)
      rates.push_back(run.work[workload.name].units() / seconds);
    run.rates[name] = rate_of(rates);
  }
  return run;
}

const detail::Work& Suite::Workload::work() {
  if (!known_work) known_work = fuzz::rules_of(game).reference.play_through(boards);
  return *known_work;
}

WorkRecord Suite::Workload::record() {
  return {source.origin(), boards.size(), digest_of(game.input, boards), work().turns,
          fmt::format("{:016x}", work().checksum)};
}

// Nothing is timed yet, so this may use every core.
void Suite::prepare() {
  WorkRecords records;
  std::size_t done = 0;
  auto next = workloads_.begin();
  run_pipeline(os::available_cores(), [&]() -> Task {
    if (next == workloads_.end()) return {};
    return [&, &workload = *next++](int /*thread*/) -> Commit {
      workload.boards = workload.source.boards(workload.game);
      return [&] {
        progress_.show(fmt::format("{:38}", "Making " + printable_line(workload.name)), done++,
                       workloads_.size());
        if (check_work_) records[workload.name] = workload.record();
        return true;
      };
    };
  });
  progress_.clear();
  if (check_work_) check_work_(records);
}

void Suite::show_progress(const std::string& benchmark) {
  // Google Benchmark first makes a few runs to find their length, which are no repetitions.
  std::size_t done = 0;
  for (const auto& [name, timings] : timings_)
    done += std::min(timings.seconds.size(), name == benchmark ? repetitions_ - 1 : repetitions_);
  progress_.show(fmt::format("{:38}", printable_line(benchmark)), done,
                 timings_.size() * repetitions_);
}

void Suite::time(benchmark::State& state, Workload& workload, std::string_view loop_name) {
  Loop loop(workload.game, loop_name, workload.boards);
  const double started = os::own_processor_seconds();
  while (state.KeepRunning()) loop.run();
  const double seconds = std::max(os::own_processor_seconds() - started, kClockTickSeconds) /
                         static_cast<double>(state.iterations());

  Timings& timings = timings_.at(fmt::format("{}/{}", workload.name, loop_name));
  if (loop_name == "reference" && !workload.known_work)
    workload.known_work = {loop.turns(0), loop.checksum()};
  const detail::Work& right = workload.work();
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
  timings.seconds.push_back(seconds);
}

}  // namespace lockstep::bench
