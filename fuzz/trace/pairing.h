// Which move of one game goes with which of another, in a turn that they play differently.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "fuzz/trace/playback.h"

namespace lockstep::fuzz {

/// Indices of two steps of a turn that are the same move. One game may have no such move.
struct StepPair {
  std::optional<std::size_t> right{};
  std::optional<std::size_t> other{};

  friend bool operator==(const StepPair&, const StepPair&) = default;
};

/// The names of some scenes' figures, to be found in sentences. The scenes must outlive it.
class Cast {
 public:
  Cast(std::initializer_list<const Scene*> scenes);

  /// The name that comes first in the sentence, or "".
  [[nodiscard]] std::string_view actor_of(const Narration& move) const;

 private:
  std::set<std::string_view> names_;
  std::set<std::size_t> lengths_;
};

/// Every step of both, in order. Moves of two different figures are never a pair. `cast` has both
/// games' figures at the turn's start.
std::vector<StepPair> pair_steps(std::span<const Step> right, std::span<const Step> other,
                                 const Cast& cast);

}  // namespace lockstep::fuzz
