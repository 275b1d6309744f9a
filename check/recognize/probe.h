// Probe boards: a few tiny ones, on which even a faulty program mostly shows what it is meant to
// do.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "check/judge/judge.h"

namespace lockstep::check {

/// Up to `count` boards, lightest first and the same on every run. No two have the same answer, and
/// none has its answer in another of the `games` too, so that luck gets one right at most.
std::vector<AnyBoard> probe_boards(const Judge& judge, std::size_t count,
                                   std::span<const AnyGame> games = {});

/// Whether the game reads this text as a board, and then has this answer.
bool answers_so(const AnyGame& game, std::string_view board, std::string_view answer);

bool reads_boards_of(const Judge& judge, const Input& other);

/// How a program did on such boards.
struct Score {
  std::size_t boards = 0;
  std::size_t right = 0;           ///< With the right answer in the output, whatever else is wrong.
  std::size_t formed = 0;          ///< Right, or in the form of an answer.
  std::size_t numbered = 0;        ///< With "#1" first in the output.
  std::size_t right_and_long = 0;  ///< With an answer that has too many digits to hit by luck.
  std::vector<std::string> outcomes{};  ///< Equal where two runs went alike.

  /// Two boards are too many for luck.
  [[nodiscard]] bool shows_skill() const {
    return right >= std::min<std::size_t>(2, boards) && right > 0;
  }
};

/// One run for each board. It stops at one that breaks a limit.
Score probe(const Judge& judge, std::span<const AnyBoard> boards, std::uint32_t hash_seed);

}  // namespace lockstep::check
