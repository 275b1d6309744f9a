#include <map>

#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/replay.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

const fs::path& root() {
  static const fs::path kRoot = fs::path(LOCKSTEP_ROOT) / "corpus";
  return kRoot;
}

using ShippedCorpus = EachGame;

TEST_P(ShippedCorpus, ReplaysAndIsWrittenAsTheJudgeHasIt) {
  const fuzz::Corpus corpus = fuzz::shipped_corpus(game());
  for (const fuzz::Case& each : corpus.cases) {
    EXPECT_EQ(read_file(root() / game().name / (each.name + ".in"), 1 << 20),
              game().input.write(each.board));
  }
  for (const fuzz::BrokenCase& failure : fuzz::replay(*game().rules, corpus))
    ADD_FAILURE() << failure.problem;
}

TEST_P(ShippedCorpus, IsBuiltInWholeAndIsSmall) {
  const fuzz::Corpus corpus = fuzz::shipped_corpus(game());
  EXPECT_THAT(corpus.broken, IsEmpty());
  EXPECT_EQ(2 * corpus.cases.size(), names_in(root() / game().name).size());
  EXPECT_LE(corpus.cases.size(), 100U);
}

TEST_P(ShippedCorpus, CoversEverySituationAndKillsEveryMutant) {
  const fuzz::CorpusStats stats =
      fuzz::corpus_stats(game().input, *game().rules, fuzz::shipped_corpus(game()));
  EXPECT_THAT(stats.uncovered_situations, IsEmpty());
  EXPECT_THAT(stats.living_mutants, IsEmpty());
}

TEST_P(ShippedCorpus, TellsEveryTwoMutantsApart) {
  const fuzz::Corpus corpus = fuzz::shipped_corpus(game());
  std::map<std::string, std::string> by_answers;
  for (std::size_t mutant = 0; mutant < game().rules->mistakes.size(); ++mutant) {
    const AnyEngine engine = game().rules->mutate({mutant});
    std::string answers;
    for (const fuzz::Case& each : corpus.cases) {
      answers += fuzz::play_out(engine, each.board).answer + '\n';
    }
    const auto [first, is_new] = by_answers.emplace(answers, engine.name);
    EXPECT_TRUE(is_new) << engine.name << " behaves as " << first->second;
  }
}

FOR_EACH_GAME(ShippedCorpus);

}  // namespace
}  // namespace lockstep::test
