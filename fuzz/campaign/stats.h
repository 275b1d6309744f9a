// What the generated boards of a run are like.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/format/rejections.h"
#include "fuzz/campaign/campaign.h"

namespace lockstep::fuzz {

using Tally = detail::Causes::Cause;
using Complaints = std::vector<std::string>;

/// The values that a field has had.
struct Spread {
  std::string name{};
  Number least = 0;
  Number median = 0;
  Number most = 0;
  Number limit = 0;  ///< The highest that the format gave it.
  bool is_extent = false;
  bool is_turns = false;
  /// Those that are a quarter of the way from the lower limit to the upper, or more.
  std::uint64_t sizeable = 0;
  std::uint64_t values = 0;
};

struct Stats {
  std::uint64_t boards = 0;
  std::uint64_t different_boards = 0;
  std::uint64_t copies_of_commonest = 0;
  std::uint64_t draws = 0;  ///< By the format, for these boards.
  std::uint64_t rejected_draws = 0;
  Tally commonest_rejection{};
  std::uint64_t dropped_items = 0;
  Tally commonest_drop{};
  std::vector<Spread> fields{};
  Complaints complaints{};  ///< See Sampling::complain.

  // These take playing the boards.
  Spread turns{};
  std::uint64_t different_answers = 0;
  Tally commonest_answer{};
  std::vector<Tally> situations{};  ///< How many boards have each, the rarest first.
};

struct Sampling {
  std::uint64_t seed = 0;
  Shard shard{};
  std::uint64_t boards = 0;
  bool plays = false;
  /// While this complains the sample doubles, until chance is no excuse. It is called in the
  /// worker, so it may run the game's code.
  std::function<Complaints(const Stats&)> complain{};
};

/// Of the first numbered boards. Throws Error if the game's code dies on them.
Stats take_stats(const AnyGame& game, const Sampling& sampling);

}  // namespace lockstep::fuzz
