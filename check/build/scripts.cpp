// Python, Ruby, JavaScript and TypeScript. Even where there is nothing to build, a syntax error is
// still a compile error.

#include <algorithm>

#include <fmt/format.h>

#include "base/concatenate.h"
#include "base/embedded.h"
#include "base/error.h"
#include "base/os/spawn.h"
#include "base/os/system.h"
#include "base/text.h"
#include "check/build/cache.h"
#include "check/build/program.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

/// A version manager's shim can cost more than the interpreter, so it is asked once for the real
/// one. It goes by the current folder.
fs::path real_interpreter(const os::Command& ask, const BuildOptions& options) {
  const os::Run run =
      os::run_tool({ask, fs::current_path(), {}, {options.scratch}}, options.is_confined);
  const std::vector<std::string_view> lines = lines_of(run.output);
  if (!run.succeeded() || lines.empty())
    fail("{program} does not run: {errors}", ask.front(), run.errors);
  return lines.back();
}

fs::path stage_script(const Program& program, const fs::path& scratch) {
  fs::path script = stage(program, scratch / "source");
  os::link_own_files(script.parent_path());
  return script;
}

/// Writes one of our files beside the script, and returns its path.
fs::path stage_runner(const fs::path& script, std::string_view ours, const char* name) {
  write_file(script.parent_path() / name, embedded_file(ours));
  return script.parent_path() / name;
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

void build_for_python(Program& program, const BuildOptions& options, const fs::path& named,
                      std::size_t runtime_mb) {
  const os::Command python = concatenate(
      {{real_interpreter({named, "-I", "-c", "import sys; print(sys.executable)"}, options), "-B"},
       options.flags});
  drop_encoding_declaration(program.source.value().text);
  program.staged_name = "solution.py";
  const fs::path script = stage_script(program, options.scratch);
  const fs::path runner = stage_runner(script, "check/run/warm_runner.py", "warm_runner.py");
  compile(program, concatenate({python, {runner, "compile", script}}), options.scratch);
  program.plain = {.fresh = concatenate({python, {script}}),
                   .warm = concatenate({python, {runner, "serve", script}}),
                   .environment = {"LC_ALL=C.UTF-8"},
                   .runtime_bytes = runtime_mb << 20,
                   .has_hash_seed = true};
  const fs::path gate = stage_runner(script, "check/submit/package_gate.py", "package_gate.py");
  program.without_packages = program.plain;
  program.without_packages->fresh = concatenate({python, {gate, script}});
  program.build_watched = [python, script, runner](const Program& built) {
    const fs::path watcher =
        stage_runner(script, "check/watch/watchers/python_watcher.py", "python_watcher.py");
    Executable watched = built.plain;
    watched.fresh = concatenate({python, {watcher}});
    watched.warm = concatenate({python, {runner, "serve", watcher}});
    return watched;
  };
  program.build_editable = [python, script](const Program& built, std::string_view /*text*/) {
    Executable editable = built.plain;
    editable.fresh = {"false"};
    editable.warm = concatenate(
        {python,
         {stage_runner(script, "check/mend/switches/edited_python.py", "edited_python.py")}});
    return editable;
  };
}

os::Command node_command(const BuildOptions& options) {
  // As at the judge, unless the real stack is smaller: Node does not look.
  const std::size_t stack_bytes =
      std::min({std::size_t{64} << 20, stack_bytes_for(options.memory_bytes) / 8 * 7,
                os::largest_stack_bytes() / 8 * 7});
  return {real_interpreter({require_tool({"node", "nodejs"}, "nodejs"), "-p", "process.execPath"},
                           options),
          fmt::format("--max-old-space-size={}", options.memory_bytes >> 20),
          fmt::format("--stack-size={}", stack_bytes >> 10)};
}

void run_with_node(Program& program, const os::Command& node, const fs::path& script) {
  program.plain = {
      .fresh = concatenate({node, {script}}),
      .warm = concatenate(
          {node, {stage_runner(script, "check/run/warm_runner.js", "warm_runner.cjs"), script}}),
      .runtime_bytes = std::size_t{128} << 20};
  const fs::path gate = stage_runner(script, "check/submit/package_gate.js", "package_gate.cjs");
  program.without_packages = program.plain;
  program.without_packages->fresh = concatenate({node, {"--require", gate, script}});
}

constexpr std::string_view kTypeScriptSettings = R"({
  "files": ["solution.ts", "node.d.ts"],
  "compilerOptions": {
    "target": "es2020", "lib": ["esnext"], "module": "commonjs", "types": [], "strict": false,
    "esModuleInterop": true, "inlineSourceMap": true, "skipLibCheck": true, "pretty": false
  }
})";

