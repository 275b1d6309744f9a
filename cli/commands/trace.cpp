#include "base/error.h"
#include "base/text.h"
#include "cli/commands/outputs.h"
#include "cli/json/trace_json.h"
#include "cli/page/page.h"
#include "cli/terminal/trace_text.h"

namespace lockstep::cli {
namespace {

/// A trace is made in this process, so an engine is first tried in another. Empty if it survives.
std::string why_it_dies(const Rules& rules, const AnyEngine& engine, const AnyBoard& board) {
  const auto play_out = [&](fuzz::Progress& progress) {
    progress.enter(fuzz::Activity::engine);
    const auto play = engine.start(board);
    while (play->state() != nullptr && !play->over()) {
      ++progress.turn;
      play->advance();
    }
    return play->answer();
  };
  const fuzz::Message message =
      fuzz::run_apart(play_out, {rules.patience, fuzz::Voice::reports_only});
  const auto* const failure = std::get_if<fuzz::WorkerFailure>(&message);
  if (failure == nullptr) return "";
  return say("in turn {turn}, {problem}", failure->turn, describe(*failure, engine.name));
}

/// An engine's fault is sought where the states first differ. A mistake in the rules is learnt
/// where the boards do, if they ever do.
Trace trace_beside(const Rules& rules, const AnyBoard& board, const AnyEngine* second,
                   bool is_mutant) {
  if (is_mutant) {
    Trace trace = make_trace(rules, board, second, fuzz::Compared::scenes);
    if (trace.divergence) return trace;
  }
  return make_trace(rules, board, second, fuzz::Compared::states);
}

}  // namespace

int trace(const Context& context) {
  const Options& options = context.options;
  const AnyGame& game = context.game();
  const bool has_second = options.mutant || options.engine == "optimized";
  const AnyEngine second = context.engine(game);
  const AnyBoard board = open_boards(options.file).only_board(game.input, &game.oracle);
  if (const std::string problem =
          has_second ? why_it_dies(fuzz::rules_of(game), second, board) : "";
      !problem.empty()) {
    context.console.warn(problem);
    return kFoundSomething;
  }
  const Trace trace = trace_beside(fuzz::rules_of(game), board, has_second ? &second : nullptr,
                                   options.mutant.has_value());

  const int turns = trace.turn_count();
  if (options.turns && options.turns->first > turns) {
    fail("--turns starts at {turn}, but this game has {turns}", options.turns->first,
         count_turns(static_cast<std::uint64_t>(turns)));
  }
  if (options.html) write_page(options, page(game, trace, options.turns));
  if (options.json) {
    write_json(game, trace, options.turns,
               [&](std::string_view piece) { context.console.write(piece); });
  } else {
    tell(trace, options.turns, context.console);
    if (options.html)
      context.console.line(say("The page is {path}", printable_line(*options.html)));
  }
  return trace.divergence ? kFoundSomething : kAllAgreed;
}

}  // namespace lockstep::cli
