#include "bench/summary.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"

namespace lockstep::bench {
namespace {

double rate_of(const Rates& rates, const std::string& row, std::string_view loop) {
  const auto found = rates.find(fmt::format("{}/{}", row, loop));
  return found != rates.end() ? found->second : 0;
}

std::string cell(const Rates& rates, const std::optional<Rates>& earlier, const std::string& row,
                 std::string_view loop) {
  const double rate = rate_of(rates, row, loop);
  if (rate == 0) return "-";
  std::string text = fmt::format("{:.1f}", rate / 1e6);
  if (const double reference = rate_of(rates, row, kLoops[0]); reference > 0 && loop != kLoops[0]) {
    text += fmt::format(" ({:.1f}x)", rate / reference);
  }
  if (const double before = earlier ? rate_of(*earlier, row, loop) : 0; before > 0) {
    text += fmt::format(" {:+.0f}%", (rate / before - 1) * 100);
  }
  return text;
}

}  // namespace

void Collector::ReportRuns(const std::vector<Run>& runs) {
  ConsoleReporter::ReportRuns(runs);
  for (const Run& run : runs) {
    if (run.run_type == Run::RT_Aggregate) continue;
    // Only a run that was skipped with an error has no counters.
    const auto rate = run.counters.find(kTurnRate);
    saw_error_ |= rate == run.counters.end();
    if (rate == run.counters.end()) continue;
    double& best = rates_[run.run_name.function_name];
    best = std::max(best, rate->second.value);
  }
}

std::string summary(const Rates& rates, const std::optional<Rates>& earlier) {
  constexpr std::string_view kRow = "{:22}{:>16}{:>22}{:>24}\n";
  std::set<std::string> rows;
  for (const auto& [name, rate] : rates) rows.insert(name.substr(0, name.rfind('/')));
  std::string text = fmt::format("Million turns a second (times the reference){}\n",
                                 earlier ? ", and the change from the saved run" : "");
  text += fmt::format(kRow, "", kLoops[0], kLoops[1], kLoops[2]);
  for (const std::string& row : rows) {
    text += fmt::format(kRow, row, cell(rates, earlier, row, kLoops[0]),
                        cell(rates, earlier, row, kLoops[1]), cell(rates, earlier, row, kLoops[2]));
  }
  return text;
}

void save_rates(const Rates& rates, const fs::path& file) {
  replace_file(file, nlohmann::json(rates).dump(2) + '\n');
}

Rates load_rates(const fs::path& file) {
  try {
    return nlohmann::json::parse(read_file(file, 1 << 20)).get<Rates>();
  } catch (const nlohmann::json::exception&) {
    fail("{file} is not a file that --save wrote", file.native());
  }
}

}  // namespace lockstep::bench
