#pragma once

#include <string_view>

namespace lockstep {

/// A file that the build copied into the program. The CMake function lockstep_embed_corpus defines
/// a function that returns a std::span of them.
struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

}  // namespace lockstep
