// A person's solution, built and ready to run, whatever its language.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/os/process.h"
#include "check/source/source.h"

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
  bool has_hash_seed = false;  ///< Which a warm process keeps from its start.
};

struct Program {
  Executable plain;
  std::optional<Executable> sanitized{};
  /// Builds it again to run under a watcher. Empty for a language that has none.
  std::function<Executable(const Program&)> build_watched{};
  Pace pace{};
  /// The name of our copy of the source, as tracebacks give it.
  std::string staged_name{};
  std::optional<Source> source{};
  std::vector<std::string> notes{};
  /// Notes that a right program may earn too, and so are told only with a finding.
  std::vector<std::string> doubts{};

  /// A compiler's or a runtime's text, with the user's files named in place of ours.
  [[nodiscard]] std::string in_users_terms(std::string_view text) const;
};

struct BuildOptions {
  fs::path scratch;  ///< Outlives the program.
  std::size_t memory_bytes = 0;
  bool sanitize = true;
  os::Command flags{};  ///< For the compiler, or else the interpreter.
};

/// The stack that a program gets. Judges give all of the memory; with a little less, endless
/// recursion ends as a crash that has a line.
inline std::size_t stack_bytes_for(std::size_t memory_bytes) { return memory_bytes / 4 * 3; }

/// Throws CompileError, or Error if the file holds no program or a tool is missing.
Program build_program(const fs::path& file, const BuildOptions& options);

// What the languages' build functions share.

/// The first of these programs that is on PATH. The error names the Debian package that has it.
fs::path require_tool(std::initializer_list<const char*> names, std::string_view package);

/// The flag that makes a C or C++ compiler use the linker and assembler that lie beside it. It
/// would take those on PATH, and a conda environment's do not know the system's libraries.
std::string own_linker_flag(const fs::path& compiler);

/// Writes our copy of the source into a folder, and returns its path.
fs::path stage(const Program& program, const fs::path& folder);

/// Runs a tool in a folder, and throws its words as a CompileError if it fails.
os::Run compile(const Program& program, const os::Command& command, const fs::path& folder);

}  // namespace lockstep::check
