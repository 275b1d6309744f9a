// Shrinking, seeking and growing.

#include <lockstep/games/rudolph.h>

#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/grow.h"
#include "fuzz/corpus/seek.h"
#include "fuzz/shrink/shrink.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(Shrink, KeepsThePropertyAndDropsAllElse) {
  const AnyGame& game = builtin_game("rudolph");
  const auto is_wide = [](const AnyBoard& board) {
    return std::any_cast<rudolph::Board>(board).size >= 42;
  };
  const AnyBoard large = board_of("rudolph", "50 1000 3 7 9 / 9 9 / 3 1 1 / 1 50 50 / 2 20 3");
  EXPECT_THAT(game.input.write(fuzz::shrink(game.input, large, is_wide, {1, 1000}).board),
              testing::StartsWith("42 1 1 1 1\n"));
}

TEST(Shrink, StaysWithinItsTriesAndSaysSo) {
  const AnyGame& game = builtin_game("new-game");
  int tries = 0;
  const auto never = [&](const AnyBoard&) { return ++tries < 0; };
  const AnyBoard board = fuzz::numbered_board(game.input, 1, 1);
  EXPECT_EQ(game.input.write(fuzz::shrink(game.input, board, never, {1, 40}).board),
            game.input.write(board));
  EXPECT_LE(tries, 40);
  EXPECT_TRUE(fuzz::shrink(game.input, board, never, {1, 2}).is_cut_short);
  EXPECT_FALSE(fuzz::shrink(game.input, board, never, {1, 2000}).is_cut_short);
}

TEST(Shrink, StaysWithinItsEffortAndSaysSo) {
  const AnyGame& game = builtin_game("rudolph");
  int tries = 0;
  const auto never = [&](const AnyBoard&) { return ++tries < 0; };
  const AnyBoard board = board_of("rudolph", "50 1000 3 7 9 / 9 9 / 3 1 1 / 1 50 50 / 2 20 3");
  EXPECT_TRUE(fuzz::shrink(game.input, board, never, {.effort = 1}).is_cut_short);
  EXPECT_LE(tries, 1);
}

TEST(Seek, FindsARareSituationByChance) {
  const AnyGame& game = builtin_game("rudolph");
  Random random(1);
  const auto board =
      fuzz::board_with(game.input, game.rules->situations,
                       fuzz::find_situation(game, "farthest-distance"), random, Deadline());
  EXPECT_THAT(game.input.write(board.value()),
              testing::ContainsRegex("\n(1 1\n1 50 50|50 50\n1 1 1)\n"));
}

TEST(Seek, ClimbsToAGameThatEndsInTurn1000) {
  const AnyGame& game = builtin_game("new-game-2");
  Random random(1);
  const auto board =
      fuzz::board_with(game.input, game.rules->situations,
                       fuzz::find_situation(game, "ends-in-turn-1000"), random, Deadline());
  EXPECT_EQ(game.oracle.answer(board.value()), "1000");
}

fuzz::Corpus grown(const AnyGame& game, std::span<const fuzz::Case> known) {
  fuzz::Corpus corpus;
  const auto keep = [&](std::span<const fuzz::Case> cases) {
    corpus.cases.insert(corpus.cases.end(), cases.begin(), cases.end());
  };
  fuzz::grow(game.input, *game.rules, known, {1, 2, Deadline(), keep});
  return corpus;
}

TEST(Grow, CoversEverythingFromNothingAndThenAddsNothing) {
  const AnyGame& game = builtin_game("rudolph");
  const fuzz::Corpus corpus = grown(game, {});
  const fuzz::CorpusStats stats = fuzz::corpus_stats(game.input, *game.rules, corpus);
  EXPECT_THAT(stats.uncovered_situations, IsEmpty());
  EXPECT_THAT(stats.living_mutants, IsEmpty());
  EXPECT_TRUE(std::ranges::all_of(corpus.cases, fuzz::is_machine_made, &fuzz::Case::name));
  EXPECT_THAT(grown(game, corpus.cases).cases, IsEmpty());
}

TEST(Coverage, ARuleAtWorkCountsAgainUnderEachRelationOfTheParameters) {
  const auto combinations = [](std::initializer_list<const char*> boards) {
    fuzz::Corpus corpus;
    for (const char* board : boards) corpus.cases.push_back({"", board_of("rudolph", board), ""});
    return fuzz::corpus_stats(builtin_game("rudolph").input, *builtin_game("rudolph").rules, corpus)
        .combinations;
  };
  // The same hit with C < D twice, and with C > D. Of the 6 pairs of N, P, C and D, one has
  // changed.
  const char* first = "20 1 1 3 4 / 1 1 / 1 1 2";
  EXPECT_EQ(combinations({first, "20 1 1 3 5 / 1 1 / 1 1 2"}), combinations({first}));
  EXPECT_EQ(combinations({first, "20 1 1 3 2 / 1 1 / 1 1 2"}), combinations({first}) / 6 * 7);
}

}  // namespace
}  // namespace lockstep::test
