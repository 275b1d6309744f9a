#include "base/os/counters.h"

#include <linux/perf_event.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstddef>

#include "base/os/system.h"

namespace lockstep::os {
namespace {

struct EventCode {
  std::uint32_t type;
  std::uint64_t config;
};

/// In the order of Counter::Event.
constexpr std::array<EventCode, 5> kEventCodes{
    {{PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS},
     {PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES},
     {PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_L1D | PERF_COUNT_HW_CACHE_OP_READ << 8 |
                              PERF_COUNT_HW_CACHE_RESULT_MISS << 16},
     {PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_MISSES},
     {PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS}}};

}  // namespace

std::optional<Counter> Counter::open(Event event) {
  const EventCode& code = kEventCodes.at(static_cast<std::size_t>(event));
  perf_event_attr attributes{};
  attributes.size = sizeof attributes;
  attributes.type = code.type;
  attributes.config = code.config;
  attributes.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
  attributes.inherit = 1;
  attributes.exclude_kernel = 1;
  attributes.exclude_hv = 1;
  Descriptor file(
      static_cast<int>(syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC)));
  if (!file.is_open()) return std::nullopt;
  return Counter(std::move(file));
}

double Counter::count() const {
  struct {
    std::uint64_t events = 0;
    std::uint64_t time_enabled = 0;
    std::uint64_t time_running = 0;
  } reading;
  if (read(file_.number(), &reading, sizeof reading) < 0 || reading.time_running == 0) return 0;
  return static_cast<double>(reading.events) *
         (static_cast<double>(reading.time_enabled) / static_cast<double>(reading.time_running));
}

double own_processor_seconds() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return processor_seconds_in(usage);
}

}  // namespace lockstep::os
