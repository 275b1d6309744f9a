#include "fuzz/corpus/instrumentation.h"

#include <unwind.h>

#include <algorithm>

#include "base/error.h"
#include "base/os/debug_info.h"
#include "base/os/landing_pads.h"

// This is what -fsanitize-coverage=trace-pc calls. It must call nothing itself, since the linker
// may have kept an instrumented copy of any inline function.
extern "C" void __sanitizer_cov_trace_pc() {
  const auto& [code_start, code_size, flags] = lockstep::fuzz::branch_recording;
  const std::uintptr_t offset =
      reinterpret_cast<std::uintptr_t>(__builtin_return_address(0)) - code_start;
  if (offset < code_size) flags[offset / lockstep::fuzz::kBytesPerFlag] = 1;
}

namespace lockstep::fuzz {

std::vector<Branch> find_branches() {
  // A return address may already belong to the next line, so we ask about the byte before it.
  std::vector<std::uintptr_t> calls = os::calls_to("__sanitizer_cov_trace_pc");
  for (std::uintptr_t& address : calls) --address;
  const std::vector<os::Frames> frames = os::frames_at(calls);

  const std::uintptr_t code_start = os::own_image().code_start;
  std::vector<Branch> branches;
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const auto own = std::ranges::find_if(frames[i], &os::Frame::is_own_code);
    if (own == frames[i].end() || os::is_past_landing_pad(calls[i])) continue;
    branches.push_back({(calls[i] + 1 - code_start) / kBytesPerFlag, *own,
                        _Unwind_FindEnclosingFunction(reinterpret_cast<void*>(calls[i]))});
  }
  if (branches.empty())
    fail("this program was built with lockstep_cover, but has no debug information");
  return branches;
}

}  // namespace lockstep::fuzz
