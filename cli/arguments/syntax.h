// The commands and their arguments, as data. The parser, the help, the man page and the shells'
// completion are all made from it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/commands/commands.h"

namespace lockstep::cli {

/// What a value is, for completion.
enum class Names : std::uint8_t { nothing, path, game, game_or_format, rule, mutant, situation };

struct Argument {
  /// "--seed", or "GAME" for one that is known by its position.
  std::string name;
  std::string placeholder;  ///< "S" in "--seed S".
  std::string help;
  /// A flag has the first, and every other argument the second.
  bool Options::* flag = nullptr;
  std::function<void(Options&, const std::string&)> take{};

  Names names = Names::nothing;
  std::vector<std::string> choices{};
  bool is_required = false;
  bool may_repeat = false;
  std::vector<std::string> excludes{};  ///< The arguments that cannot go with it.

  [[nodiscard]] bool is_option() const { return name.starts_with('-'); }
  /// "--seed S", "GAME", "[FILE...]".
  [[nodiscard]] std::string usage() const;
};

struct Command {
  std::string name;
  /// Empty for one that only lockstep's own scripts call, which is listed nowhere.
  std::string job;
  int (*run)(const Context&) = nullptr;
  std::vector<std::string> examples{};  ///< Without the program's name.
  std::vector<Argument> arguments{};
  std::vector<Command> commands{};

  /// Null if it has none of that name.
  [[nodiscard]] const Command* command(std::string_view named) const;
  [[nodiscard]] const Argument* argument(std::string_view named) const;
  /// "[OPTIONS] GAME [FILE]".
  [[nodiscard]] std::string usage() const;
  [[nodiscard]] std::vector<const Command*> listed_commands() const;
};

/// The program itself, in the spoken language. The examples use the first game.
Command syntax_of(const std::string& program, std::span<const AnyGame> games);

}  // namespace lockstep::cli
