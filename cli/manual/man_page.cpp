#include "cli/manual/man_page.h"

#include "base/text.h"
#include "cli/manual/help.h"

namespace lockstep::cli {
namespace {

std::string roff_escaped(std::string_view text) {
  std::string line = replaced_all(printable_line(text), "\\", "\\e");
  line = replaced_all(replaced_all(line, "\"", "\\(dq"), "'", "\\(aq");
  return replaced_all(line, "-", "\\-");
}

/// One line that roff shows as it is. \& keeps a first "." from starting a request.
std::string roff_text(std::string_view text) { return "\\&" + roff_escaped(text) + '\n'; }

/// whatis finds a section only if its title is on the line of the request.
std::string roff_section(const std::string& title) {
  return ".SH \"" + roff_escaped(title) + "\"\n";
}

std::string roff_item(std::string_view term, std::string_view meaning) {
  return ".TP\n.B\n" + roff_text(term) + roff_text(meaning);
}

/// Options that every command has are listed once, with the program's.
std::string roff_commands(const Command& program, const Command& parent, const std::string& path) {
  std::string text;
  for (const Command* command : parent.listed_commands()) {
    const std::string called = path + ' ' + command->name;
    if (command->run == nullptr) {
      text += roff_commands(program, *command, called);
      continue;
    }
    text += ".SS\n" + roff_text(called + ' ' + command->usage()) + roff_text(command->job);
    for (const Argument& argument : command->arguments) {
      if (program.argument(argument.name) == nullptr)
        text += roff_item(argument.is_option() ? argument.usage() : argument.name, argument.help);
    }
    text += ".PP\n" + roff_text(say("Example:"));
    for (const std::string& example : command->examples)
      text += ".B\n" + roff_text(program.name + ' ' + example);
  }
  return text;
}

}  // namespace

std::string man_page(const Command& program, std::span<const AnyGame> games) {
  // The first line tells man the encoding.
  std::string text = ".\\\" -*- coding: UTF-8 -*-\n";
  text += ".TH \"" + roff_escaped(program.name) +
          "\" 1 \"\" \"lockstep " LOCKSTEP_VERSION "\"\n.ad l\n.nh\n";
  text += roff_section(say("NAME")) + roff_text(program.name + " - " + program.job);
  text += roff_section(say("SYNOPSIS")) + roff_text(program.name + ' ' + program.usage());
  text += roff_section(say("OPTIONS"));
  for (const Argument& argument : program.arguments)
    text += roff_item(argument.usage(), argument.help);
  text += roff_section(say("COMMANDS")) + roff_commands(program, program, program.name);
  text += roff_section(say("GAMES"));
  for (const AnyGame& game : games) text += roff_item(game.name, game.title);
  return text + roff_section(say("EXIT STATUS")) + roff_text(describe_exit_statuses());
}

}  // namespace lockstep::cli
