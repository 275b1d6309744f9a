// One loop of one benchmark program, in a process of its own that plays slices on request.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "base/files.h"
#include "base/os/process.h"
#include "bench/side/messages.h"
#include "fuzz/game/game.h"

namespace lockstep::bench {

struct Contender {
  std::string title;  ///< What messages call it.
  fs::path program;
  Assignment assignment;
};

/// Boards as text in a file without a name. Every side reads these, so a build whose generator has
/// changed still plays the same boards.
struct SharedBoards {
  SharedBoards(const Input& input, std::span<const AnyBoard> boards);

  Descriptor file;
  std::size_t count;
  std::string digest;
};

class Side {
 public:
  /// `tool` is a command, such as Valgrind's, that runs the program. Throws an Error if the program
  /// is too old, is no benchmark program, lacks the loop, or takes the boards for other ones.
  Side(Contender contender, const SharedBoards& boards, os::Command tool = {});

  [[nodiscard]] const Readiness& readiness() const { return readiness_; }

  Played play(const Slice& slice) { return ask(slice).get<Played>(); }
  /// Lets the process end by itself, so that its tool writes what it has found.
  void finish();

 private:
  void expect_greeting(bool has_tool);
  nlohmann::json ask(const nlohmann::json& request);

  Contender contender_;
  Descriptor requests_;
  Descriptor replies_;
  std::optional<os::Process> process_;
  Readiness readiness_;
};

}  // namespace lockstep::bench
