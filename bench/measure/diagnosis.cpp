#include "check/diagnose/diagnosis.h"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "base/os/system.h"
#include "base/text.h"
#include "bench/measure/measures.h"
#include "fuzz/corpus/corpus.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::measure {
namespace {

struct Score {
  int tried = 0;
  int named_exactly = 0;
  int first = 0;
  int among_three = 0;
  int silent = 0;
};

/// As `check` goes about it, with the mutant for a black box.
check::Diagnosis diagnose_mutant(const AnyGame& game, std::size_t mistake,
                                 const std::vector<AnyBoard>& corpus, bool hidden) {
  const AnyEngine engine = fuzz::rules_of(game).mutate({mistake});
  const auto fails = [&](const AnyBoard& board) {
    return fuzz::play_out(engine, board).answer != game.oracle.answer(board);
  };
  const auto ask = [&](const AnyBoard& board, int /*thread*/) {
    std::string answer = fuzz::play_out(engine, board).answer;
    const bool is_right = answer == game.oracle.answer(board);
    return check::Reply{is_right ? check::Reply::Kind::right : check::Reply::Kind::wrong,
                        std::move(answer)};
  };
  const auto first = std::ranges::find_if(corpus, fails);
  if (first == corpus.end()) return {};
  return check::diagnose(game.input, fuzz::rules_of(game),
                         fuzz::shrink(game.input, *first, fails, {1, 1500}).board,
                         {ask, corpus, 1, os::available_cores(), Deadline(),
                          hidden ? fuzz::mistakes_of(game)[mistake].name : ""});
}

void score_mutant(const AnyGame& game, std::size_t mistake, const std::vector<AnyBoard>& corpus,
                  Score& score) {
  const Label& label = fuzz::mistakes_of(game)[mistake];
  const bool exact = diagnose_mutant(game, mistake, corpus, false).matches ==
                     std::vector<check::Match>(1, {mistake});
  const std::vector<std::string> rules =
      check::rules_named(fuzz::mistakes_of(game), diagnose_mutant(game, mistake, corpus, true));
  const auto place = std::ranges::find(rules, label.rule) - rules.begin();
  const bool named = place < std::ssize(rules);
  ++score.tried;
  score.named_exactly += exact ? 1 : 0;
  score.first += named && place == 0 ? 1 : 0;
  score.among_three += named && place < 3 ? 1 : 0;
  score.silent += rules.empty() ? 1 : 0;
  if (!exact) fmt::print(stderr, "{} {}: not named exactly\n", game.name, label.name);
  if (!named || place > 0) {
    fmt::print(stderr, "{} {} ({}): named [{}]\n", game.name, label.name, label.rule,
               joined(rules, ", "));
  }
}

}  // namespace

void diagnosis(Games games) {
  fmt::print(
      "| Game | Mutants | Named exactly | Hidden: rule first | Among three | No rule named |\n"
      "|---|--:|--:|--:|--:|--:|\n");
  for (const AnyGame& game : games) {
    const std::vector<AnyBoard> corpus =
        fuzz::boards_by_weight(game.input, fuzz::shipped_corpus(game));
    Score score;
    for (std::size_t mistake = 0; mistake < fuzz::mistakes_of(game).size(); ++mistake) {
      score_mutant(game, mistake, corpus, score);
    }
    const auto share = [&](int count) {
      return fmt::format("{} ({:.0f}%)", count, 100.0 * count / score.tried);
    };
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", game.name, score.tried, score.named_exactly,
               share(score.first), share(score.among_three), score.silent);
  }
}

}  // namespace lockstep::measure
