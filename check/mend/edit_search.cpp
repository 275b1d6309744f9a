#include "check/mend/edit_search.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "base/concatenate.h"
#include "base/pipeline.h"
#include "base/sort_stably.h"
#include "check/mend/trials.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kPassingWitnesses = 20;
/// An edit that mends fewer boards may only have been fitted to them.
constexpr std::size_t kLeastFailing = 3;
/// An edit that mends one of two faults shows on only some failing boards, so each edit gets this
/// many, and each later one counts for this share of the one before.
constexpr std::size_t kScreens = 3;
constexpr double kShareOfALaterScreen = 0.15;
/// The order of the attempts does not depend on the threads, as long as only whole batches count.
constexpr std::size_t kBatch = 48;
constexpr int kMostProofs = 4;

class EditSearch {
 public:
  EditSearch(const Solution& solution, const Judge& judge, const Editable& editable,
             const MendingPlan& plan, const Prover& prover, std::vector<AnyBoard> failing)
      : solution_(solution),
        judge_(judge),
        editable_(editable),
        plan_(plan),
        prover_(prover),
        failing_(std::move(failing)),
        trials_(editable, solution.judge(editable.executable(), judge, judge.threads()),
                plan.found.test.hash_seed),
        seconds_for_a_board_(plan.found.judgement.has_run_away() ? 0.05 : 1) {}

  Mending run() {
    trials_.add(std::span(plan_.passing).first(std::min(plan_.passing.size(), kPassingWitnesses)),
                false, 1);
    trials_.add(failing_, true, seconds_for_a_board_);
    const Deadline deadline = trials_.judge().allow(seconds_for_mending(solution_, judge_));
    // Single edits get the first part of the time, and the rest too if none mends half a fault.
    const Deadline first_part = deadline.share(0.6);
    std::vector<Attempt> attempts = plan_attempts({});
    search({}, attempts, first_part);
    if (const std::optional<Edit> half = best_half(); half && !result_.mend) {
      attempts = plan_attempts(*half);
      search(*half, attempts, deadline);
    } else {
      search({}, attempts, deadline);
    }
    if (!result_.mend) result_.near = near_mend();
    result_.edits_tried = tried_.size();
    if (is_hurried_) result_.stop = Stop::out_of_time;
    return result_;
  }

 private:
  /// One edit on one failing board.
  struct Attempt {
    const Edit* edit = nullptr;
    std::size_t board = 0;
    double promise = 0;
  };

  struct Outcome {
    bool is_spent = false;  ///< No other board is worth trying with it.
    std::optional<Trial> trial{};
  };

  struct Tried {
    Edit edit;
    Trial trial;
  };

  static Edit together(const Edit& base, const Edit& edit) {
    return {concatenate({base.changes, edit.changes}), edit.line, edit.likelihood};
  }

  [[nodiscard]] double suspicion_of(const Edit& edit) const {
    constexpr double kNeverSeenToRun = 0.05;
    if (edit.host == 0 || plan_.suspicion.empty()) return 1;
    const auto known = plan_.suspicion.find(edit.host);
    return known != plan_.suspicion.end() ? known->second : kNeverSeenToRun;
  }

  /// On the boards that still fail with the base. The most promising are last.
  [[nodiscard]] std::vector<Attempt> plan_attempts(const Edit& base) {
    std::vector<std::size_t> boards;
    for (std::size_t i = 0; i < trials_.failing() && boards.size() < kScreens; ++i) {
      if (base.changes.empty() || trials_.screen(base, i, 0) != Verdict::agrees)
        boards.push_back(i);
    }
    std::vector<Attempt> attempts;
    for (const Edit& edit : editable_.edits()) {
      if (overlap(base, edit)) continue;
      // The other half of a slip is seldom far.
      const bool is_near = !base.changes.empty() && std::abs(edit.line - base.line) <= 3;
      double promise = edit.likelihood * suspicion_of(edit) * (is_near ? 5 : 1);
      for (const std::size_t board : boards) {
        attempts.push_back({&edit, board, promise});
        promise *= kShareOfALaterScreen;
      }
    }
    sort_stably(attempts, &Attempt::promise, std::greater());
    std::ranges::reverse(attempts);
    spent_.clear();
    return attempts;
  }

