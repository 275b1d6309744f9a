#include "check/search/shrink.h"

#include <map>

#include "base/text.h"
#include "check/judge/failure_text.h"
#include "fuzz/shrink/free_values.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::check {
namespace {

/// Of the program's own time. It is the count of tries that should end a shrink, and this only
/// guards against a slow program.
constexpr double kSeconds = 4;
/// Each of these runs up to a limit.
constexpr int kMostRunaways = 12;

/// A puzzle with other programs has no corpus of light boards, so its failures start out larger.
int budgets_for(const Judge& judge) { return judge.oracle().is_borrowed ? 2 : 1; }

class CounterexampleShrinker {
 public:
  CounterexampleShrinker(const Judge& judge, const SearchPlan& plan, const Counterexample& failure,
                         double time_limit)
      : judge_(judge),
        plan_(plan),
        best_(failure),
        time_limit_(time_limit),
        deadline_(judge.allow(kSeconds * budgets_for(judge))) {}

  Counterexample run() {
    drop_boards();
    for (std::size_t place = best_.test.boards.size(); place-- > 0;) shrink_board(place);
    drop_boards();
    if (deadline_.passed()) best_.shrinking = Stop::out_of_time;
    return best_;
  }

 private:
  std::optional<Judgement> failure_on(const TestCase& test) {
    Judgement judgement = judge_.run(test, {.seconds = time_limit_});
    runaways_ += judgement.has_run_away() ? 1 : 0;
    best_.is_quick_on_others |= !judgement.has_run_away();
    if (!judgement.is_like(best_.judgement)) return std::nullopt;
    judgement.run.output = shown_output(judgement);  // A flood is too much to keep.
    judgement.answer = shortened(judgement.answer, 1000);
    return judgement;
  }

  /// A board stays only if the failure needs it.
  void drop_boards() {
    for (std::size_t place = best_.test.boards.size();
         place-- > 0 && best_.test.boards.size() > 1;) {
      TestCase fewer = best_.test;
      fewer.boards.erase(fewer.boards.begin() + static_cast<std::ptrdiff_t>(place));
      if (std::optional<Judgement> judgement = failure_on(fewer)) {
        best_.test = std::move(fewer);
        best_.judgement = std::move(*judgement);
      }
    }
  }

  void shrink_board(std::size_t place) {
    const Input& input = judge_.input();
    TestCase test = best_.test;
    std::map<std::string, Judgement> failures{{input.write(test.boards[place]), best_.judgement}};
    const auto fails = [&](const AnyBoard& board) {
      test.boards[place] = board;
      const std::optional<Judgement> judgement = failure_on(test);
      if (judgement) failures.emplace(input.write(board), *judgement);
      return judgement.has_value();
    };
    const int tries =
        plan_.shrink_tries * budgets_for(judge_) / static_cast<int>(test.boards.size());
    const auto [board, is_cut_short] = fuzz::shrink(
        input, best_.test.boards[place], fails,
        {plan_.seed, tries, deadline_, {}, [&] { return runaways_ >= kMostRunaways; }});
    best_.test.boards[place] = board;
    best_.judgement = failures.at(input.write(board));
    if (is_cut_short) best_.shrinking = Stop::out_of_tries;
  }

  const Judge& judge_;
  const SearchPlan& plan_;
  Counterexample best_;
  double time_limit_;
  Deadline deadline_;
  int runaways_ = 0;
};

}  // namespace

Counterexample shrink(const Judge& judge, const SearchPlan& plan, const Counterexample& failure,
                      double time_limit) {
  return plan.only ? failure : CounterexampleShrinker(judge, plan, failure, time_limit).run();
}

std::string hide_free_values(const Judge& judge, const Counterexample& failure) {
  constexpr int kTries = 300;
  constexpr double kSecondsInAll = 0.5;
  if (failure.judgement.has_run_away() || failure.otherwise) return "";
  TestCase test = failure.test;
  const auto fails = [&](const AnyBoard& board) {
    test.boards.back() = board;
    const Judgement judgement = judge.run(test, {Mode::tiny});
    return judgement.is_dropped ? std::nullopt
                                : std::optional(judgement.is_like(failure.judgement));
  };
  return fuzz::with_free_values_hidden(judge.input(), failure.test.board(), fails,
                                       {.tries = kTries, .deadline = judge.allow(kSecondsInAll)});
}

}  // namespace lockstep::check
