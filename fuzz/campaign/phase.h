// A campaign plays one list of boards after another, each in workers of its own.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "fuzz/campaign/campaign.h"

namespace lockstep::fuzz {

/// The most boards that a shortcut is given at once.
inline constexpr std::uint64_t kChunk = 500;

/// Boards in numbered jobs, of which any process can make any.
struct Phase {
  /// Takes the next board, or nothing as a sign of life. Returns false if no more are wanted.
  using Take = std::function<bool(std::optional<AnyBoard>)>;

  std::uint64_t most_jobs = 0;
  /// Returns false if there is no such job. A process asks for its jobs in rising order.
  std::function<bool(const Input&, std::uint64_t job, const Take&)> deal;
};

/// This shard's part of the boards 0 to `count` - 1.
Phase listed_boards(const Campaign& campaign, std::uint64_t count,
                    std::function<AnyBoard(const Input&, std::uint64_t)> board);

/// Throws the Error for a game whose own code has died while it made a board.
[[noreturn]] void fail_for_boards(const AnyGame& game, std::uint64_t seed,
                                  const std::string& problem);

/// What the phases of one campaign share.
struct Arena {
  const AnyGame& game;
  const Rules& rules;
  const AnyEngine& engine;
  const Campaign& campaign;
  CampaignReport& report;
  std::function<void()> show_progress;

  /// Plays until the deadline, a finding, or the job that brings `boards` to `enough`. However
  /// short the time, it plays a board. Returns whether it came to the phase's end.
  bool play(const Phase& phase, const Deadline& deadline, std::uint64_t& boards,
            std::uint64_t enough = UINT64_MAX) const;

  /// Counts what a worker has compared, or how it died. Throws Error if it could not make a board.
  Comparison take(const Message& message, std::uint64_t& boards) const;
  void note_finding(std::span<const AnyBoard> batch, const Comparison& comparison) const;
};

}  // namespace lockstep::fuzz
