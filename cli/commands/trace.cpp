#include "base/error.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/json.h"
#include "cli/page.h"
#include "cli/story.h"

namespace lockstep::cli {

int trace(const Context& context) {
  const Options& options = context.options;
  const AnyGame& game = context.game();
  context.refuse_page_over_file();
  const bool has_second = options.mutant || options.engine == "optimized";
  const AnyEngine second = context.engine(game);
  const AnyBoard board = open_boards(options.file).only_board(game.read);
  const Story story = make_story(game, board, has_second ? &second : nullptr);

  const int turns = story.turn_count();
  if (options.turns && options.turns->first > turns) {
    fail("--turns starts at {}, but this game has {}", options.turns->first,
         counted(static_cast<std::uint64_t>(turns), "turn"));
  }
  if (options.html) replace_file(*options.html, page(game, board, story));
  if (options.json) {
    context.console.write(json_line(game, board, story, options.turns));
  } else {
    context.console.write(tell(story, options.turns, context.console.style()));
    if (options.html) context.console.line("The page is {}", printable_line(*options.html));
  }
  return story.parting ? kFoundSomething : kAllAgreed;
}

}  // namespace lockstep::cli
