#include "check/build/program.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/concatenate.h"
#include "base/embedded.h"
#include "base/error.h"
#include "base/text.h"

namespace lockstep::check {
namespace {

/// The line in which a tool says that the machine let it down, or nothing.
std::string_view machines_fault(std::string_view words) {
  for (const std::string_view line : lines_of(words)) {
    const bool quotes_the_source = contains(line, " | ");
    if (!quotes_the_source &&
        contains_any(lower_case(line),
                     {"no space left on device", "disk quota exceeded", "file too large",
                      "file size limit exceeded", "read-only file system", "input/output error",
                      "permission denied", "too many open files", "cannot allocate memory",
                      "out of memory allocating", "virtual memory exhausted",
                      "insufficient memory for the java", "could not reserve enough space",
                      "resource temporarily unavailable", "killed signal terminated"})) {
      return line;
    }
  }
  return {};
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
  result += text;
  for (const Redirect& redirect : redirects())
    result = replaced_all(result, redirect.path(), redirect.file);
  return result;
}

Program build_program(Source source, const BuildOptions& options) {
  const Language& language = *source.language;
  Program program{.plain = {},
                  .pace = language.pace,
                  .is_confined = options.is_confined,
                  .notes = source.notes};
  program.source = std::move(source);
  language.build(program, options);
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

fs::path require_tool(const Program& program, const char* name, std::string_view advice) {
  if (const std::optional<fs::path> found = os::find_program(name)) return *found;
  const Source& source = program.source.value();
  fail("the program in {file} is {language}, and needs {program}, which is not on PATH. {advice}",
       source.name(), source.language->name, name, advice);
}

std::string own_linker_flag(const fs::path& compiler) {
  return "-B" + compiler.parent_path().native();
}

fs::path stage(const Program& program, const fs::path& folder) {
  make_folders(folder);
  write_file(folder / program.staged_name, program.source.value().text);
  return folder / program.staged_name;
}

fs::path stage_editable(const Program& program, std::string_view text, const fs::path& ours,
                        const BuildOptions& options) {
  fs::path folder = options.scratch / "editable";
  make_folders(folder);
  write_file(folder / program.staged_name, text);
  write_file(folder / ours, embedded_file("check/mend/switches/" + ours.native()));
  return folder;
}

os::Command with_errors_as_output(const os::Command& command) {
  return concatenate({{"sh", "-c", "exec \"$@\" 2>&1", "sh"}, command});
}

os::Run run_tool_in(const Program& program, const os::Command& command, const fs::path& folder,
                    const ToolCache& cache, const std::vector<std::string>& settings) {
  // Where ccache stands in for the compiler, it could not write to its folder.
  os::Launch launch{command, folder, concatenate({{"CCACHE_DISABLE=1"}, settings}), {folder}};
  if (!cache.variable.empty()) {
    launch.environment.push_back(cache.variable + '=' + cache.folder.native());
    launch.writable.push_back(cache.folder);
  }
  return os::run_tool(launch, program.is_confined);
}

os::Run compile(const Program& program, const os::Command& command, const fs::path& folder,
                const ToolCache& cache, const std::vector<std::string>& settings) {
  os::Run run = run_tool_in(program, command, folder, cache, settings);
  if (run.succeeded()) return run;
  std::string words;
  for (const std::string all = program.in_users_terms(run.errors + run.output);
       const std::string_view line : lines_of(all)) {
    // GCC's remark on those of our flags that are meant for another compiler.
    if (!contains(line, "may have been intended to silence")) (words += line) += '\n';
  }
  if (run.end != os::Run::End::exited)
    fail("{program} crashed, or ran out of time, memory or room for its files", command.front());
  const std::string_view fault = machines_fault(words);
  if (fault.empty()) throw CompileError(words);
  std::vector<std::string> reasons{shortened(fault, 400)};
  std::ranges::transform(run.refusals, std::back_inserter(reasons), describe_refusal);
  fail("{program} could not build in {folder}: {reason}", command.front(),
       folder.parent_path().native(), joined(reasons, "\n"));
}

std::string describe_refusal(const std::string& attempt) {
  return say("{attempt}, and was stopped from that (--unconfined allows it)", attempt);
}

}  // namespace lockstep::check
