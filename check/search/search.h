// The search for a board that breaks one build of a program: the corpus from light to heavy, then
// generated boards. What it returns is shrunk, and confirmed in fresh processes.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/interrupt.h"
#include "check/judge/judge.h"

namespace lockstep::check {

struct Counterexample {
  AnyBoard board;
  Judgement judgement;
  /// Another outcome on the same board, if the program is flaky.
  std::optional<Judgement> otherwise{};
};

struct SearchPlan {
  std::uint64_t seed = 0;
  std::span<const AnyBoard> corpus;
  std::optional<std::uint64_t> cases{};  ///< Generated boards.
  std::optional<double> seconds{};
  std::optional<double> corpus_seconds{};  ///< The corpus may take this long instead.
  std::function<void(std::string_view activity, std::uint64_t boards)> on_progress{};
};

class Search {
 public:
  Search(const AnyGame& game, Judge& judge, const SearchPlan& plan);

  std::optional<Counterexample> run();

  /// With the one that failed.
  [[nodiscard]] std::uint64_t boards() const { return next_; }
  [[nodiscard]] std::size_t situations_seen() const;
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  [[nodiscard]] AnyBoard board_at(std::uint64_t index) const;
  [[nodiscard]] bool is_due(std::uint64_t index) const;
  [[nodiscard]] double patience() const;
  std::optional<Counterexample> find_failure();
  void count(const Judgement& judgement, const FirstTurns& first_turns);
  std::optional<Counterexample> confirm_and_shrink(const Counterexample& failure);
  std::optional<Counterexample> confirm_timeout(const Counterexample& failure);
  Counterexample smaller_than(const Counterexample& confirmed);
  Counterexample shrunk(const Counterexample& found, double time_limit, double seconds);
  Counterexample repeated(const AnyBoard& board, int times);
  void go_fresh(std::string note);
  void progress(std::string_view activity) const;

  const AnyGame& game_;
  Judge& judge_;
  const SearchPlan& plan_;
  Deadline deadline_;
  Deadline corpus_deadline_;
  std::uint64_t next_ = 0;
  std::atomic<double> slowest_ = 0;  // Of the runs that agreed.
  std::vector<bool> seen_;
  std::atomic<bool> has_seen_all_ = false;
  std::vector<std::string> notes_;
};

}  // namespace lockstep::check
