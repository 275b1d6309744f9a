#include "check/mend/edit.h"

#include <algorithm>
#include <utility>

#include "base/sort_stably.h"
#include "base/text.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

void sort_by_place(std::vector<Change>& changes) {
  sort_stably(changes, [](const Change& each) { return std::pair(each.start, each.end); });
}

/// Where the lines that a change touches begin and end. An insertion of whole lines touches none.
std::pair<std::size_t, std::size_t> lines_around(std::string_view text, const Change& change) {
  if (change.inserts_lines()) return {change.start, change.end};
  return {text.substr(0, change.start).rfind('\n') + 1,
          std::min(text.find('\n', change.end), text.size() - 1) + 1};
}

}  // namespace

std::string applied(std::string_view text, std::vector<Change> changes) {
  sort_by_place(changes);
  std::string result;
  std::size_t copied = 0;
  for (const Change& change : changes) {
    (result += text.substr(copied, change.start - copied)) += change.text;
    copied = change.end;
  }
  return result += text.substr(copied);
}

bool overlap(const Edit& a, const Edit& b) {
  return std::ranges::any_of(a.changes, [&](const Change& ours) {
    return std::ranges::any_of(b.changes, [&](const Change& theirs) {
      return ours.start <= theirs.end && theirs.start <= ours.end;
    });
  });
}

std::vector<Hunk> hunks_of(std::string_view text, std::vector<Change> changes) {
  sort_by_place(changes);
  std::vector<Hunk> hunks;
  for (auto next = changes.begin(); next != changes.end();) {
    auto [start, end] = lines_around(text, *next);
    std::vector<Change> inside;
    do {
      end = std::max(end, lines_around(text, *next).second);
      inside.push_back({next->start - start, next->end - start, next->text});
    } while (++next != changes.end() && next->start < end);

    Hunk& hunk = hunks.emplace_back(Hunk{static_cast<int>(line_at(text, start))});
    const std::string_view before = text.substr(start, end - start);
    for (const std::string_view line : lines_of(before)) hunk.old_lines.emplace_back(line);
    for (const std::string after = applied(before, inside); const auto line : lines_of(after)) {
      if (!tokens_of(line).empty()) hunk.new_lines.emplace_back(line);
    }
  }
  return hunks;
}

}  // namespace lockstep::check
