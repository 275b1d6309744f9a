#include "base/os/symbols.h"

#include <link.h>

#include <span>

#include <fmt/format.h>

#include "base/text.h"

namespace lockstep::os {

bool Frame::is_library_code() const {
  return contains_any(
      file, {"/usr/include/", "/include/c++/", "/include/hwy/", "/lib/gcc/", "/lib/clang/"});
}

bool Frame::is_own_code() const {
  return line > 0 && !is_library_code() && !contains(file, "/include/lockstep/");
}

std::string Frame::place() const {
  const fs::path near = fs::path(file).lexically_proximate(fs::current_path());
  return fmt::format("{}:{}", near.native().starts_with("..") ? file : near.native(), line);
}

fs::path own_program() { return fs::read_symlink("/proc/self/exe"); }

Image own_image() {
  Image image;
  // The first object that dl_iterate_phdr visits is the program, and returning 1 stops it there.
  const auto take_first = [](dl_phdr_info* object, std::size_t /*size*/, void* into) {
    for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
      if (segment.p_type != PT_LOAD || (segment.p_flags & PF_X) == 0) continue;
      *static_cast<Image*>(into) = {object->dlpi_addr, object->dlpi_addr + segment.p_vaddr,
                                    segment.p_memsz};
    }
    return 1;
  };
  dl_iterate_phdr(take_first, &image);
  return image;
}

}  // namespace lockstep::os
