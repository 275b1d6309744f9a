#include "cli/arguments/syntax.h"

#include <algorithm>

namespace lockstep::cli {

std::string Argument::usage() const {
  if (is_option()) return placeholder.empty() ? name : name + ' ' + placeholder;
  const std::string all = may_repeat ? name + "..." : name;
  return is_required ? all : '[' + all + ']';
}

const Command* Command::command(std::string_view named) const {
  const auto found = std::ranges::find(commands, named, &Command::name);
  return found != commands.end() ? &*found : nullptr;
}

const Argument* Command::argument(std::string_view named) const {
  const auto found = std::ranges::find(arguments, named, &Argument::name);
  return found != arguments.end() ? &*found : nullptr;
}

std::string Command::usage() const {
  std::string text = commands.empty() ? "[OPTIONS]" : "COMMAND [OPTIONS]";
  for (const Argument& each : arguments) {
    if (!each.is_option()) text += ' ' + each.usage();
  }
  return text;
}

std::vector<const Command*> Command::listed_commands() const {
  std::vector<const Command*> listed;
  for (const Command& each : commands) {
    if (!each.job.empty()) listed.push_back(&each);
  }
  return listed;
}

}  // namespace lockstep::cli
