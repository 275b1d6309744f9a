// lockstep_cover makes the compiler put a call into every block of a game's code. This module
// receives those calls, and finds out where they all are.
//
// instrumentation.cpp is an object file of its own in the library. The linker takes it, and libdw
// with it, only into a program that makes such calls.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/os/symbols.h"

namespace lockstep::fuzz {

/// A call takes at least this many bytes of code, so no two calls share a flag.
inline constexpr std::size_t kBytesPerFlag = 4;

/// While a thread has one, each call from the code sets the flag of its return address.
struct BranchRecording {
  std::uintptr_t code_start = 0;
  std::size_t code_size = 0;
  std::uint8_t* flags = nullptr;
};
inline constinit thread_local BranchRecording branch_recording;

struct Branch {
  std::size_t flag = 0;      ///< Its index in a recording's flags.
  os::Frame frame;           ///< The innermost frame that is in the game's own code.
  void* function = nullptr;  ///< The start of the function that holds it.
};

/// This function's address is null in a program that was built without lockstep_cover.
[[gnu::weak]] std::vector<Branch> find_branches();

}  // namespace lockstep::fuzz
