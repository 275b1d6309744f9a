// What is timed and profiled: GAME/BOARDS/LOOP. All loops of a workload play the same boards.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/game/game.h"

namespace lockstep::bench {

inline constexpr std::size_t kBoards = 2048;

struct Tier {
  std::string_view name;
  int size;
  /// The largest of this many boards is taken.
  int draws;
};

inline constexpr std::array<Tier, 3> kTiers{
    {{"small", 20, 1}, {"mixed", kFullSize, 1}, {"large", kFullSize, 30}}};

/// The reference with no listener, the optimized turn loop, its fastest shortcut, and that shortcut
/// from text to text. Saved benchmarks know the third by the name "whole-game".
inline constexpr std::array<std::string_view, 4> kLoops{"reference", "turn-loop", "whole-game",
                                                        "solve"};

struct Loop {
  /// Plays all the boards once.
  std::function<void()> run;
  /// What the last run did. A shortcut's turns are those that it really played, or 0 if it cannot
  /// tell.
  std::function<detail::Work()> work;
};

/// Its boards are made when they are first needed, since a filter may leave most workloads out.
class Workload {
 public:
  Workload(const AnyGame& game, const Tier& tier)
      : input_(game.input), rules_(fuzz::rules_of(game)), tier_(tier) {}

  /// One of kLoops. It is good for as long as the workload is.
  Loop loop(std::string_view name);

  const detail::Work& reference_work();

 private:
  const std::vector<AnyBoard>& boards();
  AnyBoard draw(Random& random) const;
  std::uint64_t shortcut_turns();

  const Input& input_;
  const Rules& rules_;
  Tier tier_;
  std::vector<AnyBoard> boards_;
  detail::Work reference_work_;
};

}  // namespace lockstep::bench
