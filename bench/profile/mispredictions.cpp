#include "bench/profile/mispredictions.h"

#include <optional>

#include "base/error.h"
#include "base/text.h"
#include "bench/loop.h"
#include "bench/side/simulation.h"

namespace lockstep::bench {
namespace {

/// `P` asks for the most exact address that the processor can give.
constexpr const char* kBranchMissEvent = "branch-misses:P";

/// Returns nothing on a machine that can count them but not sample them, as some virtual ones do.
std::optional<Mispredictions> sampled_mispredictions(Loop loop, double per_board) try {
  return Mispredictions{say("Mispredicted branches by line, as the processor counts them "
                            "({count:.1f} for each board):",
                            per_board),
                        equally_weighed(sample([&] { loop.run(); }, kBranchMissEvent))};
} catch (const Error&) {
  return std::nullopt;
}

Mispredictions simulated_mispredictions(const Contender& contender, const SharedBoards& boards,
                                        const std::string& shortcut) {
  const Simulation simulation = simulate(contender, boards, shortcut);
  std::vector<std::vector<Call>> calls;
  for (const MissedBranch& branch : simulation.branches)
    calls.push_back({{branch.address, branch.function, branch.object == contender.program}});
  std::vector<WeighedStack> stacks = equally_weighed(stacks_of(calls));
  for (std::size_t i = 0; i < stacks.size(); ++i)
    stacks[i].weight = static_cast<double>(simulation.branches[i].misses);
  return {say("Mispredicted branches by line, as simulated by Valgrind on {boards} ({count:.1f} "
              "for each):",
              count_boards(boards.count),
              simulation.counts.at("branch_misses") / static_cast<double>(boards.count)),
          stacks, simulation.caveat};
}

}  // namespace

Mispredictions find_mispredictions(const AnyGame& game, const std::string& loop,
                                   std::span<const AnyBoard> boards) {
  const Contender contender{loop, os::own_program(), {game.name, loop, true}};
  Side side(contender, SharedBoards(game.input, boards));
  Played played = side.play({0, boards.size()});
  if (const double misses = played.counts["branch_misses"]; misses > 0) {
    if (const std::optional<Mispredictions> found = sampled_mispredictions(
            Loop(game, loop, boards), misses / static_cast<double>(boards.size())))
      return *found;
  }
  const std::size_t some =
      boards_to_simulate(boards.size(), side.readiness().reading_seconds + played.seconds);
  return simulated_mispredictions(contender, SharedBoards(game.input, boards.first(some)),
                                  side.readiness().shortcut);
}

}  // namespace lockstep::bench
