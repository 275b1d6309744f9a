// `solve` and `gen`.

#include "base/error.h"
#include "cli/commands/which_format.h"
#include "fuzz/corpus/seek.h"
#include "fuzz/solve/solve.h"

namespace lockstep::cli {
namespace {

constexpr double kSeekSeconds = 120;
constexpr std::size_t kBytesPerWrite = 1 << 15;

}  // namespace

int solve(const Context& context) {
  const AnyGame& game = context.game();
  const AnyEngine engine = context.engine(game);
  BoardReader reader = open_boards(context.options.file);
  if (context.options.many) {
    fuzz::solve_stream(game.input, engine, reader, context.jobs(),
                       [&](std::string_view lines) { context.console.write(lines); });
  } else {
    const AnyBoard board = reader.only_board(game.input, &game.oracle);
    context.console.write(fuzz::solve_one(engine, board).all());
  }
  return kAllAgreed;
}

int generate(const Context& context) {
  const AnyGame game = required_game_or_format(context);
  const std::optional<std::string>& name = context.options.situation;
  const std::size_t situation = name ? fuzz::find_situation(game, *name) : 0;
  const AnySituations situations = fuzz::situations_of(game);
  const std::uint64_t seed = context.seed();
  std::string text;
  for (std::uint64_t index = 0; index < context.options.count.value_or(1); ++index) {
    Random random(seed, index);
    const std::optional<AnyBoard> board =
        name ? fuzz::board_with(game.input, situations, situation, random, Deadline(kSeekSeconds))
             : std::optional(fuzz::numbered_board(game.input, seed, index));
    throw_if_interrupted();
    if (!board)
      fail("found no board with {situation} in {seconds} s", name.value_or(""), kSeekSeconds);
    text += game.input.write(*board);
    if (name || text.size() >= kBytesPerWrite) context.console.write(std::exchange(text, ""));
  }
  context.console.write(text);
  return kAllAgreed;
}

}  // namespace lockstep::cli
