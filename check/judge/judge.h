// Puts boards to one build of a program, in the form that it wants them, and judges the runs.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "check/judge/verdict.h"
#include "check/run/runner_pool.h"
#include "fuzz/game/game.h"

namespace lockstep::check {

/// How a program departs from reading one board and printing its answer.
struct Habits {
  Links links{};
  bool reads_count = false;      ///< Of cases, before the first board.
  bool numbers_answers = false;  ///< "#1" before the first, and so on.
};

/// What one run is asked.
struct Question {
  /// More than one only for a program that reads a count. The last is the one that matters.
  std::vector<AnyBoard> boards;
  std::uint32_t hash_seed = 1;

  [[nodiscard]] const AnyBoard& board() const { return boards.back(); }
};

class Judge {
 public:
  Judge(const AnyGame& game, RunnerPool& pool, Habits habits = {})
      : game_(game), pool_(pool), habits_(std::move(habits)) {}

  /// As RunnerPool::run.
  [[nodiscard]] Judgement run(const Question& question, int thread, double seconds) const;
  /// As RunnerPool::run_tiny.
  [[nodiscard]] Judgement run_tiny(const Question& question) const;
  /// As RunnerPool::run_fresh.
  [[nodiscard]] Judgement run_fresh(const Question& question, int thread = 0,
                                    std::optional<double> seconds = {}) const;

  // The two halves of a run, for a caller that does the running.
  [[nodiscard]] Input posed(const Question& question) const;
  [[nodiscard]] Judgement judged(const Question& question, os::Run run) const;

  [[nodiscard]] std::string input_for(const Question& question) const;
  /// The right answers alone, with single spaces.
  [[nodiscard]] std::string answers_to(const Question& question) const;
  /// As this program would print it, but for the last line feed.
  [[nodiscard]] std::string right_output_for(const Question& question) const;

  [[nodiscard]] bool is_sanitized() const { return pool_.executable().is_sanitized; }
  [[nodiscard]] const AnyGame& game() const { return game_; }
  [[nodiscard]] RunnerPool& pool() const { return pool_; }
  [[nodiscard]] const Habits& habits() const { return habits_; }

 private:
  [[nodiscard]] std::string answer_lines(const Question& question) const;

  const AnyGame& game_;
  RunnerPool& pool_;
  Habits habits_;
};

}  // namespace lockstep::check
