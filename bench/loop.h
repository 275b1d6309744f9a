// The code that is timed and profiled: one way in which a game's engines play some boards.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "fuzz/game/game.h"

namespace lockstep::bench {

/// The reference with no listener, the optimized turn loop, its fastest shortcut, and that shortcut
/// from text to text. Saved benchmarks know the third by the name "whole-game".
inline constexpr std::array<std::string_view, 4> kLoops{"reference", "turn-loop", "whole-game",
                                                        "solve"};

/// One of kLoops, or a shortcut's name such as "lanes-on-avx2", from any spelling of it. Throws an
/// Error that lists the game's loops.
std::string find_loop(const AnyGame& game, std::string_view name);

class Loop {
 public:
  /// `name` is one that `find_loop` knows. The game and the boards outlive the loop.
  Loop(const AnyGame& game, std::string_view name, std::span<const AnyBoard> boards);

  /// Plays all the boards once.
  void run();

  /// Of the answers of the last run.
  [[nodiscard]] std::uint64_t checksum() const;
  /// Those that a run really plays, or 0 for a shortcut that cannot tell.
  [[nodiscard]] std::uint64_t turns(std::uint64_t reference_turns) const;

  /// The name of the shortcut that takes its batches, or "" if it plays board after board.
  [[nodiscard]] std::string shortcut_name() const;
  /// With fewer boards than this it would be slower for each, as lanes would stand empty.
  [[nodiscard]] std::size_t least_batch() const;

 private:
  const AnyGame& game_;
  std::span<const AnyBoard> boards_;
  const AnyEngine* engine_ = nullptr;              // For the two loops that play turn by turn.
  const detail::AnyShortcut* shortcut_ = nullptr;  // For all others.
  std::string text_;                               // The boards, for "solve" alone.

  detail::Work work_;
  std::string answers_;
};

}  // namespace lockstep::bench
