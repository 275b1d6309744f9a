// Starts a program in a session of its own, collects its output, and holds it to limits. This
// keeps an honest mistake from taking the machine down. It is not a sandbox.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/files.h"

namespace lockstep::os {

using Command = std::vector<std::string>;

struct Launch {
  Command command;
  fs::path folder;
  std::vector<std::string> environment{};  ///< NAME=VALUE, on top of our own.
  /// Its descriptors 0, 3 and 4. Input is /dev/null, and the others are closed, where -1.
  int input = -1;
  int requests = -1;
  int replies = -1;
  /// Older sanitizer runtimes crash at random where the kernel randomizes addresses widely.
  bool fixed_addresses = false;
};

struct Limits {
  /// Processor time, plus time spent asleep. Waiting for a busy machine does not count.
  double seconds = 0;
  std::size_t memory_bytes = 0;  ///< Resident, over all of its processes.
  std::size_t output_bytes = 0;
};

struct Run {
  enum class End : std::uint8_t { exited, signalled, timeout, memory_limit, output_limit };

  End end = End::exited;
  int code = 0;  ///< The exit status or the signal.
  std::string output;
  std::string errors;  ///< Its start and its end, if it was long.
  double seconds = 0;  ///< As in Limits.

  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }
  /// Sets `end` and `code` from a status of wait(2).
  void end_with(int status);
};

class Process {
 public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Kills it, with all that it started.
  ~Process();

  /// Waits until it ends, breaks a limit, or makes the descriptor `reply` readable.
  /// Only after a reply is it still running.
  Run watch(const Limits& limits, int reply = -1);

  [[nodiscard]] bool is_running() const { return pid_ > 0; }

 private:
  void collect(Run& run, std::size_t& error_bytes);
  [[nodiscard]] bool has_ended() const;
  /// Returns the status of wait(2), and the most memory it held if that is known.
  std::pair<int, std::size_t> stop();

  pid_t pid_ = 0;
  Descriptor output_;
  Descriptor errors_;
};

/// Runs a compiler or another tool of ours to its end, with generous limits.
Run run_tool(const Command& command, const fs::path& folder);

/// The full path of a program on PATH.
std::optional<fs::path> find_program(const std::string& name);

}  // namespace lockstep::os
