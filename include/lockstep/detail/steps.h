// How code that plays a slow reference, or draws a long list, shows that it does not hang.
#pragma once

#include <atomic>
#include <cstdint>

namespace lockstep::detail {

/// Set in a worker, whose parent watches the count.
inline constinit thread_local std::atomic<std::uint64_t>* steps_taken = nullptr;

inline void note_step() {
  if (steps_taken != nullptr) steps_taken->store(*steps_taken + 1, std::memory_order_relaxed);
}

}  // namespace lockstep::detail
