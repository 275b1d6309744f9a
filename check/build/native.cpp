// C and C++: one build as a judge makes it, and one with sanitizers.

#include <future>

#include "base/concatenate.h"
#include "base/text.h"
#include "check/build/cache.h"
#include "check/build/languages.h"

namespace lockstep::check {
namespace {

struct Compiler {
  fs::path tool;
  /// Tried in order, until one of them takes the source.
  std::vector<os::Command> dialects;
};

/// Headers of the user's own are part of what a build depends on.
std::string own_headers(const Program& program, const os::Command& command,
                        const fs::path& scratch) {
  if (!contains(program.source.value().text, "include \"") &&
      !contains(program.source.value().text, "include\"")) {
    return "";
  }
  const ScratchFolder folder(scratch);
  stage(program, folder.path());
  return os::run_tool(concatenate({command, {"-E", "-P"}}), folder.path()).output;
}

/// Static linking halves the cost of a run, where the system has the libraries for it.
void compile_and_link(const Program& program, const os::Command& command, bool statically,
                      const fs::path& folder) {
  const os::Command linked = concatenate({command, {"-o", "solution", "-lm"}});
  try {
    compile(program, statically ? concatenate({linked, {"-static"}}) : linked, folder);
  } catch (const CompileError& error) {
    if (!statically || !contains(error.what(), "cannot find -l")) throw;
    compile(program, linked, folder);
  }
}

os::Command build_one(const Program& program, const Compiler& compiler, bool sanitized,
                      const fs::path& scratch) {
  // -O1, because at -O2 a report can blame the wrong line.
  const os::Command flags = sanitized
                                ? os::Command{"-O1", "-g", "-fsanitize=address,undefined",
                                              "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"}
                                : os::Command{"-O2"};
  const fs::path users_folder = fs::absolute(program.source.value().path).parent_path();
  const auto command = [&](const os::Command& dialect) {
    return concatenate({{compiler.tool, "-w", "-pipe", "-DONLINE_JUDGE", "-iquote", users_folder},
                        flags,
                        dialect,
                        {program.staged_name}});
  };
  const std::string recipe = joined(concatenate({flags, compiler.dialects.front()}), " ") +
                             program.source.value().text +
                             own_headers(program, command(compiler.dialects.front()), scratch);
  const fs::path built = cached_build(compiler.tool, recipe, scratch, [&](const fs::path& folder) {
    stage(program, folder);
    for (const os::Command& dialect : compiler.dialects) {
      try {
        return compile_and_link(program, command(dialect), !sanitized, folder);
      } catch (const CompileError&) {
        if (&dialect == &compiler.dialects.back()) throw;
      }
    }
  });
  return {built / "solution"};
}

void build_both(Program& program, const Compiler& compiler, const BuildOptions& options) {
  program.default_time_limit = 2;
  std::future<os::Command> sanitized;
  if (options.sanitize) {
    sanitized = std::async(std::launch::async,
                           [&] { return build_one(program, compiler, true, options.scratch); });
  }
  const os::Command plain = build_one(program, compiler, false, options.scratch);
  if (sanitized.valid()) {
    try {
      program.sanitized = {.fresh = sanitized.get(), .is_sanitized = true};
    } catch (const CompileError& error) {
      program.notes.push_back(say(
          "undefined behaviour was not looked for, as the build with sanitizers failed: {errors}",
          shortened(error.what(), 300)));
    }
  }
  program.plain.fresh = plain;
}

}  // namespace

void build_cpp(Program& program, const BuildOptions& options) {
  program.staged_name = "solution.cpp";
  const os::Command older{"-std=gnu++17", "-Wno-register"};
  const os::Command newer{"-std=gnu++20", "-Wno-register"};
  build_both(program, {require_tool({"g++", "clang++", "c++"}, "g++"), {older, newer}}, options);
}

void build_c(Program& program, const BuildOptions& options) {
  program.staged_name = "solution.c";
  try {
    build_both(program, {require_tool({"gcc", "clang", "cc"}, "gcc"), {{"-std=gnu11"}}}, options);
  } catch (const CompileError& as_c) {
    try {
      build_cpp(program, options);
    } catch (const CompileError&) {
      const std::string& text = program.source.value().text;
      if (contains(text, "using namespace") || contains(text, "std::")) throw;
      throw CompileError(as_c.what());
    }
    program.notes.push_back(say("{file} is C++ despite its ending, and was built as C++",
                                program.source.value().name()));
  }
}

}  // namespace lockstep::check
