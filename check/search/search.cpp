#include "check/search/search.h"

#include <algorithm>
#include <map>

#include "base/pipeline.h"
#include "base/text.h"
#include "check/judge/failure_text.h"
#include "fuzz/shrink/shrink.h"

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

Search::Search(const AnyGame& game, Judge& judge, const SearchPlan& plan)
    : game_(game),
      judge_(judge),
      plan_(plan),
      deadline_(plan.seconds),
      corpus_deadline_(plan.corpus_seconds ? plan.corpus_seconds : plan.seconds),
      seen_(game.situations.size()) {}

std::optional<Counterexample> Search::run() {
  while (const std::optional<Counterexample> failure = find_failure()) {
    const bool timed_out = failure->judgement.verdict == Verdict::timeout;
    if (auto found = timed_out ? confirm_timeout(*failure) : confirm_and_shrink(*failure))
      return found;
  }
  throw_if_interrupted();
  if (next_ < plan_.corpus.size()) {
    notes_.push_back(
        say("the time ran out after {tried} of the {cases} corpus cases; give more --seconds",
            next_, plan_.corpus.size()));
  }
  return std::nullopt;
}

std::size_t Search::situations_seen() const {
  return static_cast<std::size_t>(std::ranges::count(seen_, true));
}

AnyBoard Search::board_at(std::uint64_t index) const {
  if (index < plan_.corpus.size()) return plan_.corpus[index];
  // Small boards find most faults and cost least, but some faults need the full limits.
  Random random(plan_.seed, index - plan_.corpus.size());
  const int roll = random.between(1, 10);
  return game_.generate(random,
                        roll <= 2 ? kFullSize : random.between(0, roll <= 5 ? kFullSize : 25));
}

bool Search::is_due(std::uint64_t index) const {
  if (index == 0) return !plan_.corpus.empty() || plan_.cases != 0;
  if (index < plan_.corpus.size()) return !corpus_deadline_.passed();
  return !deadline_.passed() && (!plan_.cases || index - plan_.corpus.size() < *plan_.cases);
}

// Boards come light before heavy, so a run that takes far longer than all before it is most likely
// endless. Only the confirmation then waits out the whole time limit.
double Search::patience() const { return std::max(1.0, 20 * slowest_); }

std::optional<Counterexample> Search::find_failure() {
  std::optional<Counterexample> failure;
  std::atomic<bool> failed = false;
  std::uint64_t index = next_;
  run_pipeline(judge_.threads(), [&]() -> Task {
    if (failed || !is_due(index)) return {};
    return [&, mine = index++](int thread) -> Commit {
      const AnyBoard board = board_at(mine);
      Judgement judgement = judge_.run(board, thread, patience());
      // Whatever only a fresh process shows, such as output lost at exit, shows on any board.
      if (mine == 0 && judgement.agrees() && judge_.is_warm()) {
        judgement = judge_.confirm(board, thread);
      }
      if (!judgement.agrees()) failed = true;
      const FirstTurns first_turns = has_seen_all_ ? FirstTurns() : fuzz::survey(game_, board);
      return [&, board, judgement, first_turns] {
        count(judgement, first_turns);
        if (!judgement.agrees()) failure = {board, judgement};
        return !failure;
      };
    };
  });
  return failure;
}

void Search::count(const Judgement& judgement, const FirstTurns& first_turns) {
  ++next_;
  for (std::size_t i = 0; i < first_turns.size(); ++i) {
    if (first_turns[i] != kNever) seen_[i] = true;
  }
  has_seen_all_ = situations_seen() == seen_.size();
  if (judgement.agrees()) slowest_ = std::max(slowest_.load(), judgement.run.seconds);
  progress(say("searching"));
}