  void search(const Edit& base, std::vector<Attempt>& attempts, const Deadline& deadline) {
    while (!attempts.empty() && !result_.mend && !deadline.passed()) {
      solution_.request.progress(say("trying small changes ({count} so far)", tried_.size()));
      std::vector<Attempt> batch;
      for (; !attempts.empty() && batch.size() < kBatch; attempts.pop_back()) {
        if (!spent_.contains(attempts.back().edit)) batch.push_back(attempts.back());
      }
      const std::vector<Outcome> outcomes =
          in_parallel(judge_.threads(), batch.size(), [&](std::size_t i, int thread) {
            return deadline.passed() ? Outcome() : attempt(base, batch[i], thread);
          });
      for (std::size_t i = 0; i < batch.size() && !result_.mend; ++i) {
        tried_.insert(batch[i].edit);
        if (outcomes[i].is_spent && spent_.insert(batch[i].edit).second && outcomes[i].trial)
          weigh(base, *batch[i].edit, outcomes[i].trial.value());
      }
    }
    is_hurried_ = is_hurried_ || deadline.passed();
  }

  [[nodiscard]] Outcome attempt(const Edit& base, const Attempt& attempt, int thread) const {
    const Edit whole = together(base, *attempt.edit);
    if (!editable_.request(whole, 0)) return {true};
    const Verdict verdict = trials_.screen(whole, attempt.board, thread);
    if (verdict == Verdict::agrees) return {true, trials_.try_out(whole, thread)};
    return {verdict != Verdict::wrong_answer && verdict != plan_.found.judgement.verdict};
  }

  /// An edit that is right on the small boards goes on to the proof.
  void weigh(const Edit& base, const Edit& edit, Trial trial) {
    const Edit whole = together(base, edit);
    // A board that refuted another edit may have come since this one was tried.
    if (trial.is_perfect() && proofs_ > 0) {
      const std::optional<Trial> again = trials_.try_out(whole, 0);
      if (!again) return;
      trial = *again;
    }
    if (trial.is_perfect() && trial.failing >= kLeastFailing && proofs_ < kMostProofs) {
      const std::optional<Proof> proof = prove(whole);
      if (!proof) return;
      if (!proof->refutation) {
        result_ = mended_by(editable_.code(), whole, base.changes.empty() ? edit.line : base.line,
                            *proof);
        return;
      }
      trial.add(learn_from(*proof->refutation), false);
    }
    if (base.changes.empty()) weighed_.push_back({edit, trial});
  }

  std::optional<Proof> prove(const Edit& edit) {
    ++proofs_;
    solution_.request.progress(say("confirming a change of line {line}", edit.line));
    if (editable_.is_woven()) {
      const auto run = [&](const AnyBoard& board, int thread) {
        return trials_.run(edit, board, 1, thread);
      };
      if (Proof proof = prover_.rehearse(run, trials_.judge()); proof.refutation) return proof;
    }
    return prover_.prove(edit, concatenate({failing_, plan_.failing}), /*sanitize=*/false);
  }

  /// Returns whether the program fails on it as it is.
  bool learn_from(const AnyBoard& board) {
    const bool fails = !judge_.run({{board}, plan_.found.test.hash_seed}).agrees();
    trials_.add({&board, 1}, fails, fails ? seconds_for_a_board_ : 1);
    if (fails) failing_.push_back(board);
    return fails;
  }

  /// An edit that spoils nothing and mends a good part, and so may mend one of two faults.
  [[nodiscard]] std::optional<Edit> best_half() const {
    constexpr double kLeastMerit = 0.25;
    const auto merit = [](const Tried& each) {
      return each.trial.spoiled == 0 && !each.trial.is_perfect() ? each.trial.merit() : 0;
    };
    const auto best = std::ranges::max_element(weighed_, {}, merit);
    return best != weighed_.end() && merit(*best) >= kLeastMerit ? std::optional(best->edit)
                                                                 : std::nullopt;
  }

  [[nodiscard]] std::optional<NearMend> near_mend() const {
    constexpr double kLeastMerit = 0.5;
    const auto best = std::ranges::max_element(
        weighed_, {}, [](const Tried& each) { return each.trial.merit(); });
    if (best == weighed_.end() || best->trial.merit() < kLeastMerit) return std::nullopt;
    return NearMend{best->edit.line, best->trial};
  }

  const Solution& solution_;
  const Judge& judge_;
  const Editable& editable_;
  const MendingPlan& plan_;
  const Prover& prover_;
  std::vector<AnyBoard> failing_;
  Trials trials_;
  double seconds_for_a_board_;
  std::set<const Edit*> tried_;
  std::set<const Edit*> spent_;
  std::vector<Tried> weighed_;
  int proofs_ = 0;
  bool is_hurried_ = false;  // The clock has had a say in the result.
  Mending result_;
};

}  // namespace

Mending search_edits(const Solution& solution, const Judge& judge, const Editable& editable,
                     const MendingPlan& plan, const Prover& prover, std::vector<AnyBoard> failing) {
  return EditSearch(solution, judge, editable, plan, prover, std::move(failing)).run();
}

}  // namespace lockstep::check
