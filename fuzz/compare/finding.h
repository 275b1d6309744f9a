// Turns a disagreement that a worker met among many boards into one that is small and repeats.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/interrupt.h"
#include "fuzz/compare/compare.h"

namespace lockstep::fuzz {

struct Finding {
  AnyBoard board;
  Disagreement disagreement;
  /// Where the board is right when it is played alone: the boards, with it, that make it go wrong.
  std::vector<AnyBoard> batch{};
  bool repeats = true;  ///< False if no batch was found that does.
  /// Why it may not be small. Empty if the shrinking ran its course.
  std::string cut_short{};
  /// For a case of the corpus. Where the reference does not live to give one, it is the engine's.
  std::optional<std::string> answer{};
  std::string free_values{};  ///< See `with_free_values_hidden`.
  /// The engine has misjudged whether the board breaks a promise, so the board may be invalid.
  bool is_about_promise = false;
};

/// Plays again what a worker's comparison of these boards found, to see which of them it takes.
Finding pin_down(const Rules& rules, const AnyEngine& engine, std::span<const AnyBoard> boards,
                 const Comparison& comparison);

struct Simplification {
  std::uint64_t seed = 0;
  Deadline deadline;
  /// A mutant is made to show in the answer.
  bool is_mutant = false;
  std::span<const AnyBoard> corpus;  ///< Where a board may be on which a mutant's answer is wrong.
  int tries = 0;                     ///< For an engine that is no mutant.
};

/// Whatever happens, an interruption included, it leaves a true finding.
void simplify(const Input& input, const Rules& rules, const AnyEngine& engine,
              const Simplification& plan, Finding& finding);

}  // namespace lockstep::fuzz
