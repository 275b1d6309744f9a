#include "bench/side/callgrind.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text.h"

namespace lockstep::bench {

CallgrindReport parse_callgrind(std::string_view text) {
  CallgrindReport report;
  std::vector<std::string_view> events;
  MissedBranch place;
  bool is_cost_of_call = false;
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with("events:")) events = tokens_of(line);
    if (line.starts_with("ob=")) place.object = line.substr(3);
    if (line.starts_with("fn=")) place.function = line.substr(3);
    // The line after a call has all that the callee cost, which the callee's own lines have too.
    if (std::exchange(is_cost_of_call, line.starts_with("calls=")) || !line.starts_with("0x"))
      continue;

    // The address stands where "events:" does, and zeros at the end are left out.
    const std::vector<std::string_view> numbers = tokens_of(line);
    std::from_chars(line.data() + 2, line.data() + line.size(), place.address, 16);
    place.misses = 0;
    for (std::size_t i = 1; i < std::min(numbers.size(), events.size()); ++i) {
      const std::uint64_t count = number_in<std::uint64_t>(numbers[i]).value_or(0);
      report.totals[std::string(events[i])] += static_cast<double>(count);
      if (events[i] == "Bcm" || events[i] == "Bim") place.misses += count;
    }
    if (place.misses > 0) report.branches.push_back(place);
  }
  return report;
}

}  // namespace lockstep::bench
