// Runs a program on one input at a time, in a scratch folder that is emptied in between.
//
// A warm program stays alive. For each board we refill its standard input, which is a file, and
// send one byte to its descriptor 3. It writes the solution's output as usual, and then one line
// to its descriptor 4: a status as wait(2) gives it, the peak memory in KiB and the processor
// seconds of a child that did the work or else 0 and 0, and 1 if it can take another board or 0 if
// not. It writes such a line once before the first board too, so that no board is charged for its
// start.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/os/system.h"
#include "check/build/program.h"

namespace lockstep::check {

/// Names in the working folder that stand for the standard streams.
struct Links {
  std::vector<std::string> inputs{};
  std::string output{};
};

/// All that a run finds when it starts.
struct Setup {
  std::string text;  ///< On its standard input.
  Links links{};
  std::uint32_t hash_seed = 1;                 ///< Python's.
  std::map<std::string, std::string> files{};  ///< To put in the working folder, by name.
};

/// For one thread at a time.
class Runner {
 public:
  Runner(const Executable& executable, const fs::path& scratch);

  /// `with_lines` makes a sanitizer name source lines, which is slow.
  os::Run run_fresh(const Setup& setup, const os::Limits& limits, bool with_lines = false);
  os::Run run_warm(const Setup& setup, const os::Limits& limits);

  [[nodiscard]] const fs::path& folder() const { return folder_.path(); }

 private:
  void clear_folder();
  [[nodiscard]] bool was_input_read() const;
  void prepare(const Setup& setup);
  [[nodiscard]] os::Launch launch(const os::Command& command, const Setup& setup) const;
  [[nodiscard]] os::Limits with_runtime(os::Limits limits) const;
  /// False if it did not come up.
  bool start_server(const Setup& setup, const os::Limits& limits);
  os::Run await_reply(const os::Limits& limits);

  const Executable& executable_;
  ScratchFolder folder_;
  Descriptor input_;
  /// We keep both ends, so that a request to a server that has died does not fail.
  os::Pipe requests_;
  Descriptor replies_;
  std::optional<os::Process> server_;
  std::uint32_t server_hash_seed_ = 0;
};

}  // namespace lockstep::check
