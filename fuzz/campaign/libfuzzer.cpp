#include "fuzz/campaign/libfuzzer.h"

#include <unistd.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/os/system.h"
#include "base/text.h"

extern "C" {
int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*test)(const std::uint8_t*, std::size_t));
}

namespace lockstep::fuzz {
namespace {

// The hooks must call nothing, since the linker may have kept an instrumented copy of any inline
// function. So they keep to plain arrays.

constexpr std::size_t kEdges = 1 << 15;
constexpr std::size_t kSites = 1 << 12;

/// libFuzzer reads and clears this section after each input.
[[gnu::used, gnu::section("__libfuzzer_extra_counters"),
  gnu::aligned(64)]] std::uint8_t edges[kEdges];

/// One comparison in the engines' code.
struct Site {
  detail::Operands operands;  // As they last were when they differed.
  bool is_listed = false;
  std::uint64_t times_equal = 0;
};

Site sites[kSites];
std::size_t listed_sites[kSites];
std::size_t site_count = 0;

/// The first board on which a comparison was made, which may be the only one that gets that far.
struct Lead {
  const Site* site = nullptr;
  detail::Operands operands;
  std::shared_ptr<const std::string> board;
  std::uint64_t tries = 0;

  /// A comparison whose sides are seldom equal is the likeliest to hide something.
  [[nodiscard]] std::uint64_t staleness() const {
    constexpr std::uint64_t kOften = 100;
    return tries + std::min(site->times_equal, kOften);
  }
};

std::vector<Lead> leads;  // One for each listed site.

thread_local bool is_playing = false;
std::size_t last_block = 0;
Explorer* running = nullptr;
/// Standard error, while libFuzzer prints its greeting.
Descriptor errors_set_aside;

/// The same in each run, wherever the program is loaded.
[[gnu::always_inline]] inline std::size_t hash_of(void* caller) {
  const auto offset =
      reinterpret_cast<std::uintptr_t>(caller) - reinterpret_cast<std::uintptr_t>(&edges);
  return offset * 0x9e3779b97f4a7c15 >> 40;
}

[[gnu::always_inline]] inline void note_comparison(void* caller, Number left, Number right) {
  const std::size_t index = hash_of(caller) % kSites;
  Site& site = sites[index];
  if (left == right) {
    ++site.times_equal;
    return;
  }
  site.operands = {left, right};
  if (!site.is_listed) listed_sites[site_count++] = index;
  site.is_listed = true;
}

Lead& fresh_lead(Random& random) {
  constexpr int kDraws = 8;
  Lead* best = &random.pick(leads);
  for (int draw = 1; draw < kDraws; ++draw) {
    if (Lead& other = random.pick(leads); other.staleness() < best->staleness()) best = &other;
  }
  ++best->tries;
  return *best;
}

std::string mutated(std::string_view text, Random& random) {
  constexpr int kSteeredPercent = 50;
  if (leads.empty() || !random.chance(kSteeredPercent)) return running->mutate(text, {}, random);
  const Lead& lead = fresh_lead(random);
  const bool goes_back = random.chance(50);
  detail::Operands operands = goes_back ? lead.operands : lead.site->operands;
  if (random.chance(20)) std::swap(operands.left, operands.right);
  return running->mutate(goes_back ? *lead.board : text, operands, random);
}

int test_input(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  running->prepare(text);
  last_block = 0;
  edges[0] = 1;  // The first input is blank, and libFuzzer 14 gives up if it reaches nothing.
  is_playing = true;
  running->play();
  is_playing = false;
  if (leads.size() == site_count) return 0;
  const auto board = std::make_shared<const std::string>(text);
  while (leads.size() < site_count) {
    const Site& site = sites[listed_sites[leads.size()]];
    leads.push_back({&site, site.operands, board});
  }
  return 0;
}

}  // namespace

void run_libfuzzer(Explorer& explorer, std::uint32_t seed, std::size_t most_bytes) {
  running = &explorer;
  // The worker's parent is the one that sees to crashes, hangs and leaks, and that saves a finding.
  std::vector<std::string> words{"lockstep", "-seed=" + std::to_string(seed | 1),
                                 "-max_len=" + std::to_string(most_bytes)};
  for (const std::string_view flag : tokens_of(
           "-use_value_profile=1 -len_control=0 -cross_over=0 -verbosity=0 -timeout=0 "
           "-rss_limit_mb=0 -detect_leaks=0 -exact_artifact_path=/dev/null -handle_segv=0 "
           "-handle_bus=0 -handle_abrt=0 -handle_ill=0 -handle_fpe=0 -handle_int=0 -handle_term=0"))
    words.emplace_back(flag);
  std::vector<char*> arguments = os::pointers_to(words);
  auto count = static_cast<int>(words.size());
  char** first = arguments.data();
  errors_set_aside = os::silence_errors();
  LLVMFuzzerRunDriver(&count, &first, test_input);
}

extern "C" {

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
  if (errors_set_aside.is_open()) dup2(std::exchange(errors_set_aside, {}).number(), STDERR_FILENO);
  Random random(seed);
  char* const text = reinterpret_cast<char*>(data);
  const std::string next = mutated({text, size}, random);
  return next.empty() || next.size() > most ? size : next.copy(text, most);
}

// The linker's --wrap sends the compiler's calls here. libFuzzer has no use for the one kind of
// block report that GCC has too, and it keeps the operands of comparisons to itself.

void __wrap___sanitizer_cov_trace_pc() {
  if (!is_playing) return;
  const std::size_t block = hash_of(__builtin_return_address(0));
  ++edges[(block ^ last_block) % kEdges];
  last_block = block >> 1;
}

// A constant comes first. The call to libFuzzer must be a jump, as it too asks who has called it.
#define LOCKSTEP_COMPARISON(hook, Unsigned, AsWritten)                           \
  void __real___sanitizer_cov_trace_##hook(Unsigned, Unsigned);                  \
  void __wrap___sanitizer_cov_trace_##hook(Unsigned first, Unsigned second) {    \
    if (!is_playing) return;                                                     \
    note_comparison(__builtin_return_address(0), static_cast<AsWritten>(second), \
                    static_cast<AsWritten>(first));                              \
    __real___sanitizer_cov_trace_##hook(first, second);                          \
  }
