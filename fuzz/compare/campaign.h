// One run of `fuzz` on one game: the corpus and variations of it, then numbered boards, until the
// first disagreement. What it finds does not depend on the number of jobs.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/compare/compare.h"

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
  int jobs = 1;
  Shard shard{};
  std::vector<AnyBoard> corpus{};
  /// A mutant never crashes, so it needs no process of its own, and is made to show in the answer.
  bool is_mutant = false;
  std::function<void(std::uint64_t boards)> on_progress{};
};

struct Finding {
  AnyBoard board;
  Disagreement disagreement;
  /// False where the engine gets the board right alone, and so carries something between boards.
  bool repeats_alone = true;
};

struct CampaignReport {
  std::uint64_t corpus_boards = 0;
  std::uint64_t boards = 0;  ///< Numbered boards, with the failing one.
  std::uint64_t turns = 0;   ///< Of all boards.
  double seconds = 0;
  std::uint64_t cases_to_repeat = 0;  ///< The `cases` that make this run again with no time limit.
  std::optional<Finding> finding;
};

CampaignReport run_campaign(const AnyGame& game, const AnyEngine& engine, const Campaign& campaign);

}  // namespace lockstep::fuzz
