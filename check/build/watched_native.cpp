#include "check/build/watched_native.h"

#include <set>

#include <fmt/format.h>

#include "base/concatenate.h"
#include "base/embedded.h"
#include "base/error.h"
#include "base/text.h"
#include "check/build/cache.h"

namespace lockstep::check {
namespace {

#if defined(__x86_64__)
constexpr bool kHookFitsThisMachine = true;
#else
constexpr bool kHookFitsThisMachine = false;
#endif

const std::vector<std::string> kWatcherFiles{"native_hook.c", "native_watcher.py", "gdb_values.py"};

/// Calls the hook wherever the line table has a line of the solution begin, and after each call.
std::string with_hooks(std::string_view assembly, const std::string& source_name) {
  constexpr std::string_view kHook = "movl ${}{}, lockstep_next(%rip)\ncall lockstep_line\n";
  std::string hooked;
  std::set<std::string_view> own_files;
  std::string_view line_number;  // Empty outside the solution.
  for (const std::string_view line : lines_of(assembly)) {
    (hooked += line) += '\n';
    const std::vector<std::string_view> words = tokens_of(line);
    if (words.size() < 2) continue;
    if (words[0] == ".file" && contains(line, '"' + source_name + '"')) own_files.insert(words[1]);
    if (words[0] == ".loc" && words.size() > 2) {
      line_number = own_files.contains(words[1]) && words[2] != "0" ? words[2] : "";
      if (!line_number.empty()) hooked += fmt::format(kHook, "", line_number);
    }
    if (words[0].starts_with("call") && !line_number.empty())
      hooked += fmt::format(kHook, "-", line_number);
  }
  return hooked;
}

/// Debian's gdb-minimal has none, and would only say that it cannot read the script.
void require_python_in(const fs::path& gdb, const Program& program, const fs::path& folder) {
  const os::Run run = run_tool_in(program, {gdb, "-batch", "-nx", "-ex", "python pass"}, folder);
  if (contains(run.errors, "not supported in this copy of GDB")) {
    fail(
        "that needs a gdb with Python, and {gdb} has none. On Debian or Ubuntu: sudo apt-get "
        "install gdb",
        gdb.native());
  }
}

}  // namespace

fs::path require_debugger() {
  if (!kHookFitsThisMachine) fail("C and C++ can be watched only on x86-64");
  if (const std::optional<fs::path> gdb = os::find_program("gdb")) return *gdb;
  fail("that needs gdb. On Debian or Ubuntu: sudo apt-get install gdb");
}

Executable build_watched_native(const Program& program, const fs::path& compiler,
                                const fs::path& assembly, const BuildOptions& options) {
  const fs::path gdb = require_debugger();
  require_python_in(gdb, program, options.scratch);
  const std::string hooked =
      with_hooks(read_file(assembly, std::size_t{256} << 20), program.staged_name);
  std::string recipe = hooked;
  for (const std::string& name : kWatcherFiles)
    recipe += embedded_file("check/watch/watchers/" + name);
  const fs::path built = cached_build(compiler, recipe, options, [&](const fs::path& folder) {
    write_file(folder / "hooked.s", hooked);
    for (const std::string& name : kWatcherFiles)
      write_file(folder / name, embedded_file("check/watch/watchers/" + name));
    compile(program,
            {compiler, own_linker_flag(compiler), "-xc", "-O2", "-fno-pie", "-mgeneral-regs-only",
             "-c", "native_hook.c"},
            folder);
    compile(program,
            concatenate({{compiler, own_linker_flag(compiler), "-no-pie", "-Wl,--wrap=exit",
                          "hooked.s", "native_hook.o", "-o", "solution", "-lm"},
                         options.flags}),
            folder);
    fs::remove(folder / "hooked.s");
  });
  const fs::path prefix = fs::canonical(compiler).parent_path().parent_path();
  const os::Command debugger{"sh",
                             "-c",
                             "exec \"$@\" 9>&1 >/dev/null",
                             "sh",
                             gdb,
                             "-batch",
                             "-nx",
                             "-iex",
                             "set auto-load off",
                             "-x",
                             built / "native_watcher.py"};
  // If the warm one does not come up, the fresh one is run, and its errors say why.
  return {.fresh = concatenate({debugger, {"-iex", "set $is_warm = 0"}}),
          .warm = concatenate({debugger, {"-iex", "set $is_warm = 1"}}),
          .environment = {"COMPILER_PREFIX=" + prefix.native(),
                          "DEBUGINFOD_URLS=", "PYTHONDONTWRITEBYTECODE=1"},
          .runtime_bytes = std::size_t{512} << 20};
}

}  // namespace lockstep::check
