#include "cli/terminal/stats_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "cli/terminal/table.h"

namespace lockstep::cli {
namespace {

std::string table_of(const fuzz::Stats& stats) {
  Table table{{{""}, {say("least")}, {say("median")}, {say("most")}, {say("limit")}}};
  const auto add = [&](const std::string& name, const fuzz::Spread& spread,
                       const std::string& limit) {
    table.push_back({{printable_line(name)},
                     {std::to_string(spread.least)},
                     {std::to_string(spread.median)},
                     {std::to_string(spread.most)},
                     {limit}});
  };
  for (const fuzz::Spread& field : stats.fields)
    add(field.name, field, std::to_string(field.limit));
  add(say("turns played"), stats.turns, "");
  return plain_text(table);
}

std::string describe_situations(const fuzz::Stats& stats) {
  constexpr std::size_t kMostNamed = 6;
  std::vector<std::string> rarest;
  for (const auto& [name, times] :
       std::span(stats.situations).first(std::min(kMostNamed, stats.situations.size())))
    rarest.push_back(fmt::format("{} ({})", name, times));
  const auto unseen =
      static_cast<std::size_t>(std::ranges::count(stats.situations, 0U, &fuzz::Tally::times));
  return say("{seen} of {situations} situations occur. The rarest: {names}",
             stats.situations.size() - unseen, stats.situations.size(), listed(rarest));
}

}  // namespace

std::string describe_stats(const fuzz::Stats& stats, const Style& style) {
  std::vector<std::string> lines{say(
      "Different boards: {boards}. Different answers: {answers}. The commonest answer, on {times}: "
      "{answer}",
      stats.different_boards, stats.different_answers, count_boards(stats.commonest_answer.times),
      shortened(stats.commonest_answer.example, 60))};
  if (stats.rejected_draws > 0) {
    lines.push_back(say("Rejected draws: {rejected} of {draws}, most often because {cause}",
                        stats.rejected_draws, stats.draws, stats.commonest_rejection.example));
  }
  if (stats.dropped_items > 0) {
    lines.push_back(say("Items dropped from lists: {dropped}, most often because {cause}",
                        stats.dropped_items, stats.commonest_drop.example));
  }
  if (!stats.situations.empty()) lines.push_back(describe_situations(stats));
  return style.strong(say("The first {boards} that were generated:", count_boards(stats.boards))) +
         '\n' + table_of(stats) + printable(joined(lines, "\n")) + '\n';
}

}  // namespace lockstep::cli
