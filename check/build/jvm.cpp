// Java and Kotlin.

#include <algorithm>

#include <fmt/format.h>

#include "base/concatenate.h"
#include "base/embedded.h"
#include "base/error.h"
#include "base/text.h"
#include "check/build/cache.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

constexpr const char* kRunnerClass = "LockstepWarmRunner";
constexpr const char* kRunnerFile = "LockstepWarmRunner.java";

/// javac insists that a file is named after its public class, if it has one.
std::string public_class(std::string_view code) {
  std::string outermost;  // Its words, with all else turned to spaces.
  int depth = 0;
  for (const char c : code) {
    depth += (c == '{' ? 1 : 0) - (c == '}' ? 1 : 0);
    outermost += depth == 0 && (is_in_name(c) || c == '$') ? c : ' ';
  }
  const std::vector<std::string_view> words = tokens_of(outermost);
  // With a method outside every class, the file is a class itself.
  if (contains(single_spaced(outermost), "void main")) return "Main";
  const auto keyword =
      std::find_if(std::ranges::find(words, "public"), words.end(), [](std::string_view word) {
        return word == "class" || word == "enum" || word == "interface" || word == "record";
      });
  return std::string(words.end() - keyword >= 2 ? keyword[1] : "Main");
}

/// A judge builds the file as Main.java, and runs the class Main.
std::vector<NeededEdit> edits_for_java(std::string_view code, const std::string& public_name,
                                       const std::string& main_class) {
  const auto line_of = [&](std::initializer_list<std::string_view> words) {
    std::size_t number = 0;
    for (const std::string_view line : lines_of(code)) {
      ++number;
      const std::vector<std::string> names = identifiers_in(line);
      if (!std::ranges::search(names, words).empty()) return number;
    }
    return std::size_t{0};
  };
  std::vector<NeededEdit> edits;
  const std::size_t dot = main_class.rfind('.');
  if (dot != std::string::npos)
    edits.push_back({line_of({"package"}), say("remove the package line")});
  const std::string name = main_class.substr(dot + 1);
  if (name != "Main") {
    edits.push_back({line_of({"class", name.substr(name.rfind('$') + 1)}),
                     say("a judge runs the class Main, and the method main is in {class}", name)});
  }
  if (public_name != "Main" && public_name != name) {
    edits.push_back({line_of({"class", public_name}),
                     say("only the class Main may be public, and {class} is", public_name)});
  }
  return edits;
}

/// A run is too short for the optimizing compiler or a parallel collector to pay. The JVM takes no
/// notice of TMPDIR, and a confined one cannot write to /tmp.
const os::Command kQuick{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                         "-Djava.io.tmpdir=."};

struct Jdk {
  fs::path javac = require_tool({"javac"}, "default-jdk-headless");
  /// It comes from the same JDK, since an older one on PATH could not load the classes.
  fs::path java = os::find_program(fs::canonical(javac).replace_filename("java")).value_or("java");

  [[nodiscard]] os::Command run_command(const BuildOptions& options) const {
    os::Command command = concatenate({{java}, kQuick});
    if (std::ranges::count(options.flags, "--enable-preview") > 0)
      command.emplace_back("--enable-preview");
    return command;
  }

  /// Compiles into the folder `classes`.
  [[nodiscard]] os::Command compile_command(const os::Command& more) const {
    os::Command command{javac, "-encoding", "UTF-8", "-nowarn", "-cp", "classes", "-d", "classes"};
    for (const std::string& flag : kQuick) command.push_back("-J" + flag);
    // String concatenation through invokedynamic is linked anew in every class loader, slowly.
    return concatenate({command, {"-XDstringConcat=inline"}, more});
  }
};

os::Command judges_settings(const BuildOptions& options) {
  return {fmt::format("-Xmx{}k", options.memory_bytes >> 10), "-Xss512m", "-DONLINE_JUDGE=1",
          "-DBOJ=1"};
}

struct JvmBuild {
  fs::path compiler;
  std::vector<os::Command> steps;
  std::string classes;  ///< The folder or the jar that they make.
  std::string likely_main;
};

/// Returns the name of the main class.
std::string build_for_jvm(Program& program, const BuildOptions& options, const Jdk& jdk,
                          const JvmBuild& build) {
  const std::string& text = program.source.value().text;
  const std::string_view runner = embedded_file(fmt::format("check/run/{}", kRunnerFile));
  const os::Command java = jdk.run_command(options);
  const auto class_path = [&](const fs::path& folder) {
    return os::Command{"-cp", fmt::format("{}:{}", (folder / "classes").native(),
                                          (folder / build.classes).native())};
  };
  const std::string recipe =
      fmt::format("{} {} {}", fs::canonical(jdk.javac).native(), text, runner);
  const fs::path built = cached_build(build.compiler, recipe, options, [&](const fs::path& folder) {
    stage(program, folder);
    write_file(folder / kRunnerFile, runner);
    make_folders(folder / "classes");
    for (const os::Command& step : build.steps) compile(program, step, folder);
    const os::Command find_main{kRunnerClass, "find", build.classes, build.likely_main};
    write_file(folder / "main",
               compile(program, concatenate({java, class_path("."), find_main}), folder).output);
  });

  std::string main_class = read_file(built / "main", 1 << 20);
  const os::Command jvm = concatenate({java, judges_settings(options), class_path(built)});
  program.plain = {
      .fresh = concatenate({jvm, {main_class}}),
      .warm = concatenate({jvm, {kRunnerClass, "serve", built / build.classes, main_class}}),
      .environment = {"LC_ALL=C.UTF-8"},
      .runtime_bytes = std::size_t{400} << 20};
  // Child processes and shutdown hooks belong to the whole JVM.
  if (contains_any(scan(text, Syntax::c_like).code, {"ProcessBuilder", "getRuntime"}))
    program.plain.warm.clear();
  return main_class;
}

