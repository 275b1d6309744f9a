#include <lockstep/program.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/language/language.h"
#include "base/out_of_memory.h"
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

AnyGame as_asked_for(AnyGame game, const cli::Options& options) {
  if (game.rules && options.patience) game.rules->patience = *options.patience;
  return fuzz::in_spoken_language(std::move(game));
}

int run(std::span<const AnyGame> games, int argc, char** argv, cli::Console& console) {
  const std::string program = name_as_typed(argc, argv);
  if (games.empty()) fail("this program has no game");
  const cli::Invocation invocation = cli::parse_arguments(argc, argv, program, games);
  explain_fatal_lack_of_memory();  // The arguments have chosen the language.
  if (invocation.command != nullptr) {
    std::vector<AnyGame> adjusted;
    if (spoken_language() != kEnglish || invocation.options.patience) {
      for (const AnyGame& game : games) adjusted.push_back(as_asked_for(game, invocation.options));
      games = adjusted;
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
    console.warn(message_of(error));
  }
  die_if_interrupted();
  return cli::kCouldNotBeDone;
}

}  // namespace lockstep
