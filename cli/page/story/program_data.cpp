#include "cli/page/story/program_data.h"

#include <algorithm>
#include <set>
#include <vector>

#include "base/text.h"
#include "cli/page/story/room.h"

namespace lockstep::cli {
namespace {

constexpr std::size_t kRoomForSource = 600'000;
constexpr std::size_t kRoomForVariables = 1'000'000;
constexpr std::size_t kRoomForLine = 2'000;
/// A line costs a browser far more than its bytes, and this keeps them under 10,000.
constexpr std::size_t kCostOfLine = 64;

std::string fitted_line(std::string_view line) {
  return Room(kRoomForLine).take(replaced_all(line, "\t", "    "));
}

/// None for a mend that is too large to take in at a glance. The diagnosis still spells it out.
std::span<const check::Hunk> hunks_to_show(const check::Mending& mending) {
  constexpr std::size_t kMostChangedLines = 24;
  if (!mending.mend) return {};
  std::size_t lines = 0;
  for (const check::Hunk& hunk : mending.mend->hunks)
    lines += hunk.old_lines.size() + hunk.new_lines.size();
  if (lines > kMostChangedLines) return {};
  return mending.mend->hunks;
}

/// The numbers of the lines that are suspected or changed, and of their neighbours.
std::set<int> lines_in_excerpt(std::span<const check::SuspectLine> suspects,
                               std::span<const check::Hunk> hunks) {
  const int neighbours = std::max(suspects.size(), hunks.size()) > 1 ? 2 : 4;
  std::set<int> lines;
  const auto add = [&](int first, int end) {
    for (int line = first - neighbours; line < end + neighbours; ++line) lines.insert(line);
  };
  for (const check::SuspectLine& suspect : suspects) add(suspect.line, suspect.line + 1);
  for (const check::Hunk& hunk : hunks)
    add(hunk.line, hunk.line + static_cast<int>(hunk.old_lines.size()));
  return lines;
}

Json hunk_data(const check::Hunk& hunk) {
  Json added = Json::array();
  for (const std::string& line : hunk.new_lines) added.push_back(fitted_line(line));
  return {{"line", hunk.line}, {"removed", hunk.old_lines.size()}, {"added", added}};
}

Json variable_data(const check::WatchedVariable& variable, Room room) {
  std::vector<std::string> values = variable.values;
  std::ranges::reverse(values);
  values = room.take_all(values);
  std::ranges::reverse(values);
  return {{"name", fitted_line(variable.name)},
          {"firstTurn", variable.values.size() - values.size()},
          {"values", values},
          {"wrong", variable.goes_wrong}};
}

}  // namespace

Json source_data(const check::Source& source, const check::ShownRun& run) {
  const std::span<const check::Hunk> hunks = hunks_to_show(run.mending);
  const std::set<int> excerpt = lines_in_excerpt(run.lines, hunks);
  Room room(kRoomForSource, kCostOfLine);
  Json lines = Json::array();
  int number = 0;
  for (const std::string_view line : lines_of(source.original)) {
    if (excerpt.contains(++number)) {
      lines.push_back(Json::array({number, fitted_line(line)}));
    } else if (!room.has_run_out()) {
      lines.push_back(Json::array({number, room.take(fitted_line(line))}));
    }
  }
  Json data = {{"name", printable_line(source.name())},
               {"length", number},
               {"lines", std::move(lines)},
               {"excerpt", excerpt},
               {"suspects", Json::array()},
               {"hunks", Json::array()}};
  for (const check::SuspectLine& suspect : run.lines)
    data["suspects"].push_back({{"line", suspect.line}, {"why", fitted_line(suspect.why)}});
  for (const check::Hunk& hunk : hunks) data["hunks"].push_back(hunk_data(hunk));
  return data;
}

Json variables_data(std::span<const check::WatchedVariable> variables) {
  Json data = Json::array();
  for (const check::WatchedVariable& variable : variables)
    data.push_back(variable_data(variable, Room(kRoomForVariables / variables.size())));
  return data;
}

}  // namespace lockstep::cli
