// CLI11 only sorts the words. They are judged here, once it is known in which language to complain.

#include "cli/arguments/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/error.h"
#include "base/language/language.h"
#include "base/names.h"
#include "base/text.h"
#include "cli/arguments/syntax.h"
#include "cli/manual/help.h"
#include "fuzz/format/shipped.h"
#include "fuzz/game/names.h"

namespace lockstep::cli {
namespace {

/// It leaves out the commands that are none of the words, as CLI11 is slow to take an option.
void declare(const Command& command, std::span<const std::string> words, CLI::App& app,
             Options& options) {
  app.set_help_flag();
  app.require_subcommand(0, 1);
  for (const Argument& argument : command.arguments) {
    if (argument.flag != nullptr) {
      app.add_flag(argument.name == "--help" ? "-h,--help" : argument.name, options.*argument.flag);
      continue;
    }
    CLI::Option* const option = app.add_option(argument.name)->take_all();
    if (argument.may_repeat && !argument.is_option()) option->expected(1, -1)->allow_extra_args();
  }
  for (const Command& inner : command.commands) {
    if (std::ranges::count(words, inner.name) > 0)
      declare(inner, words, *app.add_subcommand(inner.name), options);
  }
}

/// Makes one word of a title that was typed without quotes. False if the words name no game.
bool join_title(std::vector<std::string>& words, std::span<const AnyGame> games) {
  constexpr std::size_t kLongestTitle = 6;
  const auto is_option = [](const std::string& word) {
    return word.starts_with('-') || word.empty();
  };
  for (auto first = words.begin(); first != words.end(); ++first) {
    // A title of one word may be the start of another, as 연구소 is of 연구소 3.
    const AnyGame* const named = fuzz::game_named(games, *first);
    if (named != nullptr && (*first != named->title || contains(*first, " "))) return true;
    std::span title(first, std::find_if(first, words.end(), is_option));
    for (title = title.first(std::min(title.size(), kLongestTitle)); title.size() > 1;
         title = title.first(title.size() - 1)) {
      const std::string name = joined(title, " ");
      if (contains(name, "/") || fuzz::game_named(games, name) == nullptr) continue;
      *first = name;
      words.erase(first + 1, first + std::ssize(title));
      return true;
    }
    if (named != nullptr) return true;
  }
  return false;
}

/// As people type them: "help check" asks for help, and a title needs no quotes.
std::vector<std::string> words_of(std::span<char*> typed, const Command& program,
                                  std::span<const AnyGame> games) {
  std::vector<std::string> words(typed.begin(), typed.end());
  if (words.empty()) return words;
  if (words.front() == "help") words.front() = "--help";
  const Command* const command = program.command(words.front());
  const bool takes_formats = command != nullptr && command->argument("--format") != nullptr;
  if (!join_title(words, games) && takes_formats) join_title(words, formats::shipped_formats());
  return words;
}

/// A command that was typed, with its words.
struct Typed {
  const Command* command;
  const CLI::App* app;
  std::string path;  ///< "lockstep corpus add".

