// `fuzz --hosts` and `fuzz --slurm`: many shards, and one result for each game.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "cli/commands/commands.h"
#include "fuzz/campaign/machines.h"

namespace lockstep::cli {

using Engines = std::vector<std::pair<const AnyGame*, AnyEngine>>;

/// A game's result, before anything is saved.
struct Played {
  FuzzResult result;
  std::vector<fuzz::Finding> other_findings{};
};

inline bool is_for_elsewhere(const Options& options) { return options.hosts || options.slurm; }

class Elsewhere {
 public:
  /// Throws Error for options that do not go together.
  static std::optional<Elsewhere> if_asked_for(const Context& context, const Engines& engines,
                                               std::uint64_t seed);

  [[nodiscard]] std::vector<fuzz::ShardOutput> run() const;
  /// Of several findings, the result has the one with the shortest text.
  [[nodiscard]] Played gather(const AnyGame& game,
                              std::span<const fuzz::ShardOutput> outputs) const;

 private:
  Elsewhere(const Context& context, const Engines& engines, std::uint64_t seed);

  const Context& context_;
  std::uint64_t seed_;
  fuzz::Dispatch dispatch_;
};

}  // namespace lockstep::cli
