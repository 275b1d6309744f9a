#include "check/run/runner.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "base/error.h"

namespace lockstep::check {
namespace {

constexpr std::string_view kPipeName = "the warm runner's pipe";
constexpr double kStartSeconds = 20;

// What the sanitizers' shadow memory, quarantine and checks may cost.
constexpr std::size_t kSanitizerMemoryFactor = 4;
constexpr double kSanitizerTimeFactor = 4;
/// AddressSanitizer takes no notice of a stack beyond this.
constexpr std::size_t kLargestSanitizedStack = std::size_t{1} << 30;

}  // namespace

Runner::Runner(const Executable& executable, const fs::path& scratch)
    : executable_(executable), folder_(scratch), input_(os::memory_file()) {}

os::Run Runner::run_fresh(const Setup& setup, const os::Limits& limits, bool with_lines) {
  prepare(setup);
  os::Launch fresh = launch(executable_.fresh, setup);
  if (executable_.is_sanitized) {
    const std::string lines = with_lines ? "symbolize=1" : "symbolize=0";
    // The search for uses after a return makes deep recursion some fifty times slower.
    fresh.environment.push_back(
        "ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=0:handle_abort=1:handle_sigill="
        "1:" +
        lines);
    fresh.environment.push_back("UBSAN_OPTIONS=print_stacktrace=1:" + lines);
  }
  const os::Limits wider = with_runtime(limits);
  os::Run run = os::Process(fresh, wider).watch(wider);
  run.has_read_input = was_input_read();
  return run;
}

os::Run Runner::run_warm(const Setup& setup, const os::Limits& limits) {
  if (executable_.has_hash_seed && setup.hash_seed != server_hash_seed_) server_.reset();
  prepare(setup);
  if (!server_ && !start_server(setup, with_runtime(limits))) return run_fresh(setup, limits);
  write_all(requests_.writer.number(), "\n", kPipeName);
  os::Run run = await_reply(with_runtime(limits));
  run.has_read_input = was_input_read();
  return run;
}

void Runner::clear_folder() {
  // The last run may have removed the folder or its links, or have locked us out of it.
  if (access(folder().c_str(), R_OK | W_OK | X_OK) != 0 || !os::has_own_file_links(folder())) {
    server_.reset();
    remove_tree(folder());
    os::link_own_files(folder());
  }
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder(), error)) {
    if (std::ranges::count(os::kOwnFileLinks, entry.path().filename().native()) == 0)
      remove_tree(entry.path());
  }
}

// A read through /dev/stdin has a position of its own, but every read sets the time of access.
bool Runner::was_input_read() const {
  struct stat status = {};
  return lseek(input_.number(), 0, SEEK_CUR) > 0 ||
         (fstat(input_.number(), &status) == 0 && status.st_atim.tv_sec != 0);
}

void Runner::prepare(const Setup& setup) {
  clear_folder();
  for (const std::string& name : setup.links.inputs) make_link("/dev/stdin", folder() / name);
  for (const auto& [name, text] : setup.files) write_file(folder_.path() / name, text);
  if (!setup.links.output.empty()) make_link("/dev/stdout", folder() / setup.links.output);
  // The program shares our position in the file, so rewinding ours rewinds its standard input.
  const int file = input_.number();
  const std::string& text = setup.text;
  constexpr std::array<timespec, 2> kNeverRead{};
  if (ftruncate(file, 0) != 0 || pwrite(file, text.data(), text.size(), 0) != std::ssize(text) ||
      lseek(file, 0, SEEK_SET) != 0 || futimens(file, kNeverRead.data()) != 0) {
    fail("cannot write the board for the program: {reason}", last_error());
  }
}

os::Launch Runner::launch(const os::Command& command, const Setup& setup) const {
  os::Launch result{
      command, folder_.path(), executable_.environment, {folder_.path()}, input_.number()};
  result.environment.push_back("TMPDIR=" + folder_.path().native());
  result.environment.push_back("PWD=" + folder_.path().native());
  result.environment.emplace_back("PYTHONDONTWRITEBYTECODE=1");
  if (executable_.has_hash_seed)
    result.environment.push_back("PYTHONHASHSEED=" + std::to_string(setup.hash_seed));
  return result;
}

os::Limits Runner::with_runtime(os::Limits limits) const {
  limits.memory_bytes += executable_.runtime_bytes;
  if (executable_.is_sanitized) {
    limits.memory_bytes = limits.memory_bytes * kSanitizerMemoryFactor + (std::size_t{512} << 20);
    limits.stack_bytes =
        std::min(limits.stack_bytes * kSanitizerMemoryFactor, kLargestSanitizedStack);
    limits.seconds *= kSanitizerTimeFactor;
  }
  return limits;
}

bool Runner::start_server(const Setup& setup, const os::Limits& limits) {
  requests_ = os::Pipe::open();
  os::Pipe replies = os::Pipe::open();
  os::Launch warm = launch(executable_.warm, setup);
  warm.requests = requests_.reader.number();
  warm.replies = replies.writer.number();
  os::Limits to_start = limits;
  to_start.seconds = kStartSeconds;
  server_.emplace(warm, to_start);
  server_hash_seed_ = setup.hash_seed;
  replies_ = std::move(replies.reader);
  replies.writer.close();
  await_reply(to_start);
  return server_.has_value();
}

os::Run Runner::await_reply(const os::Limits& limits) {
  os::Run run = server_.value().watch(limits, replies_.number());
  bool is_reusable = false;
  if (server_.value().is_running()) {
    std::array<char, 64> line{};
    std::istringstream reply(
        std::string(line.data(), read_some(replies_.number(), line, kPipeName)));
    int status = 0;
    std::size_t peak_kib = 0;
    double seconds = 0;
    reply >> status >> peak_kib >> seconds >> is_reusable;
    run.end_with(status);
    run.seconds = std::max(run.seconds, seconds);
    if (peak_kib << 10 > limits.memory_bytes) run.end = os::Run::End::memory_limit;
  }
  if (!is_reusable) server_.reset();
  return run;
}

}  // namespace lockstep::check
