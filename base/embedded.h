// Files that the build copies into the program: the shipped corpus, the page, the warm runners.
#pragma once

#include <span>
#include <string_view>

namespace lockstep {

struct EmbeddedFile {
  std::string_view path;  ///< From the root of the source tree.
  std::string_view bytes;
};

/// Sorted by path. Defined in a source file that cmake/embed.cmake writes.
std::span<const EmbeddedFile> embedded_files();

std::string_view embedded_file(std::string_view path);

}  // namespace lockstep
