// Holds an edit to boards that played no part in finding it: the corpus, and fresh ones.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "check/code/code.h"
#include "check/mend/mending.h"
#include "check/solution.h"

namespace lockstep::check {

struct Proof {
  std::size_t boards = 0;  ///< On which it is right.
  /// The first on which it is wrong. None of those after it were tried.
  std::optional<AnyBoard> refutation{};
  bool is_cut_short = false;
};

class Prover {
 public:
  using Run = std::function<Judgement(const AnyBoard&, int thread)>;

  /// `judge` found the failure.
  Prover(const Solution& solution, const Judge& judge, std::uint32_t hash_seed);

  /// On the light boards, with a run that costs no build.
  [[nodiscard]] Proof rehearse(const Run& run, const Judge& runner) const;
  /// Builds the edited text as a judge would, and runs it on `first` and then on all the others.
  /// Nothing if it does not build. With `sanitize`, it is the build with sanitizers.
  [[nodiscard]] std::optional<Proof> prove(const Edit& edit, const std::vector<AnyBoard>& first,
                                           bool sanitize) const;

 private:
  [[nodiscard]] Proof run_on(std::span<const AnyBoard> boards, std::size_t needed, const Run& run,
                             const Judge& runner) const;

  const Solution& solution_;
  const Judge& judge_;
  std::uint32_t hash_seed_;
  std::vector<AnyBoard> boards_;  // The light ones first.
  std::size_t light_ = 0;
};

/// Where another program is the oracle, each new board costs two runs, and the edit says less.
double seconds_for_mending(const Solution& solution, const Judge& judge);

/// The result of a search that has ended with this edit, whose proof has no refutation.
Mending mended_by(const Code& code, const Edit& edit, int first_line, const Proof& proof);

}  // namespace lockstep::check
