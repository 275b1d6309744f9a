#include "base/embedded.h"

#include "base/error.h"

namespace lockstep {

std::string_view embedded_file(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.bytes;
  }
  fail("{} is not built into this program", path);
}

}  // namespace lockstep
