// Python and JavaScript. There is nothing to build, but a syntax error is still a compile error.

#include <fmt/format.h>

#include "base/embedded.h"
#include "base/error.h"
#include "base/text.h"
#include "check/build/languages.h"

namespace lockstep::check {
namespace {

/// A version manager's shim can cost more than the interpreter, so it is asked once for the real
/// one.
fs::path real_interpreter(const os::Command& ask) {
  const os::Run run = os::run_tool(ask, fs::current_path());
  const std::vector<std::string_view> lines = lines_of(run.output);
  if (!run.succeeded() || lines.empty())
    fail("{program} does not run: {errors}", ask.front(), run.errors);
  return lines.back();
}

/// Beside the script, for those that look for `dev/stdin` from their own folder.
fs::path stage_script(const Program& program, const fs::path& scratch) {
  fs::path script = stage(program, scratch / "source");
  fs::create_directory_symlink("/dev", scratch / "source" / "dev");
  return script;
}

/// Our copy is UTF-8, whatever a comment in its first two lines declares.
void drop_encoding_declaration(std::string& text) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < text.size(); ++line) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::size_t word = text.find("coding", start);
    if (text[start] == '#' && word < end) text[word] = ' ';
    start = end + 1;
  }
}

}  // namespace

void build_python(Program& program, const BuildOptions& options) {
  Source& source = program.source.value();
  const std::string_view first_line =
      std::string_view(source.text).substr(0, source.text.find('\n'));
  const bool wants_pypy = source.path.extension() == ".pypy" ||
                          (first_line.starts_with("#!") && contains(first_line, "pypy"));
  const fs::path named = wants_pypy ? require_tool({"pypy3", "pypy"}, "pypy3")
                                    : require_tool({"python3", "pypy3"}, "python3");
  const fs::path python =
      real_interpreter({named, "-I", "-c", "import sys; print(sys.executable)"});

  drop_encoding_declaration(source.text);
  program.staged_name = "solution.py";
  const fs::path script = stage_script(program, options.scratch);
  const fs::path runner = script.parent_path() / "warm_runner.py";
  write_file(runner, embedded_file("check/run/warm_runner.py"));
  compile(program, {python, "-B", runner, "compile", script}, options.scratch);
  program.plain = {.fresh = {python, "-B", script},
                   .warm = {python, "-B", runner, "serve", script},
                   .environment = {"LC_ALL=C.UTF-8"},
                   .runtime_bytes = std::size_t{wants_pypy ? 128U : 16U} << 20};
}

void build_javascript(Program& program, const BuildOptions& options) {
  const fs::path node =
      real_interpreter({require_tool({"node", "nodejs"}, "nodejs"), "-p", "process.execPath"});
  const Source& source = program.source.value();
  const bool is_module = source.path.extension() == ".mjs" ||
                         contains("\n" + code_only(source.text, Syntax::c_like), "\nimport ");
  program.staged_name = is_module ? "solution.mjs" : "solution.cjs";
  program.default_time_limit = 4;
  const fs::path script = stage_script(program, options.scratch);
  compile(program, {node, "--check", script}, options.scratch);
  program.plain = {
      .fresh = {node, fmt::format("--max-old-space-size={}", options.memory_bytes >> 20), script},
      .runtime_bytes = std::size_t{128} << 20};
}

}  // namespace lockstep::check
