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
check::Diagnosis diagnose_mutant(const AnyGame& game, std::size_t mutant,
                                 const std::vector<AnyBoard>& corpus, bool hidden) {
  const AnyEngine engine = game.mutate({mutant});
  const auto fails = [&](const AnyBoard& board) {
    return fuzz::play_out(engine, board).answer != fuzz::right_answer(game, board);
  };
  const auto ask = [&](const AnyBoard& board, int /*thread*/) {
    std::string answer = fuzz::play_out(engine, board).answer;
    const bool is_right = answer == fuzz::right_answer(game, board);
    return check::Reply{is_right ? check::Reply::Kind::right : check::Reply::Kind::wrong,
                        std::move(answer)};
  };
  const auto first = std::ranges::find_if(corpus, fails);
  if (first == corpus.end()) return {};
  return check::diagnose(
      game, fuzz::shrink(game, *first, fails, {1, 1500}).board,
      {ask, corpus, 1, os::available_cores(), Deadline(), hidden ? game.mutants[mutant].name : ""});
}

void score_mutant(const AnyGame& game, std::size_t mutant, const std::vector<AnyBoard>& corpus,
                  Score& score) {
  const Label& label = game.mutants[mutant];
  const bool exact = diagnose_mutant(game, mutant, corpus, false).matches ==
                     std::vector<check::Match>(1, {mutant});
  const std::vector<std::string> rules =
      check::rules_named(game, diagnose_mutant(game, mutant, corpus, true));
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
    const std::vector<AnyBoard> corpus = fuzz::boards_by_weight(game, fuzz::shipped_corpus(game));
    Score score;
    for (std::size_t mutant = 0; mutant < game.mutants.size(); ++mutant) {
      score_mutant(game, mutant, corpus, score);
    }
    const auto share = [&](int count) {
      return fmt::format("{} ({:.0f}%)", count, 100.0 * count / score.tried);
    };
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", game.name, score.tried, score.named_exactly,
               share(score.first), share(score.among_three), score.silent);
  }
}

}  // namespace lockstep::measure
