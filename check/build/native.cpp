// C and C++: one build as a judge makes it, and one with sanitizers.

#include <algorithm>
#include <future>

#include "base/concatenate.h"
#include "base/embedded.h"
#include "base/text.h"
#include "check/build/cache.h"
#include "check/build/portability.h"
#include "check/build/warnings.h"
#include "check/build/watched_native.h"
#include "check/source/scan.h"

namespace lockstep::check {
namespace {

struct Compiler {
  fs::path tool;
  os::Command flags;
  /// Tried in order, until one of them takes the source.
  std::vector<std::string> dialects;
  /// These are tried last. They take fewer programs, so their errors are never the ones to show.
  std::vector<std::string> old_dialects{};
};

constexpr const char* kFillLocals = "-ftrivial-auto-var-init=pattern";
constexpr const char* kVisualC = "-includevisual_c.h";
constexpr const char* kVoidMain = "-DLOCKSTEP_VOID_MAIN";

/// What to change if a build fails with one of these words.
struct Remedy {
  std::vector<std::string> symptoms;
  os::Command add{};
  std::string drop{};
};

std::vector<Remedy> remedies() {
  return {
      {.symptoms = {"cannot find -l"}, .drop = "-static"},
      {.symptoms = {kFillLocals}, .drop = kFillLocals},  // Before GCC 12.
      // From GCC 13 on, `#pragma GCC target` must not come before the allocator.
      {{"target specific option mismatch"}, {"-includebits/allocator.h"}},
      // Other judges let a program name something BOJ.
      {.symptoms = {"<command-line>: error", "macro ‘BOJ’", "macro 'BOJ'"}, .drop = "-DBOJ"},
      {{"main’ must return", "main' must return"}, {kVisualC, kVoidMain}},
      {visual_c_words(), {kVisualC, "-idiraftervisual_c"}},
  };
}

/// False if no remedy is left that fits the errors.
bool apply_remedy(std::string_view errors, std::vector<Remedy>& left, os::Command& flags) {
  const auto remedy = std::ranges::find_if(left, [&](const Remedy& each) {
    return std::ranges::any_of(each.symptoms,
                               [&](const std::string& word) { return contains(errors, word); });
  });
  if (remedy == left.end()) return false;
  std::erase(flags, remedy->drop);
  flags = concatenate({flags, remedy->add});
  left.erase(remedy);
  return true;
}

class NativeBuild {
 public:
  NativeBuild(const Program& program, const Compiler& compiler, const BuildOptions& options,
              const os::Command& flags)
      : program_(program),
        compiler_(compiler),
        options_(options),
        flags_(concatenate({{"-pipe", "-DONLINE_JUDGE", "-DBOJ"}, compiler.flags, flags})) {}

  /// A folder that holds `solution`, the compiler's `warnings`, and the `flags` that it took.
  fs::path run() {
    preprocessed_ = preprocess();
    return cached_build(compiler_.tool,
                        joined(flags_, " ") + program_.source.value().text + preprocessed_,
                        options_, [&](const fs::path& folder) { build_in(folder); });
  }

  /// This is empty until `run` has been called.
  [[nodiscard]] const std::string& preprocessed() const { return preprocessed_; }

 private:
  [[nodiscard]] os::Command command(const std::string& dialect) const {
    const fs::path users_folder = fs::absolute(program_.source.value().path).parent_path();
    return concatenate(
        {{compiler_.tool, own_linker_flag(compiler_.tool), dialect, "-iquote", users_folder},
         flags_,
         {program_.staged_name},
         options_.flags});
  }

  /// The preprocessor knows of every header, however it is found. One that is missing stops it, and
  /// a remedy may supply that, so it gets those headers too.
  /// With -g0, its output does not name the folder.
  [[nodiscard]] std::string preprocess() const {
    const ScratchFolder folder(options_.scratch);
    stage_all(folder.path());
    const os::Command only_preprocess =
        concatenate({command(compiler_.dialects.front()), {"-E", "-g0", "-idiraftervisual_c"}});
    return run_tool_in(program_, only_preprocess, folder.path()).output;
  }

  void stage_all(const fs::path& folder) const {
    stage(program_, folder);
    write_file(folder / "visual_c.h", embedded_file("check/build/visual_c.h"));
    make_folders(folder / "visual_c");
    for (const std::string& header : visual_c_headers())
      write_file(folder / "visual_c" / header, "");
  }

  void build_in(const fs::path& folder) {
    stage_all(folder);
    std::string errors;
    for (const std::string& dialect : concatenate({compiler_.dialects, compiler_.old_dialects})) {
      try {
        return build_as(dialect, folder);
      } catch (const CompileError& error) {
        // An old compiler may not know the dialect, which says nothing of the source.
        const bool is_unknown =
            !errors.empty() && !contains(error.what(), program_.source.value().name());
        if (std::ranges::count(compiler_.dialects, dialect) > 0 && !is_unknown)
          errors = error.what();
      }
    }
    throw CompileError(errors);
  }

  void build_as(const std::string& dialect, const fs::path& folder) {
    while (true) try {
        const os::Command all = concatenate({command(dialect), {"-o", "solution", "-lm"}});
        write_file(folder / "warnings", compile(program_, all, folder).errors);
        return write_file(folder / "flags", dialect + ' ' + joined(flags_, " "));
      } catch (const CompileError& error) {
        if (!apply_remedy(error.what(), remedies_left_, flags_)) throw;
      }
  }

