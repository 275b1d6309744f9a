#pragma once

#include <cstdint>

namespace lockstep::os {

/// Whether this address is in code that only an exception reaches. Unoptimized, GCC puts all such
/// code at a function's end, and the function's table for the unwinder says where it starts.
bool is_past_landing_pad(std::uintptr_t address);

}  // namespace lockstep::os
