// Tries edits on a few small boards, failing and passing, in a solution's editable build.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "check/judge/judge.h"
#include "check/mend/editable.h"
#include "check/mend/mending.h"

namespace lockstep::check {

class Trials {
 public:
  /// `judge` runs the editable build.
  Trials(const Editable& editable, Judge judge, std::uint32_t hash_seed);

  /// Takes those that fail, or pass, in this build too. Each may take this long.
  void add(std::span<const AnyBoard> boards, bool fail, double seconds);

  [[nodiscard]] std::size_t failing() const { return failing_.size(); }

  /// The verdict on one failing board. They are numbered in the order in which they were added.
  [[nodiscard]] Verdict screen(const Edit& edit, std::size_t failing, int thread) const;
  /// Nothing if it was given up, as it spoils more than it mends.
  [[nodiscard]] std::optional<Trial> try_out(const Edit& edit, int thread) const;
  [[nodiscard]] Judgement run(const Edit& edit, const AnyBoard& board, double seconds,
                              int thread) const;

  [[nodiscard]] const Judge& judge() const { return judge_; }

 private:
  struct Witness {
    AnyBoard board;
    std::string right;
    double seconds = 0;  ///< That the program takes on it as it is, or 0 if it never ends.
  };

  [[nodiscard]] Verdict verdict_on(const Witness& witness, const Edit& edit, int thread) const;
  [[nodiscard]] RunOptions options_for(const Edit& edit, double seconds, int thread) const;

  const Editable& editable_;
  Judge judge_;
  std::uint32_t hash_seed_;
  std::vector<Witness> failing_;
  std::vector<Witness> passing_;
  double usual_seconds_ = 0;
};

}  // namespace lockstep::check
