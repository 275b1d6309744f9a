// What the kernel and the processor count of this process.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "base/files.h"

namespace lockstep::os {

/// Counts one kind of event in user space, in this thread and in those that it starts later.
class Counter {
 public:
  enum class Event : std::uint8_t {
    instructions,
    branch_misses,
    first_cache_misses,  ///< Reads of data that miss the first level.
    last_cache_misses,
    page_faults,  ///< The kernel counts these itself, so they need no hardware.
  };

  /// Returns nothing if the machine does not count the event, as most virtual machines do not, or
  /// if the system does not allow it.
  static std::optional<Counter> open(Event event);

  /// Since it was opened. Where events take turns at too few hardware counters, it is an estimate.
  [[nodiscard]] double count() const;

 private:
  explicit Counter(Descriptor file) : file_(std::move(file)) {}

  Descriptor file_;
};

/// The processor time of all threads of this process, to a microsecond. The process's own clock
/// would move only at the scheduler's ticks once a limit is set on that time.
double own_processor_seconds();

}  // namespace lockstep::os
