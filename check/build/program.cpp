#include "check/build/program.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"
#include "check/build/languages.h"

namespace lockstep::check {
namespace {

struct Language {
  std::string_view endings;
  Syntax syntax;
  void (*build)(Program&, const BuildOptions&);
};

constexpr std::array<Language, 5> kLanguages{{
    {".cpp .cc .cxx .c++", Syntax::c_like, build_cpp},
    {".c", Syntax::c_like, build_c},
    {".py .py3 .pypy", Syntax::python, build_python},
    {".java", Syntax::c_like, build_java},
    {".js .cjs .mjs", Syntax::c_like, build_javascript},
}};

const Language& language_of(const fs::path& file) {
  const std::string ending = lower_case(file.extension().native());
  std::vector<std::string> known;
  for (const Language& language : kLanguages) {
    if (std::ranges::count(tokens_of(language.endings), ending) > 0) return language;
    known.emplace_back(language.endings);
  }
  fail(
      "cannot tell the language of {file} by its ending. Known endings are {endings}; for anything "
      "else, "
      "build it yourself and give --cmd COMMAND",
      file.native(), joined(known, " "));
}

}  // namespace

std::string Program::in_users_terms(std::string_view text) const {
  std::string result;
  std::size_t at = 0;
  while (source && (at = text.find(staged_name)) != std::string_view::npos) {
    // Our copy's folder goes too.
    const bool has_folder = text.substr(0, at).ends_with('/');
    result += text.substr(0, has_folder ? text.find_last_of(" \"(\n", at) + 1 : at);
    result += source->name();
    text.remove_prefix(at + staged_name.size());
  }
  return result += text;
}

Program build_program(const fs::path& file, const BuildOptions& options) {
  const Language& language = language_of(file);
  Program program;
  program.source = load_source(file, language.syntax);
  program.notes = program.source->notes;
  language.build(program, options);
  return program;
}

fs::path require_tool(std::initializer_list<const char*> names, std::string_view package) {
  for (const char* name : names) {
    if (const std::optional<fs::path> found = os::find_program(name)) return *found;
  }
  fail(
      "{program} is needed for this file, and is not on PATH. On Debian or Ubuntu: sudo apt-get "
      "install "
      "{package}",
      *names.begin(), package);
}

fs::path stage(const Program& program, const fs::path& folder) {
  make_folders(folder);
  write_file(folder / program.staged_name, program.source.value().text);
  return folder / program.staged_name;
}

os::Run compile(const Program& program, const os::Command& command, const fs::path& folder) {
  os::Run run = os::run_tool(command, folder);
  if (run.succeeded()) return run;
  const std::string words = program.in_users_terms(run.errors + run.output);
  throw CompileError(
      run.end == os::Run::End::exited
          ? words
          : words + say("{program} crashed, or ran out of time or memory", command.front()));
}

}  // namespace lockstep::check
