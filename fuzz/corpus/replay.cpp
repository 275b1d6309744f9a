#include "fuzz/corpus/replay.h"

#include "base/interrupt.h"
#include "base/text.h"
#include "fuzz/compare/compare.h"

namespace lockstep::fuzz {

std::optional<std::string> replay(const AnyGame& game, const Case& stored) {
  if (const std::string right = single_spaced(right_answer(game, stored.board));
      right != stored.answer) {
    return say("the stored answer is \"{stored}\", but the reference answers {right}",
               shortened(stored.answer, 200), right);
  }
  if (const auto found = compare_apart(game, game.optimized, stored.board)) {
    return say("the engines disagree in turn {turn}: {difference}", found->turn, found->difference);
  }
  return std::nullopt;
}

std::vector<BrokenCase> replay(const AnyGame& game, const Corpus& corpus) {
  std::vector<BrokenCase> failures = corpus.broken;
  for (const Case& stored : corpus.cases) {
    throw_if_interrupted();
    if (const auto problem = replay(game, stored)) failures.push_back({stored.name, *problem});
  }
  return failures;
}

}  // namespace lockstep::fuzz
