#include <algorithm>
#include <csignal>

#include <lockstep/program.h>

#include "base/error.h"
#include "base/language/language.h"
#include "base/output.h"
#include "base/text.h"
#include "cli/arguments/arguments.h"
#include "cli/commands/outputs.h"
#include "fuzz/game/names.h"

namespace lockstep {
namespace {

/// The `run` script says how it was called, so that a printed command can be pasted.
std::string name_as_typed(int argc, char** argv) {
  const std::string_view through_script = environment("LOCKSTEP_CALLED_AS");
  if (!through_script.empty()) return std::string(through_script);
  return argc > 0 ? argv[0] : "lockstep";
}

int run(std::span<const AnyGame> games, int argc, char** argv, cli::Console& console) {
  const std::string program = name_as_typed(argc, argv);
  if (games.empty()) fail("this program has no game");
  const cli::Invocation invocation = cli::parse_arguments(argc, argv, program, games);
  if (invocation.command != nullptr) {
    std::vector<AnyGame> translated_games;
    if (spoken_language() != kEnglish) {
      std::ranges::transform(games, std::back_inserter(translated_games), fuzz::in_spoken_language);
      games = translated_games;
    }
    cli::require_outputs(invocation.options);
    const int status = invocation.command({games, program, invocation.options, console});
    throw_if_interrupted();
    return status;
  }
  console.write(invocation.text);
  return cli::kAllAgreed;
}

}  // namespace

int run_program(std::span<const AnyGame> games, int argc, char** argv) {
  hold_closed_streams();
  catch_signals();
  cli::Console console;
  try {
    return run(games, argc, argv, console);
  } catch (const std::exception& error) {
    console.warn(error.what());
  }
  // All is cleared away by now. Dying of the signal tells a calling shell to stop too.
  if (const int signal = interruption(); signal != 0) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  return cli::kCouldNotBeDone;
}

}  // namespace lockstep
