#include "fuzz/corpus/branches.h"

#include <unwind.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/error.h"

/// lockstep_cover defines it.
extern "C" [[gnu::weak]] const char lockstep_is_covered;

namespace {

/// While a thread records, it has a flag for each place in the code. A call takes 4 bytes or more.
constexpr std::size_t kBytesPerPlace = 4;
thread_local std::uint8_t* recording = nullptr;
thread_local std::uintptr_t code_start = 0;
thread_local std::size_t code_size = 0;

}  // namespace

// What -fsanitize-coverage=trace-pc calls. Weak, as libFuzzer has one too. It may call nothing,
// since the linker may have kept an instrumented copy of any inline function.
extern "C" [[gnu::weak]] void __sanitizer_cov_trace_pc() {
  const std::uintptr_t offset =
      reinterpret_cast<std::uintptr_t>(__builtin_return_address(0)) - code_start;
  if (recording != nullptr && offset < code_size) recording[offset / kBytesPerPlace] = 1;
}

namespace lockstep::fuzz {
namespace {

/// Shortcuts get a board several times over, for what they do only while others wait.
constexpr std::size_t kCopies = 6;

struct Branch {
  std::size_t place = 0;     ///< Of the return from its call.
  os::Frame frame;           ///< The innermost in the game's own code.
  void* function = nullptr;  ///< Where the one that holds it begins.
};

#if defined(__aarch64__)
constexpr std::size_t kCallBytes = 4;

/// Where the instruction leads if it is a call, counted from its end.
std::optional<std::int64_t> call_distance(const std::uint8_t* instruction) {
  std::uint32_t word = 0;
  std::memcpy(&word, instruction, sizeof word);
  if (word >> 26 != 0b100101) return std::nullopt;
  return (static_cast<std::int32_t>(word << 6) >> 4) - 4;
}
#else
constexpr std::size_t kCallBytes = 5;

/// Where the instruction leads if it is a call, counted from its end.
std::optional<std::int64_t> call_distance(const std::uint8_t* instruction) {
  if (instruction[0] != 0xe8) return std::nullopt;
  std::int32_t distance = 0;
  std::memcpy(&distance, instruction + 1, sizeof distance);
  return distance;
}
#endif

/// GCC keeps no list of the calls that it puts in, so they are looked for in the code.
std::vector<Branch> find_branches() {
  if (&lockstep_is_covered == nullptr) return {};
  const std::span<const std::uint8_t> code = os::own_code();
  const auto start = reinterpret_cast<std::uintptr_t>(code.data());
  const auto target = static_cast<std::int64_t>(
      reinterpret_cast<std::uintptr_t>(&__sanitizer_cov_trace_pc) - start);
  std::vector<std::uintptr_t> calls;  // The last byte of each.
  for (std::size_t end = kCallBytes; end <= code.size(); ++end) {
    if (call_distance(&code[end - kCallBytes]) == target - static_cast<std::int64_t>(end))
      calls.push_back(start + end - 1);
  }
  std::vector<Branch> branches;
  const std::vector<os::Frames> frames = os::frames_at(calls);
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const auto own = std::ranges::find_if(frames[i], &os::Frame::is_own_code);
    if (own == frames[i].end()) continue;
    branches.push_back({(calls[i] + 1 - start) / kBytesPerPlace, *own,
                        _Unwind_FindEnclosingFunction(reinterpret_cast<void*>(calls[i]))});
  }
  if (branches.empty())
    fail("this program was built with lockstep_cover, but has no debug information");
  return branches;
}

const std::vector<Branch>& branches() {
  static const std::vector<Branch> kBranches = find_branches();
  return kBranches;
}

void play_every_way(const Rules& rules, const AnyBoard& board) {
  for (const AnyEngine* engine : {&rules.reference, &rules.optimized}) {
    const auto play = engine->start(board);
    while (play->state() != nullptr && !play->over()) play->play_turn();
    static_cast<void>(play->answer());
  }
  const std::vector<AnyBoard> batch(kCopies, board);
  for (const detail::AnyShortcut& shortcut : rules.optimized.shortcuts) {
    if (shortcut.takes_batches) shortcut.solve(batch);
  }
}

}  // namespace

std::size_t branch_count() { return branches().size(); }

const os::Frame& frame_of(std::size_t branch) { return branches()[branch].frame; }

std::vector<std::size_t> branches_reached(const Rules& rules, const AnyBoard& board) {
  const std::vector<Branch>& all = branches();
  if (all.empty()) return {};
  thread_local const std::span<const std::uint8_t> code = os::own_code();
  thread_local std::vector<std::uint8_t> flags(code.size() / kBytesPerPlace + 1);
  code_start = reinterpret_cast<std::uintptr_t>(code.data());
  code_size = code.size();
  recording = flags.data();
  play_every_way(rules, board);
  recording = nullptr;
  std::vector<std::size_t> reached;
  for (std::size_t branch = 0; branch < all.size(); ++branch) {
    if (std::exchange(flags[all[branch].place], 0) != 0) reached.push_back(branch);
  }
  return reached;
}

LineCoverage line_coverage(const std::vector<bool>& is_reached) {
  const std::vector<Branch>& all = branches();
  std::set<void*> entered;
  for (std::size_t branch = 0; branch < all.size(); ++branch) {
    if (is_reached[branch]) entered.insert(all[branch].function);
  }
  std::map<std::pair<std::string, int>, bool> lines;
  for (std::size_t branch = 0; branch < all.size(); ++branch) {
    const os::Frame& frame = all[branch].frame;
    if (entered.contains(all[branch].function))
      lines[{frame.file, frame.line}] |= is_reached[branch];
  }
  LineCoverage coverage{lines.size(), {}};
  for (const auto& [line, reached] : lines) {
    if (!reached) coverage.not_reached.push_back(os::Frame{"", line.first, line.second}.place());
  }
  return coverage;
}

}  // namespace lockstep::fuzz
