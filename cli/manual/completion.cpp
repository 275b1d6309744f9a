#include "cli/manual/completion.h"

#include <array>
#include <utility>

#include "base/embedded.h"
#include "base/language/language.h"
#include "base/text.h"
#include "cli/rules/rule_page.h"
#include "fuzz/format/shipped.h"
#include "fuzz/game/names.h"

namespace lockstep::cli {
namespace {

/// How far a command line has come.
struct Typing {
  const Command* command = nullptr;
  const Argument* option = nullptr;  ///< The option that still needs its value, if any.
  std::size_t positionals = 0;
  const AnyGame* game = nullptr;
};

Typing after_words(const Command& program, std::span<const AnyGame> games,
                   std::span<const std::string> words) {
  Typing typing{&program};
  for (const std::string& word : words) {
    // bash makes three words of --seed=1.
    if (word == "=" || std::exchange(typing.option, nullptr) != nullptr) continue;
    if (word.starts_with('-')) {
      const Argument* const option = typing.command->argument(word);
      if (option != nullptr && option->flag == nullptr) typing.option = option;
    } else if (const Command* const inner = typing.command->command(word)) {
      typing.command = inner;
    } else if (typing.positionals++ == 0) {
      typing.game = fuzz::game_named(games, word);
    }
  }
  return typing;
}

const Argument* next_positional(const Typing& typing) {
  std::size_t index = 0;
  for (const Argument& argument : typing.command->arguments) {
    if (!argument.is_option() && (index++ == typing.positionals || argument.may_repeat))
      return &argument;
  }
  return nullptr;
}

std::vector<std::string> values_for(const Argument& argument, std::span<const AnyGame> games,
                                    const AnyGame* named) {
  if (argument.names == Names::rule && named != nullptr)
    return rule_page_of(*named, kEnglish).rule_names();
  std::vector<std::string> values = argument.choices;
  const auto add = [&](std::span<const Label> labels) {
    for (const Label& label : labels) values.push_back(label.name);
  };
  for (const AnyGame& game : games) {
    if (argument.names == Names::game || argument.names == Names::game_or_format)
      values.push_back(game.name);
    if (named != nullptr && named != &game) continue;
    if (argument.names == Names::mutant) add(fuzz::mistakes_of(game));
    if (argument.names == Names::situation) add(fuzz::situations_of(game).labels);
  }
  if (argument.names == Names::game_or_format) {
    for (const AnyGame& shipped : formats::shipped_formats()) values.push_back(shipped.name);
  }
  if (argument.names == Names::path || argument.names == Names::game_or_format)
    values.emplace_back(kAnyPath);
  return values;
}

}  // namespace

std::vector<std::string> completed_shells() { return {"bash", "zsh", "fish"}; }

std::string completion_script(std::string_view shell, const std::string& program) {
  return replaced_all(embedded_file("cli/manual/completion." + std::string(shell)), "PROGRAM",
                      shell_command(std::array{program}));
}

std::vector<std::string> candidates_for(const Command& program, std::span<const AnyGame> games,
                                        std::span<const std::string> words) {
  if (words.empty()) return {};
  std::string_view start = words.back();
  Typing typing = after_words(program, games, words.first(words.size() - 1));
  if (start.starts_with("--") && contains(start, "=")) {
    typing.option = typing.command->argument(std::string(start.substr(0, start.find('='))));
    if (typing.option == nullptr) return {};
    start.remove_prefix(start.find('=') + 1);
  }
  std::vector<std::string> candidates;
  if (typing.option != nullptr) {
    candidates = values_for(*typing.option, games, typing.game);
  } else if (start.starts_with('-')) {
    for (const Argument& argument : typing.command->arguments) candidates.push_back(argument.name);
  } else if (const Argument* const positional = next_positional(typing)) {
    candidates = values_for(*positional, games, typing.game);
  } else {
    for (const Command* command : typing.command->listed_commands())
      candidates.push_back(command->name);
  }
  std::erase_if(candidates, [&](const std::string& word) {
    return word != kAnyPath && !word.starts_with(start);
  });
  return candidates;
}

}  // namespace lockstep::cli
