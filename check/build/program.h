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
  bool has_hash_seed = false;  ///< A warm process keeps the seed that it started with.
};

/// A change without which a judge would reject the file, however right its answers are.
struct NeededEdit {
  std::size_t line = 0;  ///< 0 if it is not known, as for a command.
  std::string what;

  friend bool operator==(const NeededEdit&, const NeededEdit&) = default;
};

struct Program {
  Executable plain;
  std::optional<Executable> sanitized{};
  /// Runs it with only the standard library, as check/submit/packages.h says.
  std::optional<Executable> without_packages{};
  /// Builds it again to run under a watcher. Empty for a language that has none.
  std::function<Executable(const Program&)> build_watched{};
  /// Builds another text in the source's place, to run as check/mend/editable.h says. Empty for a
  /// language whose edits are not tried.
  std::function<Executable(const Program&, std::string_view text)> build_editable{};
  Pace pace{};
  /// The name of our copy of the source, as tracebacks give it.
  std::string staged_name{};
  std::optional<Source> source{};
  bool is_confined = true;          ///< Its compilers are too.
  std::vector<NeededEdit> edits{};  ///< Those that its build shows.
  std::vector<std::string> notes{};
  /// Notes that a right program may earn too, and so are told only with a finding.
  std::vector<std::string> doubts{};

  [[nodiscard]] std::vector<Redirect> redirects() const {
    return source ? source->redirects : std::vector<Redirect>();
  }
  /// A compiler's or a runtime's text, with the user's files named in place of ours.
  [[nodiscard]] std::string in_users_terms(std::string_view text) const;
};

struct BuildOptions {
  fs::path scratch;  ///< Outlives the program.
  std::size_t memory_bytes = 0;
  bool sanitize = true;
  os::Command flags{};  ///< For the compiler, or else the interpreter.
  bool is_confined = true;
};

/// The stack that a program gets. Judges give all of the memory; with a little less, endless
/// recursion ends as a crash that has a line.
inline std::size_t stack_bytes_for(std::size_t memory_bytes) { return memory_bytes / 4 * 3; }

/// Throws CompileError, or Error if a tool is missing or the machine is at fault.
Program build_program(Source source, const BuildOptions& options);

/// Makes a note for the user of one of a Run's refusals.
std::string describe_refusal(const std::string& attempt);

// What the languages' build functions share.

/// The first of these programs that is on PATH. The error names the Debian package that has it.
fs::path require_tool(std::initializer_list<const char*> names, std::string_view package);
/// For a tool that Debian lacks, or has in a version that is too old. The advice says where it is.
fs::path require_tool(const Program& program, const char* name, std::string_view advice);

/// The flag that makes a C or C++ compiler use the linker and assembler that lie beside it. It
/// would take those on PATH, and a conda environment's do not know the system's libraries.
std::string own_linker_flag(const fs::path& compiler);

/// Writes our copy of the source into a folder, and returns its path.
fs::path stage(const Program& program, const fs::path& folder);
/// Writes a text in the source's place, with one of our files beside it. Returns their folder.
fs::path stage_editable(const Program& program, std::string_view text, const fs::path& ours,
                        const BuildOptions& options);

/// A run keeps only both ends of long errors, and all of its output.
os::Command with_errors_as_output(const os::Command& command);

/// A folder in which a tool keeps things from build to build, and the variable that tells it so.
struct ToolCache {
  std::string variable;
  fs::path folder;
};

/// Runs a tool in a folder, which is all that it may change besides its cache. The settings are
/// variables for its environment, each as NAME=VALUE.
os::Run run_tool_in(const Program& program, const os::Command& command, const fs::path& folder,
                    const ToolCache& cache = {}, const std::vector<std::string>& settings = {});

/// The same, and throws its words as a CompileError if it fails through a fault of the source.
os::Run compile(const Program& program, const os::Command& command, const fs::path& folder,
                const ToolCache& cache = {}, const std::vector<std::string>& settings = {});

}  // namespace lockstep::check
