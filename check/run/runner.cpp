#include "check/run/runner.h"

#include <unistd.h>

#include <array>
#include <sstream>

#include "base/error.h"
#include "base/os/system.h"

namespace lockstep::check {
namespace {

constexpr std::string_view kPipeName = "the warm runner's pipe";

// What the sanitizers' shadow memory, quarantine and checks may cost.
constexpr std::size_t kSanitizerMemoryFactor = 4;
constexpr double kSanitizerTimeFactor = 4;

}  // namespace

Runner::Runner(const Executable& executable, const fs::path& scratch)
    : executable_(executable), folder_(scratch), input_(os::memory_file()) {
  // Node solutions that read the relative path dev/stdin work at some judges.
  make_folders(folder_.path() / "dev");
  fs::create_symlink("/dev/stdin", folder_.path() / "dev" / "stdin");
}

os::Run Runner::run_fresh(std::string_view input, const os::Limits& limits, bool with_lines) {
  prepare(input);
  os::Launch fresh = launch(executable_.fresh);
  if (executable_.is_sanitized) {
    const std::string lines = with_lines ? "symbolize=1" : "symbolize=0";
    fresh.environment.push_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:" +
                                lines);
    fresh.environment.push_back("UBSAN_OPTIONS=print_stacktrace=1:" + lines);
    fresh.fixed_addresses = true;
  }
  return os::Process(fresh).watch(with_runtime(limits));
}

os::Run Runner::run_warm(std::string_view input, const os::Limits& limits) {
  prepare(input);
  if (!server_) start_server();
  write_all(requests_.writer.number(), "\n", kPipeName);
  os::Run run = server_->watch(with_runtime(limits), replies_.number());
  bool reusable = false;
  if (server_->is_running()) {
    std::array<char, 64> line{};
    std::istringstream reply(
        std::string(line.data(), read_some(replies_.number(), line, kPipeName)));
    int status = 0;
    std::size_t peak_kib = 0;
    reply >> status >> peak_kib >> reusable;
    run.end_with(status);
    if (peak_kib << 10 > with_runtime(limits).memory_bytes) run.end = os::Run::End::memory_limit;
  }
  if (!reusable) server_.reset();
  return run;
}

void Runner::prepare(std::string_view input) {
  for (const auto& entry : fs::directory_iterator(folder_.path())) {
    if (entry.path().filename() != "dev") remove_tree(entry.path());
  }
  // The program shares our position in the file, so rewinding ours rewinds its standard input.
  const int file = input_.number();
  if (ftruncate(file, 0) != 0 || pwrite(file, input.data(), input.size(), 0) != std::ssize(input) ||
      lseek(file, 0, SEEK_SET) != 0) {
    fail("cannot write the board for the program: {reason}", last_error());
  }
}

os::Launch Runner::launch(const os::Command& command) const {
  os::Launch result{command, folder_.path(), executable_.environment, input_.number()};
  result.environment.push_back("TMPDIR=" + folder_.path().native());
  result.environment.push_back("PWD=" + folder_.path().native());
  return result;
}

os::Limits Runner::with_runtime(os::Limits limits) const {
  limits.memory_bytes += executable_.runtime_bytes;
  if (executable_.is_sanitized) {
    limits.memory_bytes = limits.memory_bytes * kSanitizerMemoryFactor + (std::size_t{512} << 20);
    limits.seconds *= kSanitizerTimeFactor;
  }
  return limits;
}

void Runner::start_server() {
  requests_ = os::Pipe::open();
  os::Pipe replies = os::Pipe::open();
  os::Launch warm = launch(executable_.warm);
  warm.requests = requests_.reader.number();
  warm.replies = replies.writer.number();
  server_.emplace(warm);
  replies_ = std::move(replies.reader);
}

}  // namespace lockstep::check
