#include "base/os/placement.h"

#include <link.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <span>

namespace lockstep::os {
namespace {

/// A write makes the kernel copy a page. It may fall into a sanitizer's gap between two constants.
[[gnu::no_sanitize_address, gnu::no_sanitize_thread]] void unshare_pages(std::uintptr_t start,
                                                                         std::uintptr_t end,
                                                                         int protection) {
  const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
  start -= start % page;
  auto* const bytes = reinterpret_cast<char*>(start);
  if (mprotect(bytes, end - start, protection | PROT_WRITE) != 0) return;
  for (std::size_t offset = 0; offset < end - start; offset += page) {
    volatile char& byte = bytes[offset];
    byte = +byte;
  }
  mprotect(bytes, end - start, protection);
}

}  // namespace

void stay_on_this_core() {
  const int core = sched_getcpu();
  if (core < 0) return;
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(static_cast<std::size_t>(core), &only);
  sched_setaffinity(0, sizeof only, &only);
}

void unshare_program_pages() {
  // The first object that dl_iterate_phdr visits is the program, and returning 1 stops it there.
  const auto unshare_first = [](dl_phdr_info* object, std::size_t /*size*/, void* /*unused*/) {
    for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
      if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) != 0) continue;
      const std::uintptr_t start = object->dlpi_addr + segment.p_vaddr;
      unshare_pages(start, start + segment.p_memsz,
                    (segment.p_flags & PF_X) != 0 ? PROT_READ | PROT_EXEC : PROT_READ);
    }
    return 1;
  };
  dl_iterate_phdr(unshare_first, nullptr);
}

}  // namespace lockstep::os