std::optional<Counterexample> Search::confirm_and_shrink(const Counterexample& failure) {
  progress(say("confirming"));
  Counterexample fresh = repeated(failure.board, 2);
  if (fresh.otherwise) return fresh;
  if (!is_same_outcome(fresh.judgement, failure.judgement)) {
    if (judge_.is_warm()) fresh = repeated(failure.board, kConfirmations);
    if (fresh.otherwise) return fresh;
    if (!judge_.is_warm()) return Counterexample{failure.board, failure.judgement, fresh.judgement};
    go_fresh(say("it behaved differently in a warm process, so each board got a fresh one"));
    if (fresh.judgement.agrees()) return std::nullopt;
  }
  try {
    return smaller_than(fresh);
  } catch (const Interrupted&) {
    return fresh;
  }
}

Counterexample Search::smaller_than(const Counterexample& confirmed) {
  const bool is_slow = confirmed.judgement.verdict == Verdict::memory_limit || !judge_.is_warm();
  Counterexample smaller =
      shrunk(confirmed, patience(), is_slow ? kSlowShrinkSeconds : kShrinkSeconds);
  progress(say("confirming"));
  const bool costs_much = confirmed.judgement.run.seconds > 0.15;
  Counterexample again = repeated(smaller.board, costs_much ? 2 : kConfirmations);
  if (again.otherwise || again.judgement.is_like(confirmed.judgement)) return again;
  if (judge_.is_warm()) return confirmed;
  smaller.otherwise = again.judgement;
  return smaller;
}

std::optional<Counterexample> Search::confirm_timeout(const Counterexample& failure) {
  const double hasty = std::max(0.1, 4 * slowest_);
  const AnyBoard smaller = shrunk(failure, next_ > 1 ? hasty : 0.3, kSlowShrinkSeconds).board;
  progress(say("confirming"));
  Judgement judgement = judge_.confirm(smaller);
  if (judgement.verdict == Verdict::timeout) return Counterexample{smaller, judgement};
  if (game_.write(smaller) != game_.write(failure.board)) {
    judgement = judge_.confirm(failure.board);
  }
  if (judgement.verdict == Verdict::timeout) return Counterexample{failure.board, judgement};
  if (!judgement.agrees()) return confirm_and_shrink({failure.board, judgement});
  if (judgement.run.seconds < failure.judgement.run.seconds / 2 && judge_.is_warm()) {
    go_fresh(say("it was slower in a warm process, so each board got a fresh one"));
  }
  slowest_ = std::max(slowest_.load(), failure.judgement.run.seconds);  // It is only slow.
  return std::nullopt;
}

Counterexample Search::shrunk(const Counterexample& found, double time_limit, double seconds) {
  progress(say("shrinking"));
  std::map<std::string, Judgement> failures{{game_.write(found.board), found.judgement}};
  const auto fails_alike = [&](const AnyBoard& board) {
    Judgement judgement = judge_.run(board, 0, time_limit);
    if (!judgement.is_like(found.judgement)) return false;
    judgement.run.output = shown_output(judgement);  // A flood is too much to keep.
    judgement.answer = shortened(judgement.answer, 1000);
    failures.emplace(game_.write(board), std::move(judgement));
    return true;
  };
  const auto [board, is_cut_short] =
      fuzz::shrink(game_, found.board, fails_alike, {plan_.seed, kShrinkTries, Deadline(seconds)});
  const std::string note = say("the shrinking stopped early, so there may be a smaller board");
  if (is_cut_short && std::ranges::count(notes_, note) == 0) notes_.push_back(note);
  return {board, failures.at(game_.write(board))};
}

Counterexample Search::repeated(const AnyBoard& board, int times) {
  std::vector<Judgement> outcomes;
  run_pipeline(judge_.threads(), [&]() -> Task {
    if (times-- == 0) return {};
    return [&](int thread) -> Commit {
      return [&, judgement = judge_.confirm(board, thread)] {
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

void Search::go_fresh(std::string note) {
  judge_.stop_being_warm();
  notes_.push_back(std::move(note));
}

void Search::progress(std::string_view activity) const {
  if (plan_.on_progress) plan_.on_progress(activity, next_);
}

}  // namespace lockstep::check
