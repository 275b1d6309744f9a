// Tries boards like a finding's. It runs the game's own code, and so runs in a worker.
#pragma once

#include <cstdint>
#include <string>

#include "fuzz/compare/finding.h"
#include "fuzz/shrink/batch.h"

namespace lockstep::fuzz {

/// Tries in one process are many times faster. They need an engine that neither dies on a board nor
/// keeps anything of it.
enum class Tries : std::uint8_t { together, apart };

struct Shrinking {
  const Input& input;
  const Rules& rules;
  const AnyEngine& engine;
  const Simplification& plan;
  Tries tries = Tries::apart;
};

class FindingShrinker {
 public:
  FindingShrinker(const Shrinking& shrinking, const Finding& finding, Progress& progress);

  /// `keep` gets each batch that is better than the last. Returns whether it was cut short.
  bool shrink(const KeepBatch& keep);
  std::string hide_free_values();

 private:
  [[nodiscard]] bool is_of_mutant() const;
  [[nodiscard]] int fewer_if_costly(int tries) const;
  [[nodiscard]] Budget budget_of(int tries, const KeepBatch& keep) const;
  bool fails_alike(std::span<const AnyBoard> boards);
  bool parts(const AnyBoard& board);
  bool answers_wrongly(const AnyBoard& board);
  bool shrink_mutant(const KeepBatch& keep);

  const Shrinking& shrinking_;
  const Simplification& plan_ = shrinking_.plan;
  const Finding& finding_;
  Progress& progress_;
  Comparer comparer_;
  Input input_;
};

}  // namespace lockstep::fuzz
