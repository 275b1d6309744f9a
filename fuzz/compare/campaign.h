// One run of `fuzz` on one game: the corpus, variations of it, and then numbered boards, until the
// first disagreement. What it finds does not depend on the number of jobs.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "fuzz/compare/finding.h"
#include "fuzz/game/case.h"

namespace lockstep::fuzz {

/// The boards whose number leaves this remainder.
struct Shard {
  std::uint64_t remainder = 0;
  std::uint64_t count = 1;
};

struct Campaign {
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> cases{};  ///< Numbered boards, over all shards.
  std::optional<double> seconds{};
  /// Whether the seconds also cut the corpus's own cases short, and the shrinking.
  bool is_strict = true;
  int jobs = 1;
  Shard shard{};
  std::span<const Case> corpus{};
  bool is_mutant = false;
  int shrink_tries = 2000;  ///< For a finding in an engine, where each try needs a process.
  /// `cases_left` are those of the corpus.
  std::function<void(std::uint64_t boards, std::uint64_t cases_left)> on_progress{};
};

struct CampaignReport {
  std::uint64_t corpus_boards = 0;  ///< Cases and their variations.
  std::uint64_t cases_skipped = 0;  ///< Those of the corpus that there was no time for.
  std::uint64_t boards = 0;         ///< Numbered boards, with the failing one.
  std::uint64_t turns = 0;          ///< Of all boards.
  double seconds = 0;
  std::uint64_t cases_to_repeat = 0;  ///< The `cases` that make this run again with no time limit.
  bool is_interrupted = false;        ///< Such a run has not passed, even with no finding.
  std::optional<Finding> finding;
};

/// Throws Error if the game cannot make its boards.
CampaignReport run_campaign(const AnyGame& game, const AnyEngine& engine, const Campaign& campaign);

}  // namespace lockstep::fuzz
