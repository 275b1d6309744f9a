#include "bench/compare/comparison.h"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "base/text.h"

namespace lockstep::bench {
namespace {

/// In the order of kEvents.
constexpr std::array<const char*, kEvents.size()> kEventTitles{
    "Instructions", "Branch misses", "First-level cache misses", "Last-level cache misses"};

std::string row_of(std::string_view title, double a, double b) {
  const int decimals = std::min(a, b) < 1000 ? 2 : 0;
  return fmt::format("{:36}{:14.{}f}{:14.{}f}{:>10}\n", title, a, decimals, b, decimals,
                     a > 0 ? fmt::format("{:.3f}", b / a) : "-");
}

std::string counts_text(const EventCounts& counts) {
  const auto& [a, b] = counts.per_board;
  std::string text;
  for (std::size_t i = 0; i < kEvents.size(); ++i) {
    if (a.contains(kEvents[i]) && b.contains(kEvents[i]))
      text += row_of(fmt::format("  {}", kEventTitles[i]), a.at(kEvents[i]), b.at(kEvents[i]));
  }
  if (!text.empty()) {
    const std::string title = counts.simulated_boards == 0
                                  ? say("For each board, as the processor counts:")
                                  : say("For each board, as simulated by Valgrind on {boards}:",
                                        count_boards(counts.simulated_boards));
    text = title + '\n' + text;
  }
  for (const std::string& caveat : counts.caveats) text += printable_line(caveat) + '\n';
  return text;
}

std::string verdict_text(const Ratio& ratio) {
  const double percent = 100 * std::abs(ratio.estimate - 1);
  if (ratio.verdict() == Ratio::Verdict::faster) return say("B is {percent:.1f}% faster.", percent);
  if (ratio.verdict() == Ratio::Verdict::slower) return say("B is {percent:.1f}% slower.", percent);
  return say("No change was seen.");
}

}  // namespace

std::string as_text(const Comparison& comparison) {
  const Ratio& ratio = comparison.ratio;
  std::string text =
      fmt::format("{}, {}, checksum {:08x}\nA: {}\nB: {}\n\n", printable_line(comparison.workload),
                  count_boards(comparison.boards), comparison.checksum & 0xffffffff,
                  printable_line(comparison.contenders[0].title),
                  printable_line(comparison.contenders[1].title));
  text += fmt::format("{:36}{:>14}{:>14}{:>10}\n", "", "A", "B", "B / A");
  text +=
      row_of("Boards a second", comparison.boards_per_second[0], comparison.boards_per_second[1]);
  text += counts_text(comparison.counts);
  return text + fmt::format("\n{} {}\n", verdict_text(ratio),
                            say("B's speed is {ratio:.3f} times A's; the {confidence:.0f}% "
                                "interval is {low:.3f} to {high:.3f}, from {rounds} rounds.",
                                ratio.estimate, 100 * kConfidence, ratio.low, ratio.high,
                                comparison.rounds));
}

std::string as_json(const Comparison& comparison) {
  constexpr std::array kVerdicts{"no-change", "faster", "slower"};
  const auto side = [&](std::size_t index) {
    const Contender& contender = comparison.contenders[index];
    return nlohmann::json{{"program", contender.program.native()},
                          {"game", contender.assignment.game},
                          {"loop", contender.assignment.loop},
                          {"boards_per_second", comparison.boards_per_second[index]},
                          {"per_board", comparison.counts.per_board[index]}};
  };
  const Ratio& ratio = comparison.ratio;
  const nlohmann::json json{{"workload", comparison.workload},
                            {"boards", comparison.boards},
                            {"digest", comparison.digest},
                            {"checksum", fmt::format("{:016x}", comparison.checksum)},
                            {"a", side(0)},
                            {"b", side(1)},
                            {"simulated_boards", comparison.counts.simulated_boards},
                            {"caveats", comparison.counts.caveats},
                            {"rounds", comparison.rounds},
                            {"ratio", ratio.estimate},
                            {"low", ratio.low},
                            {"high", ratio.high},
                            {"confidence", kConfidence},
                            {"verdict", kVerdicts.at(static_cast<std::size_t>(ratio.verdict()))}};
  return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace lockstep::bench