  const Program& program_;
  const Compiler& compiler_;
  const BuildOptions& options_;
  os::Command flags_;
  std::vector<Remedy> remedies_left_ = remedies();
  std::string preprocessed_;
};

/// The flags with which the build at last succeeded show what edits or notes the source needs.
void pass_on_flags(std::string_view flags, const Compiler& compiler, Program& program) {
  const Source& source = program.source.value();
  if (contains(flags, kVisualC))
    program.edits = concatenate({program.edits, visual_c_edits(source)});
  const std::string_view dialect = flags.substr(0, flags.find(' '));
  if (std::ranges::count(compiler.old_dialects, dialect) > 0) {
    program.notes.push_back(say("{file} builds only with {dialect} or older, so submit it as that",
                                source.name(), dialect));
  }
}

/// With the flags that the plain build has arrived at, whose folder has the headers for them.
Executable build_editable_native(const Program& program, std::string_view text,
                                 const fs::path& compiler, const fs::path& plain,
                                 const BuildOptions& options) {
  const fs::path folder = stage_editable(program, text, "native_switch.c", options);
  const fs::path users_folder = fs::absolute(program.source.value().path).parent_path();
  os::Command command{compiler, own_linker_flag(compiler), "-iquote", users_folder};
  const std::string flags = read_file(plain / "flags", std::size_t{1} << 20);
  for (const std::string_view flag : tokens_of(flags)) {
    // Some warnings are costly to look for, even when they are not shown.
    if (!flag.starts_with("-W") || flag.starts_with("-Wno-")) command.emplace_back(flag);
  }
  const bool is_clang = contains(fs::canonical(compiler).filename().native(), "clang");
  command = concatenate({command,
                         {"-iquote", plain, "-idirafter", plain / "visual_c", "-O0", "-w",
                          is_clang ? "-ferror-limit=0" : "-fno-diagnostics-show-caret",
                          program.staged_name, "native_switch.c"},
                         options.flags,
                         {"-o", "solution", "-lm"}});
  compile(program, with_errors_as_output(command), folder);
  return {.fresh = {"false"}, .warm = {folder / "solution"}};
}

void build_both(Program& program, const Compiler& compiler, const BuildOptions& options) {
  // At -O2 a report can blame the wrong line. A position-independent program may be loaded where
  // AddressSanitizer wants its heap, and not every container lets us turn that randomness off.
  const os::Command sanitizers{"-w",
                               "-O1",
                               "-g",
                               "-no-pie",
                               "-fsanitize=address,undefined",
                               "-fno-sanitize-recover=all",
                               "-D_GLIBCXX_ASSERTIONS",
                               kFillLocals};
  std::future<fs::path> sanitized;
  if (options.sanitize) {
    sanitized = std::async(std::launch::async, [&] {
      return NativeBuild(program, compiler, options, sanitizers).run();
    });
  }
  // Static, as at the judge. It also halves the cost of a run.
  NativeBuild as_judged(program, compiler, options,
                        concatenate({{"-O2", "-static"}, warning_flags()}));
  const fs::path plain = as_judged.run();
  try {
    if (sanitized.valid())
      program.sanitized = {.fresh = {sanitized.get() / "solution"}, .is_sanitized = true};
  } catch (const std::runtime_error& error) {
    program.notes.push_back(
        say("undefined behaviour was not looked for, as the build with sanitizers failed: {errors}",
            shortened(error.what(), 300)));
  }
  program.plain.fresh = {plain / "solution"};
  program.build_watched = [compiler, options](const Program& built) {
    require_debugger();
    // The hook's calls would overwrite what a function keeps below the stack pointer.
    os::Command to_assembly{"-w", "-O0", "-g", "-S", "-fno-pie", "-mno-red-zone"};
    // Nothing is inlined at -O0, and in C an `inline` function would have no body to call.
    if (built.staged_name.ends_with(".c")) to_assembly.emplace_back("-fgnu89-inline");
    const fs::path folder = NativeBuild(built, compiler, options, to_assembly).run();
    return build_watched_native(built, compiler.tool, folder / "solution", options);
  };
  program.build_editable = [compiler, plain, options](const Program& built, std::string_view text) {
    return build_editable_native(built, text, compiler.tool, plain, options);
  };
  pass_on_warnings(read_file(plain / "warnings", std::size_t{1} << 20), program);
  program.edits = header_edits(as_judged.preprocessed(), program.staged_name);
  pass_on_flags(read_file(plain / "flags", std::size_t{1} << 20), compiler, program);
}

}  // namespace

void build_cpp(Program& program, const BuildOptions& options) {
  program.staged_name = "solution.cpp";
  build_both(program,
             {require_tool({"g++", "clang++", "c++"}, "g++"),
              {"-Wno-register", "-Wno-narrowing"},
              {"-std=gnu++17", "-std=gnu++20", "-std=gnu++2b"},
              {"-std=gnu++14", "-std=gnu++11", "-std=gnu++98"}},
             options);
}

void build_c(Program& program, const BuildOptions& options) {
  // The judges' compilers only warn of these, and GCC 14 and Clang 16 refuse them.
  os::Command lenient{"-Wno-implicit-function-declaration",
                      "-Wno-implicit-int",
                      "-Wno-int-conversion",
                      "-Wno-incompatible-pointer-types",
                      "-Wno-return-mismatch",
                      "-Wno-declaration-missing-parameter-type"};
  // C lets it pass, and the exit status is then whatever was left in a register.
  if (contains(single_spaced(scan(program.source.value().text, Syntax::c_like).code), "void main("))
    lenient.insert(lenient.end(), {kVisualC, kVoidMain});
  program.staged_name = "solution.c";
  try {
    build_both(program,
               {require_tool({"gcc", "clang", "cc"}, "gcc"), lenient, {"-std=gnu11", "-std=gnu2x"}},
               options);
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
