#include "cli/commands/outputs.h"

#include <unistd.h>

#include "base/error.h"
#include "base/output.h"
#include "cli/page/page.h"

namespace lockstep::cli {
namespace {

Output page_output(const Options& options) { return {"--html", options.html.value(), is_page}; }
Output junit_output(const Options& options) { return {"--junit", options.junit.value(), is_junit}; }

/// The folder is made only once there is something to save.
void require_folder(const fs::path& folder) {
  std::error_code ignored;
  fs::path there = real_path(folder);
  while (!fs::exists(there, ignored) && there.has_relative_path()) there = there.parent_path();
  if (access((there / "").c_str(), W_OK | X_OK) != 0)
    fail("cannot make the folder {folder}: {reason}", folder.native(), last_error());
}

}  // namespace

void require_outputs(const Options& options) {
  std::vector<Output> outputs;
  if (options.html) outputs.push_back(page_output(options));
  if (options.junit) outputs.push_back(junit_output(options));
  for (const Output& output : outputs) {
    for (const std::string& input : {options.file, options.input.value_or("")}) {
      if (!input.empty() && is_same_file(output.path, input))
        fail("{option} would overwrite {file}", output.option, input);
    }
    if (options.save && is_same_file(output.path, *options.save))
      fail("{option} and {other} both name {file}", output.option, "--save", *options.save);
  }
  require_writable(outputs);
  if (options.save) require_folder(*options.save);
}

void write_page(const Options& options, std::string_view page) { page_output(options).write(page); }

int with_junit(const Context& context, const std::function<int(std::vector<JunitSuite>&)>& job) {
  std::vector<JunitSuite> suites;
  const auto write = [&] {
    const InterruptionHeld held;
    return !context.options.junit ||
           context.attempt([&] { junit_output(context.options).write(junit_text(suites)); });
  };
  try {
    const int status = job(suites);
    throw_if_interrupted();
    return write() ? status : kCouldNotBeDone;
  } catch (const std::exception& error) {
    suites.push_back(unfinished_suite(error.what()));
    write();
    throw;
  }
}

}  // namespace lockstep::cli
