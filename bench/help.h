#pragma once

namespace lockstep::bench {

inline constexpr const char* kHelp =
    R"(  --game GAME              Time this game alone
  --boards PATH            Time your own boards: a file of one or many, or a corpus folder
  --save FILE              Keep the rates, their noise, and what work was timed
  --compare FILE           Say what has changed since, and whether by more than the noise
  --max-slowdown PERCENT   With --compare, exit with 1 if a loop is slower by this and by the noise

compare GAME [LOOP] [BOARDS] --against PROGRAM     Run an earlier build and this one in turn
compare GAME LOOP LOOP [BOARDS]                    Run two loops in turn
  --seconds SECONDS        How long to go on (default: 10)
  --max-slowdown PERCENT   Exit with 1 if the second is slower, and by more than this
  --no-counts              Leave out instructions, branch misses and cache misses
  --json                   Print the result as JSON

profile GAME [LOOP] [BOARDS]                       Show hot lines and mispredicted branches
  --flame-graph FILE       Where the flame graph goes (default: flame.svg)
  --no-counts              Leave out the mispredicted branches

LOOP is reference, turn-loop (the default), whole-game, solve, or a shortcut such as lanes-on-avx2.
In compare, OTHER-GAME/LOOP is the loop of another game that reads the same boards.
BOARDS is small, mixed, large (the default) or --boards PATH.
)";

}  // namespace lockstep::bench
