// The short table that ends a benchmark run, and the file that lets a later run compare with it.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>

#include "base/files.h"

namespace lockstep::bench {

inline constexpr const char* kTurnRate = "turns/s";
inline constexpr std::array<std::string_view, 3> kLoops{"reference", "turn-loop", "whole-game"};

/// Turns a second by the benchmark's name. Of repetitions, the best.
using Rates = std::map<std::string, double>;

/// Prints as Google Benchmark does, and keeps the rates.
class Collector : public benchmark::ConsoleReporter {
 public:
  Collector() : ConsoleReporter(OO_Tabular) {}

  void ReportRuns(const std::vector<Run>& runs) override;

  [[nodiscard]] const Rates& rates() const { return rates_; }
  [[nodiscard]] bool saw_error() const { return saw_error_; }

 private:
  Rates rates_;
  bool saw_error_ = false;
};

std::string summary(const Rates& rates, const std::optional<Rates>& earlier);

void save_rates(const Rates& rates, const fs::path& file);
Rates load_rates(const fs::path& file);

}  // namespace lockstep::bench
