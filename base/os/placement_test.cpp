#include "base/os/placement.h"

#include <unistd.h>

#include <cstddef>
#include <string>
#include <thread>

#include "base/os/symbols.h"
#include "base/os/system.h"
#include "testing/support.h"

namespace lockstep::os {
namespace {

std::size_t unshared_bytes() {
  const std::string usage = read_file(process_folder(getpid()) / "smaps_rollup", 1 << 20);
  const std::string_view title = "Anonymous:";
  return std::stoul(usage.substr(usage.find(title) + title.size())) * 1024;
}

TEST(Placement, AThreadCanStayOnOneCore) {
  const int cores = available_cores();
  std::thread([] {
    stay_on_this_core();
    EXPECT_EQ(available_cores(), 1);
  }).join();
  EXPECT_EQ(available_cores(), cores);
}

TEST(Placement, AProcessGetsItsOwnCopyOfTheCode) {
  const std::size_t before = unshared_bytes();
  unshare_program_pages();
  EXPECT_GE(unshared_bytes(), before + own_image().code_size);
}

}  // namespace
}  // namespace lockstep::os
