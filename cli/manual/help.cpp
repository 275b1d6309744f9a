#include "cli/manual/help.h"

#include "base/text.h"
#include "cli/terminal/table.h"

namespace lockstep::cli {
namespace {

std::string titled(const std::string& title, const Table& rows) {
  return rows.empty() ? "" : '\n' + title + '\n' + plain_text(rows);
}

}  // namespace

std::string help_for(const Command& command, const std::string& program, const std::string& path) {
  // The empty first column indents the rows.
  Table commands;
  for (const Command* inner : command.listed_commands())
    commands.push_back({{}, {inner->name}, {inner->job}});
  Table arguments;
  Table options;
  for (const Argument& argument : command.arguments) {
    if (argument.is_option()) {
      options.push_back({{}, {argument.usage()}, {argument.help}});
    } else {
      arguments.push_back({{}, {argument.name}, {argument.help}});
    }
  }
  Table examples;
  for (const std::string& example : command.examples)
    examples.push_back({{}, {printable_line(program) + ' ' + example}});

  const std::string text =
      command.job + '\n' + say("Usage: {command}", printable_line(path) + ' ' + command.usage()) +
      '\n' + titled(say("Commands:"), commands) + titled(say("Arguments:"), arguments) +
      titled(say("Options:"), options) +
      titled(examples.size() == 1 ? say("Example:") : say("Examples:"), examples);
  return path == program
             ? text + '\n' + say("Exit status: {statuses}", describe_exit_statuses()) + '\n'
             : text;
}

std::string describe_exit_statuses() {
  return say("0 all agreed, 1 something was found, 2 the job could not be done.");
}

}  // namespace lockstep::cli
