#include "check/build/program.h"

#include "base/error.h"
#include "base/text.h"

namespace lockstep::check {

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
  result += text;
  if (!source) return result;
  for (const Redirect& redirect : source->redirects)
    result = replaced_all(result, redirect.path(), redirect.file);
  return result;
}

Program build_program(const fs::path& file, const BuildOptions& options) {
  Program program;
  const Source& source = program.source.emplace(load_source(file));
  program.pace = source.language->pace;
  program.notes = source.notes;
  source.language->build(program, options);
  return program;
}

fs::path require_tool(std::initializer_list<const char*> names, std::string_view package) {
  for (const char* name : names) {
    if (const std::optional<fs::path> found = os::find_program(name)) return *found;
  }
  fail(
      "{program} is needed for this file, and is not on PATH. On Debian or Ubuntu: sudo apt-get "
      "install {package}",
      *names.begin(), package);
}

std::string own_linker_flag(const fs::path& compiler) {
  return "-B" + compiler.parent_path().native();
}

fs::path stage(const Program& program, const fs::path& folder) {
  make_folders(folder);
  write_file(folder / program.staged_name, program.source.value().text);
  return folder / program.staged_name;
}

os::Run compile(const Program& program, const os::Command& command, const fs::path& folder) {
  os::Run run = os::run_tool(command, folder);
  if (run.succeeded()) return run;
  std::string words;
  for (const std::string all = program.in_users_terms(run.errors + run.output);
       const std::string_view line : lines_of(all)) {
    // GCC's remark on those of our flags that are meant for another compiler.
    if (!contains(line, "may have been intended to silence")) (words += line) += '\n';
  }
  throw CompileError(
      run.end == os::Run::End::exited
          ? words
          : words + say("{program} crashed, or ran out of time or memory", command.front()));
}

}  // namespace lockstep::check
