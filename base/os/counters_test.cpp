#include "base/os/counters.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <thread>

#include "testing/support.h"

namespace lockstep::os {
namespace {

TEST(Counter, CountsTheEventsOfALaterThreadToo) {
  const std::optional<Counter> faults = Counter::open(Counter::Event::page_faults);
  if (!faults) GTEST_SKIP() << "this system does not allow perf_event_open";
  constexpr std::size_t kPages = 200;
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  void* const memory =
      mmap(nullptr, kPages * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise(memory, kPages * page, MADV_NOHUGEPAGE);
  const double before = faults->count();
  std::thread([&] {
    for (std::size_t i = 0; i < kPages; ++i) static_cast<volatile char*>(memory)[i * page] = 1;
  }).join();
  EXPECT_GE(faults->count() - before, kPages);
  munmap(memory, kPages * page);
}

}  // namespace
}  // namespace lockstep::os
