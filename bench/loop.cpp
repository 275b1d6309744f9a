#include "bench/workload.h"

#include <algorithm>
#include <memory>

#include "base/text.h"
#include "fuzz/solve/solve.h"

namespace lockstep::bench {
namespace {

std::uint64_t checksum_of(std::string_view answers) {
  std::uint64_t checksum = 0;
  for (const std::string_view number : tokens_of(answers)) {
    // A negative number wraps around, as it does in the reference's checksum.
    checksum = detail::fold(checksum, std::stoull(std::string(number)));
  }
  return checksum;
}

}  // namespace

Loop Workload::loop(std::string_view name) {
  boards();
  if (name == "reference" || name == "turn-loop") {
    const AnyEngine& engine = name == "reference" ? rules_.reference : rules_.optimized;
    const auto work = std::make_shared<detail::Work>();
    return {[this, &engine, work] { *work = engine.play_through(boards_); },
            [work] { return *work; }};
  }
  const auto answers = std::make_shared<std::string>();
  const auto work = [this, answers] {
    return detail::Work{shortcut_turns(), checksum_of(*answers)};
  };
  if (name == "whole-game") {
    return {[this, answers] { *answers = rules_.optimized.shortcuts.front().solve(boards_).all(); },
            work};
  }
  const auto solve = [this, answers, text = fuzz::write_boards(input_, boards_)] {
    answers->clear();
    BoardReader reader(text, "boards");
    fuzz::solve_stream(input_, rules_.optimized, reader, 1,
                       [&](std::string_view lines) { *answers += lines; });
  };
  return {solve, work};
}

const detail::Work& Workload::reference_work() {
  if (reference_work_.turns == 0) reference_work_ = rules_.reference.play_through(boards());
  return reference_work_;
}

const std::vector<AnyBoard>& Workload::boards() {
  Random random(1);
  while (boards_.size() < kBoards) boards_.push_back(draw(random));
  return boards_;
}

AnyBoard Workload::draw(Random& random) const {
  std::vector<AnyBoard> drawn;
  while (std::ssize(drawn) < tier_.draws) drawn.push_back(input_.generate(random, tier_.size));
  return *std::ranges::max_element(drawn, {}, [&](const AnyBoard& board) {
    const Scene scene = fuzz::opening_scene(rules_, board);
    return (scene.terrain.rows + scene.terrain.columns) *
           std::max<std::ptrdiff_t>(1, std::ssize(scene.figures));
  });
}

std::uint64_t Workload::shortcut_turns() {
  const detail::AnyShortcut& shortcut = rules_.optimized.shortcuts.front();
  if (!shortcut.takes_batches) return reference_work().turns;
  std::uint64_t turns = 0;
  if (shortcut.watch) shortcut.watch(boards_, [&](std::size_t, int, const void*) { ++turns; });
  return turns;
}

}  // namespace lockstep::bench
