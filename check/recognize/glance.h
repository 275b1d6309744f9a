// The first few runs of a program of which nothing is known. On another puzzle's boards a program
// may never end, so they are short.
#pragma once

#include <span>
#include <vector>

#include "check/solution.h"

namespace lockstep::check {

/// One run, which shows whether it reads its input, and how long it takes to start. It is run again
/// only if it seems meant to read and had not got that far.
Judgement first_run(const Solution& solution, const AnyGame& game);

struct Glance {
  const AnyGame* game = nullptr;
  bool has_right_answer = false;
  bool has_printed = false;
  /// On the game's tiniest boards, as a judge would give them.
  std::vector<Judgement> runs{};
};

class Glancer {
 public:
  /// `first` is what `first_run` gave.
  Glancer(const Solution& solution, std::span<const AnyGame> games, const Judgement& first);

  /// A glance for each of these games, in their order. They are taken side by side.
  [[nodiscard]] std::vector<Glance> glance_at(std::span<const AnyGame> some) const;

 private:
  [[nodiscard]] Glance glance_at(const AnyGame& game, int thread) const;

  const Solution& solution_;
  std::span<const AnyGame> games_;
  double seconds_;
  bool may_read_count_;
};

}  // namespace lockstep::check
