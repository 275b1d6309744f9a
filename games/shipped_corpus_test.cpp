#include <map>
#include <set>

#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/replay.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

const fs::path& root() {
  static const fs::path kRoot = fs::path(LOCKSTEP_ROOT) / "corpus";
  return kRoot;
}

/// "GAME/NAME" of each case in the folder.
std::vector<std::string> listed_cases() {
  std::set<std::string> cases;
  for (const std::string& game : game_names()) {
    if (!fs::exists(root() / game)) continue;
    for (const fs::path file : names_in(root() / game)) cases.insert(game / file.stem());
  }
  return {cases.begin(), cases.end()};
}

using CorpusCase = testing::TestWithParam<std::string>;

TEST_P(CorpusCase, Replays) {
  const fs::path path = GetParam();
  const AnyGame& game = builtin_game(path.parent_path().native());
  const auto half = [&](const char* ending) {
    return read_file(root() / (GetParam() + ending), 1 << 20);
  };
  const AnyBoard board = fuzz::parse_board(game, half(".in"), GetParam());
  EXPECT_EQ(half(".in"), game.write(board));
  const fuzz::Corpus alone{{{path.filename(), board, single_spaced(half(".out"))}}, {}};
  for (const fuzz::BrokenCase& failure : fuzz::replay(game, alone))
    ADD_FAILURE() << failure.problem;
}

INSTANTIATE_TEST_SUITE_P(Shipped, CorpusCase, testing::ValuesIn(listed_cases()),
                         [](const auto& each) { return test_name(each.param); });

using ShippedCorpus = EachGame;

TEST_P(ShippedCorpus, IsBuiltInWholeAndIsSmall) {
  const fuzz::Corpus corpus = fuzz::shipped_corpus(game());
  EXPECT_THAT(corpus.broken, IsEmpty());
  EXPECT_EQ(2 * corpus.cases.size(), names_in(root() / game().name).size());
  EXPECT_LE(corpus.cases.size(), 100U);
}

TEST_P(ShippedCorpus, CoversEverySituationAndKillsEveryMutant) {
  const fuzz::CorpusStats stats = fuzz::corpus_stats(game(), fuzz::shipped_corpus(game()));
  EXPECT_THAT(stats.uncovered_situations, IsEmpty());
  EXPECT_THAT(stats.living_mutants, IsEmpty());
}

TEST_P(ShippedCorpus, TellsEveryTwoMutantsApart) {
  const fuzz::Corpus corpus = fuzz::shipped_corpus(game());
  std::map<std::string, std::string> by_answers;
  for (std::size_t mutant = 0; mutant < game().mutants.size(); ++mutant) {
    const AnyEngine engine = game().mutate({mutant});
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
