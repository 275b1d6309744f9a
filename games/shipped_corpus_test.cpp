#include <map>
#include <utility>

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
  for (const fuzz::BrokenCase& failure : fuzz::replay_corpus(*game().rules, corpus))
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
  // Each group holds mutants that have given the same answers so far.
  using Group = std::vector<std::string>;
  std::vector<Group> groups(1);
  for (std::size_t mutant = 0; mutant < game().rules->mistakes.size(); ++mutant)
    groups[0].push_back(game().rules->mutate({mutant}).name);
  for (const AnyBoard& board : fuzz::boards_by_weight(game().input, fuzz::shipped_corpus(game()))) {
    for (const Group& group : std::exchange(groups, {})) {
      std::map<std::string, Group> by_answer;
      for (const std::string& name : group)
        by_answer[fuzz::play_out(fuzz::find_mutant(game(), name), board).answer].push_back(name);
      for (const auto& [answer, alike] : by_answer) {
        if (alike.size() > 1) groups.push_back(alike);
      }
    }
  }
  EXPECT_THAT(groups, IsEmpty());
}

TEST(BuiltinGames, EachCanBeMadeAloneByItsName) {
  for (const AnyGame& game : builtin_games())
    EXPECT_EQ(make_builtin_game(game.name).value().name, game.name);
  EXPECT_FALSE(make_builtin_game("chess"));
}

FOR_EACH_GAME(ShippedCorpus);

}  // namespace
}  // namespace lockstep::test
