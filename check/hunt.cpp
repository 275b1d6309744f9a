#include "check/hunt.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/pipeline.h"
#include "base/text.h"
#include "check/detail.h"
#include "fuzz/shrink.h"

namespace lockstep::check {
namespace {

constexpr double kShrinkSeconds = 0.5;
constexpr double kSlowShrinkSeconds = 1.5;
constexpr int kShrinkTries = 1500;
constexpr int kConfirmations = 6;

/// Two runs that a judge could not tell apart. Debug text may hold a clock or an address.
bool is_same_outcome(const Judgement& a, const Judgement& b) {
  const bool answer_counts = a.verdict == Verdict::wrong_answer && a.symptom != kExtraText;
  return a.verdict == b.verdict && (!answer_counts || a.answer == b.answer);
}

}  // namespace

Hunt::Hunt(const AnyGame& game, Examiner& examiner, const HuntPlan& plan)
    : game_(game),
      examiner_(examiner),
      plan_(plan),
      deadline_(plan.seconds),
      corpus_deadline_(plan.corpus_seconds ? plan.corpus_seconds : plan.seconds),
      seen_(game.situations.size()) {}

std::optional<Quarry> Hunt::run() {
  while (const std::optional<Quarry> suspect = find_suspect()) {
    const bool timed_out = suspect->judgement.verdict == Verdict::timeout;
    if (auto quarry = timed_out ? pursue_timeout(*suspect) : pursue(*suspect)) return quarry;
  }
  throw_if_interrupted();
  if (next_ < plan_.corpus.size()) {
    notes_.push_back(
        fmt::format("the time ran out after {} of the {} corpus cases; give more --seconds", next_,
                    plan_.corpus.size()));
  }
  return std::nullopt;
}

std::size_t Hunt::situations_seen() const {
  return static_cast<std::size_t>(std::ranges::count(seen_, true));
}

AnyBoard Hunt::board_at(std::uint64_t index) const {
  if (index < plan_.corpus.size()) return plan_.corpus[index];
  // Small boards find most faults and cost least, but some faults need the full limits.
  Random random(plan_.seed, index - plan_.corpus.size());
  const int roll = random.between(1, 10);
  return game_.generate(random,
                        roll <= 2 ? kFullSize : random.between(0, roll <= 5 ? kFullSize : 25));
}

bool Hunt::is_due(std::uint64_t index) const {
  if (index == 0) return !plan_.corpus.empty() || plan_.cases != 0;
  if (index < plan_.corpus.size()) return !corpus_deadline_.passed();
  return !deadline_.passed() && (!plan_.cases || index - plan_.corpus.size() < *plan_.cases);
}

// Boards come light before heavy, so a run that takes far longer than all before it is most likely
// endless. Only the confirmation then waits out the whole time limit.
double Hunt::patience() const { return std::max(1.0, 20 * slowest_); }

std::optional<Quarry> Hunt::find_suspect() {
  std::optional<Quarry> suspect;
  std::atomic<bool> failed = false;
  std::uint64_t index = next_;
  run_pipeline(examiner_.threads(), [&]() -> Task {
    if (failed || !is_due(index)) return {};
    return [&, mine = index++](int thread) -> Commit {
      const AnyBoard board = board_at(mine);
      Judgement judgement = examiner_.examine(board, thread, patience());
      // Whatever only a fresh process shows, such as output lost at exit, shows on any board.
      if (mine == 0 && judgement.agrees() && examiner_.is_warm()) {
        judgement = examiner_.confirm(board, thread);
      }
      if (!judgement.agrees()) failed = true;
      const Sightings sightings = has_seen_all_ ? Sightings() : fuzz::survey(game_, board);
      return [&, board, judgement, sightings] {
        count(judgement, sightings);
        if (!judgement.agrees()) suspect = {board, judgement};
        return !suspect;
      };
    };
  });
  return suspect;
}

void Hunt::count(const Judgement& judgement, const Sightings& sightings) {
  ++next_;
  for (std::size_t i = 0; i < sightings.size(); ++i) {
    if (sightings[i] != kNever) seen_[i] = true;
  }
  has_seen_all_ = situations_seen() == seen_.size();
  if (judgement.agrees()) slowest_ = std::max(slowest_.load(), judgement.run.seconds);
  progress("searching");
}

std::optional<Quarry> Hunt::pursue(const Quarry& suspect) {
  progress("confirming");
  Quarry fresh = repeated(suspect.board, 2);
  if (fresh.otherwise) return fresh;
  if (!is_same_outcome(fresh.judgement, suspect.judgement)) {
    if (examiner_.is_warm()) fresh = repeated(suspect.board, kConfirmations);
    if (fresh.otherwise) return fresh;
    if (!examiner_.is_warm()) return Quarry{suspect.board, suspect.judgement, fresh.judgement};
    go_fresh("it behaved differently");
    if (fresh.judgement.agrees()) return std::nullopt;
  }
  try {
    return smaller_than(fresh);
  } catch (const Interrupted&) {
    return fresh;
  }
}

Quarry Hunt::smaller_than(const Quarry& confirmed) {
  const bool is_slow = confirmed.judgement.verdict == Verdict::memory_limit || !examiner_.is_warm();
  Quarry smaller = shrunk(confirmed, patience(), is_slow ? kSlowShrinkSeconds : kShrinkSeconds);
  progress("confirming");
  const bool costs_much = confirmed.judgement.run.seconds > 0.15;
  Quarry again = repeated(smaller.board, costs_much ? 2 : kConfirmations);
  if (again.otherwise || again.judgement.is_like(confirmed.judgement)) return again;
  if (examiner_.is_warm()) return confirmed;
  smaller.otherwise = again.judgement;
  return smaller;
}

std::optional<Quarry> Hunt::pursue_timeout(const Quarry& suspect) {
  const double hasty = std::max(0.1, 4 * slowest_);
  const AnyBoard smaller = shrunk(suspect, next_ > 1 ? hasty : 0.3, kSlowShrinkSeconds).board;
  progress("confirming");
  Judgement judgement = examiner_.confirm(smaller);
  if (judgement.verdict == Verdict::timeout) return Quarry{smaller, judgement};
  if (game_.write(smaller) != game_.write(suspect.board)) {
    judgement = examiner_.confirm(suspect.board);
  }
  if (judgement.verdict == Verdict::timeout) return Quarry{suspect.board, judgement};
  if (!judgement.agrees()) return pursue({suspect.board, judgement});
  if (judgement.run.seconds < suspect.judgement.run.seconds / 2 && examiner_.is_warm()) {
    go_fresh("it was slower");
  }
  slowest_ = std::max(slowest_.load(), suspect.judgement.run.seconds);  // It is only slow.
  return std::nullopt;
}

Quarry Hunt::shrunk(const Quarry& quarry, double time_limit, double seconds) {
  progress("shrinking");
  std::map<std::string, Judgement> failures{{game_.write(quarry.board), quarry.judgement}};
  const auto fails_alike = [&](const AnyBoard& board) {
    Judgement judgement = examiner_.examine(board, 0, time_limit);
    if (!judgement.is_like(quarry.judgement)) return false;
    judgement.run.output = shown_output(judgement);  // A flood is too much to keep.
    judgement.answer = shortened(judgement.answer, 1000);
    failures.emplace(game_.write(board), std::move(judgement));
    return true;
  };
  const AnyBoard board =
      fuzz::shrink(game_, quarry.board, fails_alike, {plan_.seed, kShrinkTries, Deadline(seconds)});
  return {board, failures.at(game_.write(board))};
}

Quarry Hunt::repeated(const AnyBoard& board, int times) {
  std::vector<Judgement> outcomes;
  run_pipeline(examiner_.threads(), [&]() -> Task {
    if (times-- == 0) return {};
    return [&](int thread) -> Commit {
      return [&, judgement = examiner_.confirm(board, thread)] {
        outcomes.push_back(judgement);
        return true;
      };
    };
  });
  std::ranges::partition(outcomes, [](const Judgement& one) { return !one.agrees(); });
  for (const Judgement& other : outcomes) {
    if (!is_same_outcome(outcomes.front(), other)) return {board, outcomes.front(), other};
  }
  return {board, outcomes.front()};
}

void Hunt::go_fresh(std::string_view because) {
  examiner_.stop_being_warm();
  notes_.push_back(fmt::format("{} in a warm process, so each board got a fresh one", because));
}

void Hunt::progress(std::string_view activity) const {
  if (plan_.on_progress) plan_.on_progress(activity, next_);
}

}  // namespace lockstep::check
