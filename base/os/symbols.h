// Places in this program's machine code and in its source. debug_info.h leads from one to the
// other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/files.h"

namespace lockstep::os {

struct Frame {
  std::string function;
  std::string file;  ///< Empty if it is not known.
  int line = 0;
  int column = 0;  ///< 0 if it is not known.

  /// Whether it is in the standard library, in Highway or in one of the compiler's own headers.
  [[nodiscard]] bool is_library_code() const;
  /// Whether its line is known, and is neither library code nor in lockstep's kit.
  [[nodiscard]] bool is_own_code() const;
  /// Such as "optimized/rudolph/lanes.cpp:88". A file under the working folder has a relative path.
  [[nodiscard]] std::string place() const;
  [[nodiscard]] std::string place_with_column() const {
    return place() + ':' + std::to_string(column);
  }
};

/// The functions that were inlined at one place, innermost first, and last the one that holds them.
using Frames = std::vector<Frame>;

fs::path own_program();

/// Where this program's machine code lies in memory, without that of its shared libraries.
struct Image {
  std::uintptr_t shift = 0;  ///< Added to an address in the file, it gives the address in memory.
  std::uintptr_t code_start = 0;
  std::size_t code_size = 0;
};

Image own_image();

}  // namespace lockstep::os