LOCKSTEP_COMPARISON(cmp1, std::uint8_t, std::uint8_t)
LOCKSTEP_COMPARISON(cmp2, std::uint16_t, std::uint16_t)
LOCKSTEP_COMPARISON(cmp4, std::uint32_t, std::int32_t)
LOCKSTEP_COMPARISON(cmp8, std::uint64_t, std::int64_t)
LOCKSTEP_COMPARISON(const_cmp1, std::uint8_t, std::uint8_t)
LOCKSTEP_COMPARISON(const_cmp2, std::uint16_t, std::uint16_t)
LOCKSTEP_COMPARISON(const_cmp4, std::uint32_t, std::int32_t)
LOCKSTEP_COMPARISON(const_cmp8, std::uint64_t, std::int64_t)
#undef LOCKSTEP_COMPARISON

/// `cases` has their count, their width in bits, and then their values.
void __wrap___sanitizer_cov_trace_switch(std::uint64_t value, const std::uint64_t* cases) {
  if (!is_playing) return;
  for (std::uint64_t i = 0; i < cases[0]; ++i) {
    note_comparison(static_cast<char*>(__builtin_return_address(0)) + i, static_cast<Number>(value),
                    static_cast<Number>(cases[2 + i]));
  }
}

// Only GCC reports comparisons of floating-point numbers, and a board has none to steer.
void __sanitizer_cov_trace_cmpf(float /*first*/, float /*second*/) {}
void __sanitizer_cov_trace_cmpd(double /*first*/, double /*second*/) {}
}

}  // namespace lockstep::fuzz
