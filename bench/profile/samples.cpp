#include "bench/profile/samples.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "base/error.h"
#include "base/os/debug_info.h"
#include "base/os/process.h"
#include "base/text.h"
#include "fuzz/compare/worker.h"

namespace lockstep::bench {
namespace {

constexpr const char* kSeconds = "4";
/// An odd rate does not fall into step with the system's timers.
constexpr const char* kSamplesPerSecond = "499";
/// The number is how many bytes of the stack perf copies. A kernel's lanes lie on the stack, so
/// unwinding needs more than the default of 8192.
constexpr const char* kUnwinding = "dwarf,24576";
constexpr std::size_t kLongestComplaint = 300;  // In bytes, of what perf says.

/// Every stack is cut off at this function's name, as its callers are no part of the loop.
[[gnu::noinline]] void repeat_for_profile(const std::function<void()>& loop) {
  for (volatile bool goes_on = true; goes_on;) loop();
}

/// Records the loop with perf, and returns what `perf script` prints of it.
std::string record(const std::function<void()>& loop, const std::string& event) {
  if (!os::find_program("perf")) {
    fail(
        "perf is not installed; it is in the package linux-perf on Debian, and linux-tools-generic "
        "on Ubuntu");
  }
  const ScratchFolder folder;
  {
    const fuzz::Worker worker(
        [&](fuzz::Progress&, const fuzz::Worker::Send&) { repeat_for_profile(loop); });
    os::Command command{
        "perf",       "record", "--output=perf.data", "--no-buildid", "--no-buildid-cache",
        "--all-user", "--freq", kSamplesPerSecond,    "--call-graph", kUnwinding};
    if (!event.empty()) command.push_back("--event=" + event);
    command.insert(command.end(), {"--pid", std::to_string(worker.pid()), "--", "sleep", kSeconds});
    const os::Run run = os::run_tool(command, folder.path());
    if (!run.succeeded()) {
      fail(
          "perf may not record here. As root, run `sysctl kernel.perf_event_paranoid=2`. A "
          "container needs `--cap-add PERFMON`, or with an older Docker `--security-opt "
          "seccomp=unconfined`. Without perf, `valgrind --tool=callgrind` runs a benchmark too. "
          "perf says: {errors}",
          shortened(single_spaced(run.errors), kLongestComplaint));
    }
  }
  const os::Run run = os::run_tool(
      {"perf", "script", "--input=perf.data", "--force", "--no-inline", "--fields", "ip,sym,dso"},
      folder.path());
  if (!run.succeeded())
    fail("perf cannot read its own recording: {errors}", single_spaced(run.errors));
  return run.output;
}

/// Each line is "ADDRESS SYMBOL (FILE)", and an empty one ends a sample.
std::vector<std::vector<Call>> parse_calls(std::string_view script) {
  const std::string program = " (" + os::own_program().native() + ")";
  std::vector<std::vector<Call>> samples(1);
  for (std::string_view line : lines_of(script)) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    Call call;
    const auto [end, error] =
        std::from_chars(line.data(), line.data() + line.size(), call.address, 16);
    if (error != std::errc()) {
      samples.emplace_back();
      continue;
    }
    call.is_in_program = line.ends_with(program);
    line = line.substr(0, line.rfind(call.is_in_program ? program : " ("));
    call.symbol = single_spaced(line.substr(static_cast<std::size_t>(end - line.data())));
    samples.back().push_back(std::move(call));
  }
  for (std::vector<Call>& calls : samples) {
    calls.erase(
        std::ranges::find_if(
            calls, [](const Call& call) { return contains(call.symbol, "repeat_for_profile"); }),
        calls.end());
  }
  std::erase_if(samples, [](const std::vector<Call>& calls) { return calls.empty(); });
  return samples;
}

/// "void a::b::C<int>::d(int) const" gives "C::d". A lambda is known by the function that it is in.
std::string short_name(std::string_view function) {
  std::string bare;
  for (int depth = 0; !function.empty(); function.remove_prefix(1)) {
    if (depth == 0 && function.starts_with("operator")) {
      if (!function.starts_with("operator()")) bare += function.substr(0, function.find('('));
      break;
    }
    if (contains("<({[", function.substr(0, 1))) ++depth;
    if (depth == 0) bare += function.front() == ':' ? ' ' : function.front();
    if (contains(">)}]", function.substr(0, 1)) && depth > 0) --depth;
  }
  std::vector<std::string> words;
  for (const std::string_view word : tokens_of(bare)) {
    if (word != "const" && word != "&&") words.emplace_back(word);
  }
  if (words.empty()) return std::string(kLambda);
  // A class has a capital and then a small letter. Highway's namespaces are all capitals.
  const std::string outer = words.size() > 1 ? words[words.size() - 2] + " " : "  ";
  const bool has_class = outer[0] >= 'A' && outer[0] <= 'Z' && outer[1] != '_';
  return joined(std::span(words).last(has_class ? 2 : 1), "::");
}

}  // namespace

std::vector<Stack> stacks_of(std::span<const std::vector<Call>> samples) {
  std::map<std::uintptr_t, std::size_t> index_of;
  std::vector<std::uintptr_t> addresses;
  for (const std::vector<Call>& calls : samples) {
    for (const Call& call : calls) {
      if (call.is_in_program && index_of.emplace(call.address, addresses.size()).second)
        addresses.push_back(call.address);
    }
  }
  const std::vector<os::Frames> frames = os::frames_at(addresses);

  std::vector<Stack> stacks;
  for (const std::vector<Call>& calls : samples) {
    Stack& stack = stacks.emplace_back();
    for (const Call& call : calls) {
      const os::Frames known =
          call.is_in_program ? frames[index_of.at(call.address)] : os::Frames{{call.symbol, "", 0}};
      for (const os::Frame& frame : known) {
        if (!frame.is_library_code())
          stack.push_back({short_name(frame.function), frame.file, frame.line});
      }
    }
    if (stack.empty()) stack.push_back({short_name(calls.front().symbol), "", 0});
  }
  return stacks;
}

std::vector<Stack> sample(const std::function<void()>& loop, const std::string& event) {
  const std::vector<std::vector<Call>> samples = parse_calls(record(loop, event));
  if (samples.empty())
    fail("perf took no sample, so the loop ended at once or this machine cannot be profiled");
  return stacks_of(samples);
}

}  // namespace lockstep::bench
