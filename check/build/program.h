// A person's solution, built and ready to run, whatever its language.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/os/process.h"
#include "check/build/source.h"

namespace lockstep::check {

/// The message is the compiler's own words.
class CompileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One build of a solution.
struct Executable {
  os::Command fresh;   ///< Answers one board.
  os::Command warm{};  ///< Answers one board per request, as check/run/runner.h says. May be empty.
  std::vector<std::string> environment{};
  /// What the runtime may hold beyond the memory limit, which it enforces on the program itself.
  std::size_t runtime_bytes = 0;
  bool is_sanitized = false;
};

struct Program {
  Executable plain;
  std::optional<Executable> sanitized{};
  double default_time_limit = 8;
  /// The name of our copy of the source, as tracebacks give it.
  std::string staged_name{};
  std::optional<Source> source{};
  std::vector<std::string> notes{};

  /// A compiler's or a runtime's text, with the user's file named in place of our copy.
  [[nodiscard]] std::string in_users_terms(std::string_view text) const;
};

struct BuildOptions {
  fs::path scratch;  ///< Outlives the program.
  std::size_t memory_bytes = 0;
  bool sanitize = true;
};

/// Picks the language by the file's ending. Throws CompileError, or Error if a tool is missing.
Program build_program(const fs::path& file, const BuildOptions& options);

/// Runs a shell command. Words in it that name files here still do from the scratch folder.
Program command_program(const std::string& command);

}  // namespace lockstep::check
