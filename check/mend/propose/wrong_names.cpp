// One name for another, as `nx` for `x`, or a row and a column for two others.

#include <algorithm>
#include <cstdlib>
#include <map>

#include "base/text.h"
#include "check/mend/propose/drafts.h"

namespace lockstep::check {
namespace {

/// From 0 to 1, by their spelling.
double likeness(std::string_view first, std::string_view second) {
  const std::string a = lower_case(first);
  const std::string b = lower_case(second);
  const auto start = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  const auto end = static_cast<std::size_t>(
      std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin());
  const auto [shorter, longer] = std::minmax({a.size(), b.size()});
  if (start + end >= shorter) return 1;
  if (shorter == longer && start + end + 1 == shorter) return shorter > 1 ? 1 : .6;
  return static_cast<double>(start + end) / static_cast<double>(longer);
}

/// From 0 to 1, by how near the token the name is used.
double nearness(const Code& code, std::size_t token, std::string_view name) {
  constexpr std::size_t kReach = 150;
  for (std::size_t distance = 1; distance < kReach; ++distance) {
    if (code[token - distance].text == name || code[token + distance].text == name)
      return 1 - static_cast<double>(distance) / kReach;
  }
  return 0;
}

/// Those that could stand in for the token, each with how easily it is mistaken for it.
std::multimap<double, std::string, std::greater<>> look_alikes(const Drafts& drafts,
                                                               std::size_t token) {
  std::multimap<double, std::string, std::greater<>> found;
  for (const std::string_view other : drafts.names.stand_ins(token)) {
    found.emplace((.25 + likeness(drafts.code[token].text, other)) *
                      (.3 + nearness(drafts.code, token, other)) / 1.6,
                  other);
  }
  return found;
}

/// Where a row is mistaken, so is the column that follows it, on that line or the next.
void draft_other_pairs(Drafts& drafts, std::size_t first) {
  const Code& code = drafts.code;
  const NamePairs& pairs = drafts.names.pairs();
  std::size_t second = first + 1;
  const auto is_near = [&] {
    return code[second].line != 0 && code[second].line <= code[first].line + 1;
  };
  while (is_near() && !pairs.contains({code[first].text, code[second].text}) &&
         !pairs.contains({code[second].text, code[first].text}))
    ++second;
  if (!is_near() || is_member(code, first) != is_member(code, second)) return;
  const bool is_reversed = !pairs.contains({code[first].text, code[second].text});
  const std::vector<std::string_view> seconds = drafts.names.stand_ins(second);
  for (const auto& [ease, name] : look_alikes(drafts, first)) {
    for (const std::string_view partner : seconds) {
      const NamePair pair = is_reversed ? NamePair(partner, name) : NamePair(name, partner);
      const bool is_swap = name == code[second].text && partner == code[first].text;
      if (!is_swap && !pairs.contains(pair)) continue;
      drafts.add(.1 + .4 * ease, first,
                 {drafts.replacement({first, first + 1}, name),
                  drafts.replacement({second, second + 1}, std::string(partner))});
    }
  }
}

}  // namespace

void draft_names(Drafts& drafts, const Statement& statement) {
  constexpr int kMostForAName = 6;
  const Code& code = drafts.code;
  const bool declares =
      statement.kind == Construct::declaration || code.is(statement.head.begin, {"for"});
  for (std::size_t i = statement.head.begin; i < statement.head.end; ++i) {
    if (!code.is_name(i) ||
        (declares && code.is(i + 1, {"=", "in", ":", ";"}) && !statement.condition.holds(i)))
      continue;
    for (int taken = 0; const auto& [ease, other] : look_alikes(drafts, i)) {
      if (++taken <= kMostForAName) drafts.replace(.35 * ease, i, other);
    }
    draft_other_pairs(drafts, i);
    // A bound of a loop is often mixed up with another.
    if (statement.kind != Construct::loop || code.is(i + 1, {"<", "<=", ">", ">=", "++", "--"}))
      continue;
    for (const std::string_view other : drafts.names.stand_ins(i)) {
      if (drafts.names.bounds_a_loop(other)) drafts.replace(.3, i, std::string(other));
    }
  }
}

}  // namespace lockstep::check
