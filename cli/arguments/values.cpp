#include "cli/arguments/values.h"

#include <algorithm>
#include <limits>

#include "base/error.h"
#include "base/text.h"

namespace lockstep::cli {
std::uint64_t parse_whole(std::string_view option, std::string_view text, std::uint64_t low,
                          std::uint64_t high) {
  const auto number = number_in<std::uint64_t>(text);
  if (!number || *number < low || *number > high) {
    fail("{option} is '{value}'; it must be a whole number from {low} to {high}", option, text, low,
         high);
  }
  return *number;
}

std::string parse_choice(std::string_view option, const std::string& text,
                         std::span<const std::string> choices) {
  if (std::ranges::count(choices, text) > 0) return text;
  fail("{option} is '{value}'; it must be one of {choices}", option, text, listed(choices));
}

double parse_seconds(std::string_view option, std::string_view text) {
  constexpr double kYear = 365 * 24 * 3600;
  const double seconds = number_in<double>(text).value_or(0);
  if (seconds > 0 && seconds <= kYear) return seconds;
  fail("{option} is '{value}'; it must be a number of seconds, more than 0 and at most a year",
       option, text);
}

fuzz::Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto part = number_in<std::uint64_t>(text.substr(0, slash));
  const std::uint64_t count = number_in<std::uint64_t>(text.substr(slash + 1)).value_or(0);
  if (slash == std::string_view::npos || !part || count == 0 || count > kMostShards ||
      *part > count) {
    fail(
        "--shard is '{value}'; it must be I/N, such as 2/8, with I at most N and N from 1 to "
        "{most}",
        text, kMostShards);
  }
  return {(*part + count - 1) % count, count};
}

TurnRange parse_turns(std::string_view text) {
  constexpr int kEnd = std::numeric_limits<int>::max();
  if (text == "all") return {1, kEnd};
  const std::size_t dash = text.find('-');
  const int first = number_in<int>(text.substr(0, dash)).value_or(0);
  const int last = text.ends_with('-') ? kEnd : number_in<int>(text.substr(dash + 1)).value_or(0);
  if (first < 1 || last < first) {
    fail("--turns is '{value}'; it must be a turn (7), a range (3-9 or 990-), or all", text);
  }
  return {first, last};
}

}  // namespace lockstep::cli
