// Which boards a search tries, and for how long.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "check/judge/judge.h"
#include "fuzz/corpus/corpus.h"

namespace lockstep::check {

using OnProgress = std::function<void(std::string_view activity, std::uint64_t boards)>;

struct SearchPlan {
  std::uint64_t seed = 0;
  std::span<const AnyBoard> corpus{};
  std::optional<std::uint64_t> cases{};  ///< Generated boards.
  std::optional<double> seconds{};
  bool needs_whole_corpus = false;  ///< However long that takes.
  /// Run in place of all others, and not shrunk.
  std::optional<TestCase> only{};
  int shrink_tries = 0;
  OnProgress on_progress{};
  /// A tiny board that takes this long is a timeout, if others are answered at once.
  std::optional<double> endless_after{};
  AnySituations situations{};  ///< To count those that the boards show.

  /// The corpus and then generated boards. It depends on the seed and the index alone.
  [[nodiscard]] TestCase test_at(std::uint64_t index, const Judge& judge) const;
  [[nodiscard]] std::uint32_t hash_seed_at(std::uint64_t index) const;
  [[nodiscard]] bool is_planned(std::uint64_t index) const;
};

inline std::uint32_t first_hash_seed(std::uint64_t seed) {
  return SearchPlan{seed}.hash_seed_at(0);
}

/// First the cases that are the lightest to expose some known mistake, and then the others, each
/// from light to heavy. A slow program, or a short search, so meets the rare boards early.
std::vector<AnyBoard> most_telling_first(const AnyGame& game, const fuzz::Corpus& corpus);

}  // namespace lockstep::check