  [[nodiscard]] std::vector<std::string> values_of(const std::string& name) const {
    return command->argument(name) != nullptr ? app->get_option(name)->results()
                                              : std::vector<std::string>();
  }
};

/// The program comes first, and the innermost command last.
std::vector<Typed> commands_typed(const Command& program, const CLI::App& app) {
  std::vector<Typed> typed{{&program, &app, program.name}};
  while (!typed.back().app->get_subcommands().empty()) {
    const CLI::App* const inner = typed.back().app->get_subcommands().front();
    typed.push_back({typed.back().command->command(inner->get_name()), inner,
                     typed.back().path + ' ' + inner->get_name()});
  }
  return typed;
}

bool is_given(std::span<const Typed> typed, const std::string& name) {
  return std::ranges::any_of(typed,
                             [&](const Typed& each) { return !each.values_of(name).empty(); });
}

/// A program that reads JSON must not depend on the locale of whoever runs it.
void choose_language(std::span<const Typed> typed, std::span<const AnyGame> games) {
  const std::vector<EmbeddedFile> catalogues = fuzz::catalogues_of(games);
  if (!is_given(typed, "--json"))
    speak(language_of_environment(languages_of(catalogues)), catalogues);
  Options options;
  for (const Typed& each : typed) {
    for (const std::string& value : each.values_of("--lang"))
      each.command->argument("--lang")->take(options, value);
  }
  if (options.language) speak(*options.language, catalogues);
}

void refuse_stray_words(const Typed& typed) {
  const std::vector<std::string> words = typed.app->remaining();
  const std::string advice = say("See {command} --help", typed.path);
  std::vector<std::string> options;
  for (const Argument& argument : typed.command->arguments) {
    if (argument.is_option()) options.push_back(argument.name);
  }
  for (const std::string& word : words) {
    if (word == "--") continue;
    refuse_name(word.starts_with('-')
                    ? say("{command} has no option '{option}'", typed.command->name, word)
                    : say("'{word}' is one argument too many", word),
                word.starts_with("--") ? close_name(word, options) : std::nullopt, advice);
  }
}

[[noreturn]] void fail_for_command(const Typed& typed) {
  std::vector<std::string> names;
  for (const Command* command : typed.command->listed_commands()) names.push_back(command->name);
  const std::vector<std::string> unknown = typed.app->remaining();
  if (unknown.empty() || unknown.front().starts_with('-'))
    fail("a command must come first: {commands}; see {program} --help", listed(names), typed.path);
  refuse_name(say("there is no command '{name}'", unknown.front()),
              close_name(unknown.front(), names), say("See {command} --help", typed.path));
}

void take_values(const Typed& typed, Options& options) {
  for (const Argument& argument : typed.command->arguments) {
    const std::vector<std::string> values = typed.values_of(argument.name);
    for (const std::string& other : argument.excludes) {
      if (!values.empty() && !typed.values_of(other).empty())
        fail("{option} and {other} cannot go together", argument.name, other);
    }
    if (argument.flag != nullptr) continue;
    if (values.empty() && argument.is_required)
      fail("{argument} is missing; see {command} --help", argument.name, typed.path);
    if (values.size() > 1 && !argument.may_repeat) fail("{option} is given twice", argument.name);
    for (const std::string& value : values) argument.take(options, value);
  }
}

}  // namespace

Invocation parse_arguments(int argc, char** argv, const std::string& program,
                           std::span<const AnyGame> games) {
  const Command syntax = syntax_of(program, games);
  Invocation invocation;
  CLI::App app;
  app.allow_extras();
  const std::vector<std::string> words = words_of(
      std::span(argv, static_cast<std::size_t>(argc)).subspan(argc > 0 ? 1 : 0), syntax, games);
  declare(syntax, words, app, invocation.options);
  bool lacks_value = false;
  std::string problem;
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));  // CLI11 takes them from the back.
  } catch (const CLI::ArgumentMismatch&) {
    lacks_value = true;
  } catch (const CLI::ParseError& error) {
    problem = error.what();
  }

  const std::vector<Typed> typed = commands_typed(syntax, app);
  const Typed& last = typed.back();
  choose_language(typed, games);
  if (is_given(typed, "--version")) return {{}, nullptr, "lockstep " LOCKSTEP_VERSION "\n"};
  if (is_given(typed, "--help")) {
    const Command in_language = syntax_of(program, games);
    return {{},
            nullptr,
            help_for(*commands_typed(in_language, app).back().command, program, last.path)};
  }
  if (lacks_value) fail("{option} needs a value; see {command} --help", argv[argc - 1], last.path);
  if (!problem.empty()) fail("{problem}; see {command} --help", problem, last.path);
  if (last.command->run == nullptr) fail_for_command(last);
  for (const Typed& each : typed) refuse_stray_words(each);
  take_values(last, invocation.options);
  invocation.command = last.command->run;
  return invocation;
}

}  // namespace lockstep::cli
