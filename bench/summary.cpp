#include "bench/summary.h"

#include <array>

#include <fmt/format.h>

namespace lockstep::bench {

std::string summary(const SavedRun& run) {
  constexpr std::string_view kRow = "{:26}{:>10}{:>16}{:>14}{:>18}{:>18}\n";
  std::string text = fmt::format("{:26}{:>26}{:>50}\n", "", "Million turns a second",
                                 "Thousand boards a second (times the reference)");
  text += fmt::format(kRow, "", "reference", "turn-loop", "reference", "whole-game", "solve");
  for (const auto& [name, work] : run.work) {
    const double turns = work.units() / static_cast<double>(work.boards);
    const auto best = [&, &row = name](std::string_view loop) {
      const auto found = run.rates.find(fmt::format("{}/{}", row, loop));
      return found != run.rates.end() ? found->second.best : 0;
    };
    const auto cell = [&](std::string_view loop, double unit) -> std::string {
      if (best(loop) == 0) return "-";
      std::string rate = fmt::format("{:.{}f}", best(loop) / unit, best(loop) < unit ? 2 : 1);
      if (loop == "reference" || best("reference") == 0) return rate;
      return fmt::format("{} ({:.1f}x)", rate, best(loop) / best("reference"));
    };
    text += fmt::format(kRow, name, cell("reference", 1e6), cell("turn-loop", 1e6),
                        cell("reference", 1e3 * turns), cell("whole-game", 1e3 * turns),
                        cell("solve", 1e3 * turns));
  }
  return text;
}

std::string summary(const std::map<std::string, Change>& changes) {
  constexpr std::string_view kRow = "{:38}{:>8}{:>8}  {}\n";
  constexpr std::array kVerdicts{"too few repetitions to tell", "within the noise", "faster",
                                 "slower"};
  std::string text = fmt::format("{:38}{:>8}{:>8}\n", "Against the saved run", "change", "noise");
  for (const auto& [name, change] : changes) {
    const bool is_known = change.verdict != Change::Verdict::unknown;
    text += fmt::format(kRow, name, fmt::format("{:+.0f}%", change.fraction * 100),
                        is_known ? fmt::format("{:.0f}%", change.noise * 100) : "-",
                        kVerdicts.at(static_cast<std::size_t>(change.verdict)));
  }
  return text;
}

}  // namespace lockstep::bench
