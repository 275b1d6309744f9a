// `debug` starts gdb on a second run of itself, which plays up to the turn and calls
// lockstep_pause.

#include <algorithm>
#include <cstdio>

#include "base/concatenate.h"
#include "base/error.h"
#include "base/os/foreground.h"
#include "base/os/symbols.h"
#include "base/text.h"
#include "cli/arguments/command_line.h"
#include "cli/arguments/values.h"
#include "cli/commands/commands.h"

/// It does nothing, but is a place for a breakpoint.
extern "C" [[gnu::noinline]] void lockstep_pause() { asm volatile(""); }

namespace lockstep::cli {
namespace {

/// The board, after those of its batch that come before it.
std::vector<AnyBoard> boards_up_to(const Input& input, const fuzz::Case& given) {
  std::vector<AnyBoard> boards = given.batch;
  while (!boards.empty() && input.write(boards.back()) != input.write(given.board))
    boards.pop_back();
  if (boards.empty()) boards.push_back(given.board);
  return boards;
}

const detail::AnyShortcut& find_shortcut(const AnyEngine& engine, const std::string& name) {
  std::vector<std::string> names;
  for (const detail::AnyShortcut& shortcut : engine.shortcuts) names.push_back(shortcut.name);
  return *std::ranges::find(engine.shortcuts, parse_choice("--shortcut", name, names),
                            &detail::AnyShortcut::name);
}

void pause_in_turn(const AnyEngine& engine, std::span<const AnyBoard> boards, int turn) {
  for (const AnyBoard& board : boards.first(boards.size() - 1)) fuzz::play_out(engine, board);
  if (turn == 0) lockstep_pause();
  const auto play = engine.start(boards.back());
  int played = 0;
  for (; !play->over() && played < turn; ++played) {
    if (played + 1 == turn) lockstep_pause();
    play->advance();
  }
  if (played < turn) {
    fail("--turn is {turn}, but this game has {turns}", turn,
         count_turns(static_cast<std::uint64_t>(played)));
  }
  lockstep_pause();  // If the engine's function was inlined with no trace, gdb stops here.
  while (!play->over()) play->advance();
  static_cast<void>(play->answer());
}

/// A shortcut shows a game only after a turn, so it is stopped as it shows the turn before.
void pause_in_shortcut(const detail::AnyShortcut& shortcut, std::span<const AnyBoard> batch,
                       std::size_t board, int turn) {
  if (turn <= 1 || !shortcut.watch) lockstep_pause();
  if (!shortcut.watch) return void(shortcut.solve(batch));
  shortcut.watch(batch, [&](std::size_t shown, int played, const void* /*state*/) {
    if (shown == board && (played == turn - 1 || played == turn)) lockstep_pause();
  });
  shortcut.solve(batch);
}

void play(const Context& context, const AnyEngine& engine, const fuzz::Case& given) {
  const Options& options = context.options;
  const std::vector<AnyBoard> boards = boards_up_to(context.game().input, given);
  const std::vector<AnyBoard>& batch = given.batch.empty() ? boards : given.batch;
  if (options.shortcut) {
    return pause_in_shortcut(find_shortcut(engine, *options.shortcut), batch, boards.size() - 1,
                             options.turn.value_or(0));
  }
  if (options.turn) return pause_in_turn(engine, boards, *options.turn);
  fuzz::Progress unwatched;
  fuzz::Comparer(fuzz::rules_of(context.game()), engine, unwatched)
      .compare(batch, fuzz::Shortcuts::all);
}

std::vector<std::string> arguments_for_play(const Context& context, const fuzz::Case& given) {
  const Options& options = context.options;
  CommandLine line{{os::own_program(), "debug", context.game().name, "--no-debugger"}};
  if (fs::is_regular_file(options.file)) {
    line.words.push_back(fs::absolute(options.file));
  } else {
    line.value("--board", single_spaced(context.game().input.write(given.board)));
  }
  line.value("--mutant", options.mutant);
  line.value("--engine", options.engine);
  line.value("--shortcut", options.shortcut);
  line.value("--turn", options.turn);
  return line.words;
}

std::vector<std::string> gdb_for(const Options& options) {
  std::vector<std::string> steps{
      // A sanitizer's report is to stop in the debugger, where LeakSanitizer cannot work.
      "set environment ASAN_OPTIONS abort_on_error=1:detect_leaks=0",
      "set environment UBSAN_OPTIONS abort_on_error=1:halt_on_error=1", "break lockstep_pause",
      "run"};
  if (options.shortcut) {
    steps.emplace_back("backtrace");
  } else if (options.turn > 0) {
    const std::string advice = say("The turn comes next. Build with -g to stop inside play_turn.");
    steps.insert(steps.end(),
                 {"with breakpoint pending off -- tbreak play_turn",
                  R"(eval "%s", $bpnum > 1 ? "continue" : "echo )" + advice + R"(\\n")"});
  }
  std::vector<std::string> words{"gdb", "--quiet"};
  for (const std::string& step : steps) words.insert(words.end(), {"-ex", step});
  words.emplace_back("--args");
  return words;
}

}  // namespace

int debug(const Context& context) {
  const Options& options = context.options;
  const AnyGame& game = context.game();
  const AnyEngine engine = context.engine(game);
  if (options.shortcut) find_shortcut(engine, *options.shortcut);
  const fuzz::Case given =
      options.board ? fuzz::Case{"", fuzz::parse_board(game.input, *options.board, "--board"), ""}
                    : read_case(game, options.file);
  if (options.no_debugger) {
    play(context, engine, given);
    return kAllAgreed;
  }
  os::require_program("gdb", "gdb");
  // The board has used up standard input, and gdb needs one for its commands.
  if (!options.board && (options.file.empty() || options.file == "-"))
    static_cast<void>(std::freopen("/dev/tty", "r", stdin) != nullptr);
  os::become(concatenate({gdb_for(options), arguments_for_play(context, given)}));
}

}  // namespace lockstep::cli
