#include "check/search/find.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "check/search/confirm.h"
#include "check/search/shrink.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::check {
namespace {

class Finder {
 public:
  Finder(const Judge& judge, const SearchPlan& plan) : judge_(judge), plan_(plan) {}

  Found run() {
    const Deadline deadline(plan_.seconds);
    while (true) {
      const auto [stop, tally, failure] = search(judge_, plan_, deadline, std::move(tally_));
      tally_ = tally;
      if (!failure) {
        throw_if_interrupted();
        note_what_is_left(stop);
        return {{stop, tally_}, notes_};
      }
      const bool timed_out = failure->judgement.run.end == os::Run::End::timeout;
      if (const auto sure = timed_out ? settle_timeout(*failure) : settle(*failure))
        return {{stop, tally_, sure}, notes_};
    }
  }

 private:
  std::optional<Counterexample> settle(const Counterexample& failure) {
    progress(say("confirming"));
    const auto [fresh, blames_warm_process] = confirm(judge_, failure);
    if (fresh.otherwise) return fresh;
    if (blames_warm_process)
      go_fresh(say("it behaved differently in a warm process, so each board got a fresh one"));
    if (fresh.judgement.is_unfinished) ++tally_.unfinished;
    if (fresh.judgement.agrees()) return std::nullopt;
    try {
      progress(say("shrinking"));
      Counterexample shrunk = shrink(judge_, plan_, fresh, patience_after(tally_.slowest_seconds));
      progress(say("confirming"));
      return confirm_shrunk(judge_, std::move(shrunk), fresh);
    } catch (const Interrupted&) {
      return fresh;
    }
  }

  /// To confirm a timeout takes the whole time limit, so it is shrunk first.
  std::optional<Counterexample> settle_timeout(const Counterexample& failure) {
    Counterexample shrunk = shrink_timeout(failure);
    progress(say("confirming"));
    Counterexample fresh = confirm_timeout(judge_, std::move(shrunk), failure);
    if (fresh.judgement.has_run_away()) return fresh;
    if (!fresh.judgement.agrees()) return settle(fresh);
    if (fresh.judgement.run.seconds < failure.judgement.run.seconds / 2 && judge_.is_warm())
      go_fresh(say("it was slower in a warm process, so each board got a fresh one"));
    // It is only slow.
    tally_.slowest_seconds = std::max(failure.judgement.run.seconds, fresh.judgement.run.seconds);
    tally_.slowest = failure.test;
    return std::nullopt;
  }

  [[nodiscard]] Counterexample shrink_timeout(const Counterexample& failure) const {
    constexpr double kQuickSeconds = 0.5;
    constexpr std::int64_t kTinyEffort = 300;
    progress(say("shrinking"));
    // A try counts as endless once it has taken several times as long as the slowest right run. If
    // there has been none, the program may just be slow to start.
    const bool has_passed_one = tally_.boards > 1;
    const double least = has_passed_one ? 0.1 : 0.3;
    const double ample = 4 * tally_.slowest_seconds;
    Counterexample shrunk = shrink(judge_, plan_, failure, std::max(least, ample));
    // Runs of a program that is slow anyway may fall on either side of that limit.
    if (ample > least && !plan_.only) shrunk.shrinking = Stop::out_of_time;
    const bool is_quick = (shrunk.is_quick_on_others || has_passed_one) && ample <= kQuickSeconds;
    if (is_quick && judge_.input().effort(shrunk.test.board(), kTinyEffort) < kTinyEffort)
      shrunk.time_limit = plan_.endless_after;
    return shrunk;
  }

  void note_what_is_left(Stop stop) {
    const std::size_t cases = plan_.corpus.size();
    if (tally_.unfinished > 0) {
      notes_.push_back(say(
          "the build with sanitizers did not finish {boards} of {tried}, for lack of time, "
          "memory or stack, so undefined behaviour may have been missed. A variable that is read "
          "before it is set can do that",
          tally_.unfinished, count_boards(tally_.boards)));
    }
    if (stop == Stop::gave_up)
      notes_.push_back(say("the build with sanitizers was given no more boards after that"));
    if (stop != Stop::out_of_time || tally_.boards >= cases) return;
    notes_.push_back(
        judge_.is_sanitized()
            ? say("the build with sanitizers got only {tried} of the {cases} corpus cases; give "
                  "more --seconds",
                  tally_.boards, cases)
            : say("only {tried} of the {cases} corpus cases were tried; give more --seconds",
                  tally_.boards, cases));
  }

  void go_fresh(std::string note) {
    judge_.stop_being_warm();
    notes_.push_back(std::move(note));
  }

  void progress(std::string_view activity) const {
    if (plan_.on_progress) plan_.on_progress(activity, tally_.boards);
  }

  const Judge& judge_;
  const SearchPlan& plan_;
  Tally tally_;
  std::vector<std::string> notes_;
};

}  // namespace

Found find_counterexample(const Judge& judge, const SearchPlan& plan) {
  return Finder(judge, plan).run();
}

}  // namespace lockstep::check