Executable build_watched_java(const Program& program, const BuildOptions& options, const Jdk& jdk,
                              const std::string& main_class) {
  const auto ours = [](const std::string& name) {
    return embedded_file("check/watch/watchers/" + name);
  };
  const std::string instrumenter = "LockstepInstrumenter.java";
  const std::string watcher = "LockstepWatcher.java";
  const std::string_view runner = embedded_file(fmt::format("check/run/{}", kRunnerFile));
  // JDK 8 keeps the compiler's classes here. A later one has them built in, and no such file.
  const fs::path tools_jar = fs::canonical(jdk.javac).parent_path().parent_path() / "lib/tools.jar";
  const std::string recipe = fmt::format("{} {} {}", runner, ours(instrumenter), ours(watcher));
  const fs::path tools = cached_build(jdk.javac, recipe, options, [&](const fs::path& folder) {
    write_file(folder / kRunnerFile, runner);
    for (const std::string& name : {instrumenter, watcher}) write_file(folder / name, ours(name));
    make_folders(folder / "classes");
    compile(program, jdk.compile_command({"-cp", tools_jar, kRunnerFile, instrumenter, watcher}),
            folder);
  });
  const auto java_with = [&](const fs::path& more_classes) {
    const std::string class_path =
        fmt::format("{}:{}", (tools / "classes").native(), more_classes.native());
    return concatenate({jdk.run_command(options), {"-cp", class_path}});
  };
  const fs::path built = cached_build(
      jdk.javac, recipe + program.source.value().text, options, [&](const fs::path& folder) {
        stage(program, folder);
        // The warm runner loads anew for each board what lies in this folder.
        make_folders(folder / "classes");
        fs::copy(tools / "classes/lockstep", folder / "classes/lockstep");
        compile(
            program,
            concatenate({java_with(tools_jar),
                         {"LockstepInstrumenter", program.staged_name, "-encoding", "UTF-8",
                          "-nowarn", "-cp", "classes", "-d", "classes", "-XDstringConcat=inline"},
                         options.flags}),
            folder);
      });
  const os::Command jvm = concatenate(
      {java_with(built / "classes"), judges_settings(options), {"-Dlockstep.main=" + main_class}});
  Executable watched = program.plain;
  watched.fresh = concatenate({jvm, {"lockstep.LockstepWatcher"}});
  watched.warm =
      concatenate({jvm, {kRunnerClass, "serve", built / "classes", "lockstep.LockstepWatcher"}});
  return watched;
}

Executable build_editable_java(const Program& program, std::string_view text,
                               const BuildOptions& options, const Jdk& jdk) {
  const fs::path folder = stage_editable(program, text, "LockstepSwitch.java", options);
  make_folders(folder / "classes");
  const os::Command all_errors{"-Xmaxerrs", "100000", "-proc:none", "-XDshould-stop.ifError=FLOW"};
  const os::Command sources{program.staged_name, "LockstepSwitch.java"};
  compile(
      program,
      with_errors_as_output(jdk.compile_command(concatenate({all_errors, options.flags, sources}))),
      folder);
  // The plain build's runner serves these classes, and need not verify them for each board.
  Executable editable = program.plain;
  editable.fresh = {"false"};
  *(editable.warm.end() - 2) = folder / "classes";
  editable.warm.insert(editable.warm.begin() + 1,
                       {"-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"});
  return editable;
}

}  // namespace

void build_java(Program& program, const BuildOptions& options) {
  const Jdk jdk;
  const std::string code = scan(program.source.value().text, Syntax::c_like).code;
  const std::string name = public_class(code);
  program.staged_name = name + ".java";
  const os::Command javac =
      jdk.compile_command(concatenate({options.flags, {kRunnerFile, program.staged_name}}));
  const std::string main_class =
      build_for_jvm(program, options, jdk, {jdk.javac, {javac}, "classes", name});
  program.edits = edits_for_java(code, name, main_class);
  program.build_watched = [=](const Program& built) {
    return build_watched_java(built, options, jdk, main_class);
  };
  if (program.plain.warm.empty()) return;
  program.build_editable = [=](const Program& built, std::string_view text) {
    return build_editable_java(built, text, options, jdk);
  };
}

void build_kotlin(Program& program, const BuildOptions& options) {
  const std::string advice =
      say("Take Kotlin 1.6 or newer from kotlinlang.org, or: micromamba install --channel "
          "conda-forge kotlin. Debian's package is 1.3, which has no readln");
  const fs::path kotlinc = require_tool(program, "kotlinc", advice);
  const Jdk jdk;
  program.staged_name = "Main.kt";
  const os::Command to_jar = concatenate(
      {{kotlinc, "-J-Djava.io.tmpdir=.", "-nowarn", "-include-runtime", "-d", "solution.jar"},
       options.flags,
       {program.staged_name}});
  try {
    build_for_jvm(
        program, options, jdk,
        {kotlinc, {to_jar, jdk.compile_command({kRunnerFile})}, "solution.jar", "MainKt"});
  } catch (const CompileError& error) {
    // That is no fault of the program's, so it gets no verdict.
    if (contains_any(error.what(),
                     {"unresolved reference: readln\n", "unresolved reference: readlnOrNull\n"}))
      fail("{program} is too old for this file. {advice}", kotlinc.native(), advice);
    throw;
  }
}

}  // namespace lockstep::check
