#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "base/concatenate.h"
#include "base/embedded.h"
#include "base/text.h"
#include "check/build/cache.h"
#include "check/build/languages.h"

namespace lockstep::check {
namespace {

constexpr const char* kRunnerClass = "LockstepWarmRunner";

/// javac insists that a file is named after its public class, if it has one.
std::string public_class(std::string_view code) {
  std::string outermost;  // Its words, with all else turned to spaces.
  int depth = 0;
  for (const char c : code) {
    depth += (c == '{' ? 1 : 0) - (c == '}' ? 1 : 0);
    const bool in_word =
        std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' || (c & 0x80) != 0;
    outermost += depth == 0 && in_word ? c : ' ';
  }
  const std::vector<std::string_view> words = tokens_of(outermost);
  const auto keyword =
      std::find_if(std::ranges::find(words, "public"), words.end(), [](std::string_view word) {
        return word == "class" || word == "enum" || word == "interface" || word == "record";
      });
  return std::string(words.end() - keyword >= 2 ? keyword[1] : "Main");
}

}  // namespace

void build_java(Program& program, const BuildOptions& options) {
  const fs::path javac = require_tool({"javac"}, "default-jdk-headless");
  // The java of the same JDK, since an older one on PATH could not load the classes.
  const std::optional<fs::path> sibling =
      os::find_program(fs::canonical(javac).replace_filename("java"));
  const fs::path java = sibling ? *sibling : require_tool({"java"}, "default-jdk-headless");
  const std::string& text = program.source.value().text;
  const std::string code = code_only(text, Syntax::c_like);
  const std::string name = public_class(code);
  program.staged_name = name + ".java";
  program.default_time_limit = 4;

  // A run is too short for the optimizing compiler or a parallel collector to pay.
  const os::Command quick{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"};
  const std::string runner_file = fmt::format("{}.java", kRunnerClass);
  const std::string_view runner = embedded_file("check/run/" + runner_file);
  const fs::path built =
      cached_build(javac, text + std::string(runner), options.scratch, [&](const fs::path& folder) {
        stage(program, folder);
        write_file(folder / runner_file, runner);
        make_folders(folder / "classes");
        os::Command command{javac, "-encoding", "UTF-8", "-nowarn", "-d", "classes"};
        for (const std::string& flag : quick) command.push_back("-J" + flag);
        // String concatenation through invokedynamic is linked anew in every class loader, slowly.
        compile(
            program,
            concatenate({command, {"-XDstringConcat=inline", program.staged_name, runner_file}}),
            folder);
        const os::Command find_main{"-cp", "classes", kRunnerClass, "find", "classes", name};
        write_file(folder / "main",
                   compile(program, concatenate({{java}, quick, find_main}), folder).output);
      });

  const std::string main_class = read_file(built / "main", 1 << 20);
  const os::Command jvm = concatenate({{java},
                                       quick,
                                       {fmt::format("-Xmx{}k", options.memory_bytes >> 10),
                                        "-Xss64m", "-DONLINE_JUDGE=1", "-cp", built / "classes"}});
  program.plain = {
      .fresh = concatenate({jvm, {main_class}}),
      .warm = concatenate({jvm, {kRunnerClass, "serve", built / "classes", main_class}}),
      .environment = {"LC_ALL=C.UTF-8"},
      .runtime_bytes = std::size_t{400} << 20};
  // Child processes and shutdown hooks belong to the whole JVM.
  if (contains(code, "ProcessBuilder") || contains(code, "getRuntime")) program.plain.warm.clear();
}

}  // namespace lockstep::check
