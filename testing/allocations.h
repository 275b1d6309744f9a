#pragma once

#include <cstddef>

namespace lockstep::test {

/// How often this thread has called operator new.
std::size_t allocations();

}  // namespace lockstep::test
