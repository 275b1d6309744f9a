// From places in this program's machine code to the lines of its source. It needs debug information
// in the program, and addr2line from GNU binutils.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/files.h"

namespace lockstep::os {

struct Frame {
  std::string function;
  std::string file;  ///< Empty if it is not known.
  int line = 0;

  /// In the standard library, in Highway or in one of the compiler's own headers.
  [[nodiscard]] bool is_library_code() const;
  /// On a known line that is neither that nor in lockstep's kit.
  [[nodiscard]] bool is_own_code() const;
  /// "optimized/rudolph/lanes.cpp:88", from the working folder if the file is under it.
  [[nodiscard]] std::string place() const;
};

/// The functions that were inlined at one place, innermost first, and last the one that holds them.
using Frames = std::vector<Frame>;

fs::path own_program();

/// This program's machine code as it lies in memory, without that of its shared libraries.
std::span<const std::uint8_t> own_code();

/// For each of these addresses in our code. One that lies before the program is taken to be from
/// its file.
std::vector<Frames> frames_at(std::span<const std::uintptr_t> addresses);

}  // namespace lockstep::os
