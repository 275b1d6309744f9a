#include "check/search/shrink.h"

#include <map>

#include "base/text.h"
#include "check/judge/failure_text.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::check {
namespace {

/// Of the program's own time. It is the count of tries that should end a shrink, and this only
/// guards against a slow program.
constexpr double kSeconds = 4;
/// Each of these runs up to a limit.
constexpr int kMostRunaways = 12;

class Shrinker {
 public:
  Shrinker(const Judge& judge, const SearchPlan& plan, const Counterexample& failure,
           double time_limit)
      : judge_(judge),
        plan_(plan),
        best_(failure),
        time_limit_(time_limit),
        deadline_(judge.pool().allow(kSeconds)) {}

  Counterexample run() {
    drop_boards();
    for (std::size_t place = best_.question.boards.size(); place-- > 0;) shrink_board(place);
    drop_boards();
    best_.is_out_of_time = deadline_.passed();
    return best_;
  }

 private:
  std::optional<Judgement> failure_on(const Question& question) {
    Judgement judgement = judge_.run(question, 0, time_limit_);
    runaways_ += judgement.has_run_away() ? 1 : 0;
    best_.is_quick_on_others |= !judgement.has_run_away();
    if (!judgement.is_like(best_.judgement)) return std::nullopt;
    judgement.run.output = shown_output(judgement);  // A flood is too much to keep.
    judgement.answer = shortened(judgement.answer, 1000);
    return judgement;
  }

  /// A board stays only if the failure needs it.
  void drop_boards() {
    for (std::size_t place = best_.question.boards.size();
         place-- > 0 && best_.question.boards.size() > 1;) {
      Question fewer = best_.question;
      fewer.boards.erase(fewer.boards.begin() + static_cast<std::ptrdiff_t>(place));
      if (std::optional<Judgement> judgement = failure_on(fewer)) {
        best_.question = std::move(fewer);
        best_.judgement = std::move(*judgement);
      }
    }
  }

  void shrink_board(std::size_t place) {
    const AnyGame& game = judge_.game();
    Question question = best_.question;
    std::map<std::string, Judgement> failures{
        {game.write(question.boards[place]), best_.judgement}};
    const auto fails = [&](const AnyBoard& board) {
      question.boards[place] = board;
      const std::optional<Judgement> judgement = failure_on(question);
      if (judgement) failures.emplace(game.write(board), *judgement);
      return judgement.has_value();
    };
    const int tries = plan_.shrink_tries / static_cast<int>(question.boards.size());
    const auto [board, is_cut_short] = fuzz::shrink(
        game, best_.question.boards[place], fails,
        {plan_.seed, tries, deadline_, {}, [&] { return runaways_ >= kMostRunaways; }});
    best_.question.boards[place] = board;
    best_.judgement = failures.at(game.write(board));
    best_.is_out_of_tries |= is_cut_short;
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
  return plan.only ? failure : Shrinker(judge, plan, failure, time_limit).run();
}

}  // namespace lockstep::check
