// The benchmarks GAME/BOARDS/LOOP, as Google Benchmark runs them. All loops of one GAME/BOARDS,
// which is a workload, play the same boards.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>

#include "base/progress_line.h"
#include "bench/boards.h"
#include "bench/saved_run.h"

namespace lockstep::bench {

/// It times each repetition itself, since Google Benchmark may show its reporter only the
/// aggregates. Make it once Google Benchmark has read its flags.
class Suite {
 public:
  /// `check_work` may be empty. It is called before anything is timed, and may throw.
  Suite(std::size_t repetitions, std::function<void(const WorkRecords&)> check_work);

  /// Registers those of the workload's benchmarks that the filter lets through.
  void add(const AnyGame& game, const BoardSource& source);

  /// Of the benchmarks that ran and gave the reference's answers.
  [[nodiscard]] SavedRun results();
  [[nodiscard]] bool saw_error() const { return saw_error_; }

 private:
  struct Workload {
    std::string name;
    const AnyGame& game;
    BoardSource source;
    std::vector<AnyBoard> boards{};
    /// What the reference does. That takes seconds on large boards, so its timed run may fill this.
    std::optional<detail::Work> known_work{};

    const detail::Work& work();
    WorkRecord record();
  };

  struct Timings {
    Workload* workload = nullptr;
    std::vector<double> seconds{};         ///< Of one pass over the boards, in each run.
    std::optional<std::uint64_t> turns{};  ///< It is kept, as a shortcut is slow to count them.
  };

  void prepare();
  void show_progress(const std::string& benchmark);
  void time(benchmark::State& state, Workload& workload, std::string_view loop_name);

  std::size_t repetitions_;
  std::function<void(const WorkRecords&)> check_work_;
  std::list<Workload> workloads_;
  std::map<std::string, Timings> timings_;
  ProgressLine progress_;
  bool is_prepared_ = false;
  bool saw_error_ = false;
};

}  // namespace lockstep::bench
