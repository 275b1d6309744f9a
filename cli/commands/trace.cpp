#include "base/error.h"
#include "base/text.h"
#include "cli/commands/outputs.h"
#include "cli/json/json.h"
#include "cli/page/page.h"
#include "cli/terminal/trace_text.h"

namespace lockstep::cli {

int trace(const Context& context) {
  const Options& options = context.options;
  const AnyGame& game = context.game();
  const bool has_second = options.mutant || options.engine == "optimized";
  const AnyEngine second = context.engine(game);
  const AnyBoard board = open_boards(options.file).only_board(game.input, &game.oracle);
  const Trace trace = make_trace(fuzz::rules_of(game), board, has_second ? &second : nullptr);

  const int turns = trace.turn_count();
  if (options.turns && options.turns->first > turns) {
    fail("--turns starts at {turn}, but this game has {turns}", options.turns->first,
         count_turns(static_cast<std::uint64_t>(turns)));
  }
  if (options.html) write_page(options, page(game, board, trace));
  if (options.json) {
    context.console.write(json_line(game, board, trace, options.turns));
  } else {
    context.console.write(tell(trace, options.turns, context.console.style()));
    if (options.html)
      context.console.line(say("The page is {path}", printable_line(*options.html)));
  }
  return trace.divergence ? kFoundSomething : kAllAgreed;
}

}  // namespace lockstep::cli
