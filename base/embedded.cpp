#include "base/embedded.h"

#include "base/error.h"

namespace lockstep {

std::string_view find_embedded(std::span<const EmbeddedFile> files, std::string_view path) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return file.bytes;
  }
  fail("{file} is not built into this program", path);
}

}  // namespace lockstep
