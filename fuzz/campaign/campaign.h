// One run of `fuzz` on one game, until the first disagreement. Unless it is guided, what it finds
// does not depend on the number of jobs.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/compare/finding.h"
#include "fuzz/game/case.h"

namespace lockstep::fuzz {

/// The boards whose number leaves this remainder.
struct Shard {
  std::uint64_t remainder = 0;
  std::uint64_t count = 1;

  [[nodiscard]] std::uint64_t share_of(std::uint64_t all) const {
    return all / count + (remainder < all % count ? 1 : 0);
  }
  /// The number in the whole run of this shard's own `index`.
  [[nodiscard]] std::uint64_t number_of(std::uint64_t index) const {
    return index * count + remainder;
  }
};

/// Where the boards come from. The first two play the corpus and variations of it before their own.
enum class Search : std::uint8_t { random, guided, exhaustive };

/// Guided in a program that was built with lockstep_guide, and else random.
Search usual_search();

struct Campaign {
  Search search = Search::random;
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> cases{};  ///< Boards of the search, over all shards.
  std::optional<double> seconds{};
  /// Whether the seconds also cut the corpus's own cases short, and the shrinking.
  bool is_strict = true;
  int jobs = 1;
  Shard shard{};
  std::span<const Case> corpus{};
  bool is_mutant = false;
  int shrink_tries = 2000;  ///< For a finding in an engine that is no mutant.
  /// `cases_left` are those of the corpus.
  std::function<void(std::uint64_t boards, std::uint64_t cases_left)> on_progress{};
};

/// How far an exhaustive search got.
struct Reach {
  struct Step {
    std::string bounds;        ///< "N = 3, M = 1 and P = 1".
    std::uint64_t boards = 0;  ///< All that keep them.
  };

  std::vector<Step> finished{};  ///< Each takes in those before it.
  bool is_everything = false;    ///< The last of them has every board that there is.
  std::string next{};            ///< The bounds that it was at when it stopped.
  double boards_of_next = 0;     ///< An estimate.
  std::string centre{};          ///< The board that the bounds speak of, if they do.
};

struct CampaignReport {
  Search search = Search::random;
  int jobs = 1;
  std::uint64_t corpus_boards = 0;  ///< Cases and their variations.
  std::uint64_t cases_skipped = 0;  ///< Those of the corpus that there was no time for.
  std::uint64_t boards = 0;         ///< Of the search, with the failing one.
  std::uint64_t turns = 0;          ///< Of all boards.
  std::uint64_t corpus_turns = 0;
  double seconds = 0;
  std::uint64_t cases_to_repeat = 0;  ///< The `cases` that make this run again with no time limit.
  bool is_interrupted = false;        ///< Such a run has not passed, even with no finding.
  Reach reach{};
  std::optional<Finding> finding{};
};

/// Throws Error if the game cannot make its boards.
CampaignReport run_campaign(const AnyGame& game, const AnyEngine& engine, const Campaign& campaign);

}  // namespace lockstep::fuzz