/// Node's own types are a package that few have beside a solution, so its names get no type.
constexpr std::string_view kNodeNames = R"(
  declare module "*";
  declare var require: any, module: any, exports: any, process: any, console: any, global: any,
    Buffer: any, __dirname: any, __filename: any, performance: any, structuredClone: any,
    setTimeout: any, clearTimeout: any, setInterval: any, clearInterval: any, setImmediate: any,
    queueMicrotask: any, TextDecoder: any, TextEncoder: any;
  type Buffer = any;
)";

/// Leaves `solution.js` in the folder, and in `objection` the first error about a type. Such an
/// error does not stop the build, since it may come from our lack of Node's types.
void run_tsc(const Program& program, const os::Command& command, const fs::path& folder) {
  // As a module, the program may have names of its own that are also global ones.
  write_file(folder / program.staged_name, program.source.value().text + "\nexport {};\n");
  write_file(folder / "tsconfig.json", kTypeScriptSettings);
  write_file(folder / "node.d.ts", kNodeNames);
  std::string objection;
  try {
    compile(program, command, folder);
  } catch (const CompileError& error) {
    if (!fs::exists(folder / "solution.js")) throw;
    for (const std::string_view line : lines_of(error.what())) {
      const std::size_t at = line.find("error TS");
      if (at == std::string_view::npos) continue;
      const int code = number_in<int>(line.substr(at + 8, line.find(':', at) - at - 8)).value_or(0);
      const bool is_syntax = code < 2000;
      if (is_syntax || contains(line, "Cannot find name '")) throw;
      const bool is_for_lack_of_types = contains_any(line, {"amespace", "unknown"});
      if (objection.empty() && !is_for_lack_of_types) objection = shortened(line, 300);
    }
  }
  write_file(folder / "objection", objection);
}

}  // namespace

void build_pypy(Program& program, const BuildOptions& options) {
  build_for_python(program, options, require_tool({"pypy3", "pypy"}, "pypy3"), 128);
}

void build_python(Program& program, const BuildOptions& options) {
  build_for_python(program, options, require_tool({"python3", "pypy3"}, "python3"), 16);
}

void build_ruby(Program& program, const BuildOptions& options) {
  os::Command ruby{
      real_interpreter({require_tool({"ruby"}, "ruby"), "-e", "puts RbConfig.ruby"}, options)};
  // Most of Ruby's start goes into RubyGems, which only a `require` can need.
  if (!contains(program.source.value().text, "require")) ruby.emplace_back("--disable-gems");
  program.staged_name = "solution.rb";
  const fs::path script = stage_script(program, options.scratch);
  compile(program, concatenate({ruby, options.flags, {"-c", script}}), options.scratch);
  program.plain = {.fresh = concatenate({ruby, options.flags, {script}}),
                   .environment = {"LC_ALL=C.UTF-8"},
                   .runtime_bytes = std::size_t{16} << 20};
}

void build_javascript(Program& program, const BuildOptions& options) {
  const os::Command node = concatenate({node_command(options), options.flags});
  const Source& source = program.source.value();
  const bool is_module = source.path.extension() == ".mjs" ||
                         contains("\n" + scan(source.text, Syntax::c_like).code, "\nimport ");
  program.staged_name = is_module ? "solution.mjs" : "solution.cjs";
  const fs::path script = stage_script(program, options.scratch);
  compile(program, concatenate({node, {"--check", script}}), options.scratch);
  run_with_node(program, node, script);
}

void build_typescript(Program& program, const BuildOptions& options) {
  const fs::path tsc = require_tool({"tsc"}, "node-typescript");
  // The source map gives a crash the line of the source, and not that of what tsc made of it.
  const os::Command node = concatenate({node_command(options), {"--enable-source-maps"}});
  program.staged_name = "solution.ts";
  const std::string recipe =
      fmt::format("{} {} {} {}", kTypeScriptSettings, kNodeNames, program.source.value().name(),
                  program.source.value().text);
  const fs::path built = cached_build(tsc, recipe, options, [&](const fs::path& folder) {
    run_tsc(program, concatenate({{tsc, "--project", "."}, options.flags}), folder);
  });
  if (const std::string doubt = read_file(built / "objection", 1 << 20); !doubt.empty()) {
    program.notes.push_back(
        say("tsc objects to a type, and a judge that checks types may reject the file: {error}",
            doubt));
  }
  const fs::path script = stage_script(program, options.scratch).replace_extension(".cjs");
  fs::copy_file(built / "solution.js", script, fs::copy_options::overwrite_existing);
  run_with_node(program, node, script);
}

}  // namespace lockstep::check
