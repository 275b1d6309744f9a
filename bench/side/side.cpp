#include "bench/side/side.h"

#include <limits>
#include <utility>

#include "base/error.h"
#include "base/os/system.h"
#include "base/text.h"
#include "bench/boards.h"

namespace lockstep::bench {
namespace {

constexpr double kSecondsToGreet = 20;
/// A slice may be all of a user's boards, played by the reference.
constexpr double kSecondsToReply = 3600;
constexpr std::size_t kLongestLastWords = 300;  // In bytes.

os::Limits limits_of(double seconds) {
  return {.seconds = seconds,
          .memory_bytes = std::numeric_limits<std::size_t>::max(),
          .output_bytes = std::size_t{64} << 20,
          .is_confined = false};
}

std::string ending_of(const os::Run& run) {
  std::string ending = run.end == os::Run::End::exited      ? say("exit status {status}", run.code)
                       : run.end == os::Run::End::signalled ? os::signal_name(run.code)
                       : run.end == os::Run::End::timeout   ? say("no answer in time")
                                                            : say("too much output");
  std::string errors;
  for (const std::string_view line : lines_of(run.errors)) {
    // Valgrind starts with such remarks on the machine's caches, however it ends.
    if (!line.starts_with("--")) errors += std::string(line) + ' ';
  }
  errors = shortened(single_spaced(errors), kLongestLastWords);
  return errors.empty() ? ending : ending + ": " + errors;
}

}  // namespace

SharedBoards::SharedBoards(const Input& input, std::span<const AnyBoard> boards)
    : file(os::memory_file()), count(boards.size()), digest(digest_of(input, boards)) {
  write_all(file.number(), fuzz::write_boards(input, boards), "a file in memory");
}

Side::Side(Contender contender, const SharedBoards& boards, os::Command tool)
    : contender_(std::move(contender)) {
  const bool has_tool = !tool.empty();
  os::Launch launch{.command = std::move(tool), .folder = ".", .input = boards.file.number()};
  launch.command.insert(launch.command.end(), {contender_.program, std::string(kPlayerCommand)});
  {
    os::Pipe requests = os::Pipe::open();
    os::Pipe replies = os::Pipe::open();
    launch.requests = requests.reader.number();
    launch.replies = replies.writer.number();
    process_.emplace(launch, limits_of(kSecondsToReply));
    requests_ = std::move(requests.writer);
    replies_ = std::move(replies.reader);
  }
  expect_greeting(has_tool);
  readiness_ = ask(contender_.assignment).get<Readiness>();
  if (readiness_.digest != boards.digest) {
    fail("{side} reads the boards as other ones: their digest is {theirs} there, and {ours} here",
         contender_.title, readiness_.digest, boards.digest);
  }
}

void Side::finish() {
  requests_.close();
  const os::Run run = process_->watch(limits_of(kSecondsToReply));
  if (!run.succeeded()) fail("{side} ended with {ending}", contender_.title, ending_of(run));
}

void Side::expect_greeting(bool has_tool) {
  const std::string& program = contender_.program.native();
  const os::Run run =
      process_->watch(limits_of(has_tool ? kSecondsToReply : kSecondsToGreet), replies_.number());
  if (!process_->is_running()) {
    if (has_tool) fail("{side} ended with {ending}", contender_.title, ending_of(run));
    // This is how each earlier benchmark program refuses a word that it does not know.
    if (run.errors.starts_with(say("lockstep: cannot use '{word}';", kPlayerCommand))) {
      fail(
          "{program} is a benchmark program, but too old to be run in turn. Build it with this "
          "version of lockstep, or use its --save and this program's --compare",
          program);
    }
    fail("{program} is not a benchmark program of lockstep's; it ended with {ending}", program,
         ending_of(run));
  }
  const nlohmann::json greeting = receive_message(replies_.number());
  if (!greeting.contains("protocol"))
    fail("{program} is not a benchmark program of lockstep's", program);
  if (greeting["protocol"] != kProtocol) {
    fail(
        "{program} was built with a version of lockstep that this one cannot run in turn. Build "
        "both with the same version",
        program);
  }
}

nlohmann::json Side::ask(const nlohmann::json& request) {
  send_message(requests_.number(), request);
  const os::Run run = process_->watch(limits_of(kSecondsToReply), replies_.number());
  if (!process_->is_running()) fail("{side} ended with {ending}", contender_.title, ending_of(run));
  nlohmann::json reply = receive_message(replies_.number());
  if (reply.contains("error"))
    fail("{side}: {error}", contender_.title, reply["error"].get<std::string>());
  return reply;
}

}  // namespace lockstep::bench
