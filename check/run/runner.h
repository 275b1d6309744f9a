// Runs a program on one board at a time, in a scratch folder that is emptied in between.
//
// A warm program stays alive. For each board we refill its standard input, which is a file, and
// send one byte to its descriptor 3. It writes the solution's output as usual, and then one line
// to its descriptor 4: a status as wait(2) gives it, the peak memory in KiB or 0, and 1 if it can
// take another board or 0 if not.
#pragma once

#include <optional>
#include <string_view>

#include "base/os/system.h"
#include "check/build/program.h"

namespace lockstep::check {

/// For one thread at a time.
class Runner {
 public:
  Runner(const Executable& executable, const fs::path& scratch);

  /// `with_lines` makes a sanitizer name source lines, which is slow.
  os::Run run_fresh(std::string_view input, const os::Limits& limits, bool with_lines = false);
  os::Run run_warm(std::string_view input, const os::Limits& limits);

 private:
  void prepare(std::string_view input);
  [[nodiscard]] os::Launch launch(const os::Command& command) const;
  [[nodiscard]] os::Limits with_runtime(os::Limits limits) const;
  void start_server();

  const Executable& executable_;
  ScratchFolder folder_;
  Descriptor input_;
  os::Pipe
      requests_;  // We keep both ends, so that a request to a server that has died does not fail.
  Descriptor replies_;
  std::optional<os::Process> server_;
};

}  // namespace lockstep::check
