// Mutants and situations.

#include <set>

#include "fuzz/corpus/corpus.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using Tables = EachGame;

TEST_P(Tables, NamesAreUnique) {
  for (const std::vector<Label>* labels :
       {&game().rules->mistakes, &game().rules->situations.labels}) {
    std::set<std::string> names;
    for (const Label& label : *labels) {
      EXPECT_TRUE(names.insert(label.name).second) << label.name;
    }
  }
}

TEST_P(Tables, AnyTwoMutantsTellOfEveryTurnInWholeSentences) {
  Random random(1);
  for (std::size_t second = 0; second < game().rules->mistakes.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const AnyBoard board = game().input.generate(random, 25);
      const auto play = game().rules->mutate({first, second}).start(board);
      std::string told;
      play->narrate_to([&](const Narration& event, const void*) { told += event.sentence; });
      for (int turn = 0; turn < 8 && !play->over(); ++turn, told.clear()) {
        play->advance();
        ASSERT_TRUE(contains(told, " ") && !contains(told, "{")) << told;
      }
    }
  }
}

FOR_EACH_GAME(Tables);

std::string answer_with(const char* game, const char* mutants, std::string_view board) {
  return fuzz::play_out(fuzz::find_mutant(builtin_game(game), mutants), board_of(game, board))
      .answer;
}

TEST(Mutants, TwoMistakesBothShow) {
  // C = 2 and D = 5. Rudolph hits the Santa, who lands and is stunned: rightly 2 + 1.
  const char* board = "9 1 1 2 5 / 1 1 / 1 1 2";
  EXPECT_EQ(answer_with("rudolph", "scores-swap-c-and-d", board), "6");
  EXPECT_EQ(answer_with("rudolph", "stunned-gain-no-point", board), "2");
  EXPECT_EQ(answer_with("rudolph", "scores-swap-c-and-d+stunned-gain-no-point", board), "5");
}

TEST(Mutants, ASantaWhoIsOutBlocksEvenTheCellWhereRudolphHitHim) {
  // Santa 1 flies off from (2, 1). Rightly, Santa 2 then runs into Rudolph there.
  const char* board = "3 1 2 3 1 / 1 1 / 1 2 1 / 2 2 2";
  EXPECT_EQ(builtin_game("rudolph").oracle.answer(board_of("rudolph", board)), "3 2");
  EXPECT_EQ(answer_with("rudolph", "out-santa-still-blocks", board), "3 1");
}

int turn_of(const char* name, const char* situation, std::string_view board) {
  const AnyGame& game = builtin_game(name);
  return game.rules->situations.survey(
      board_of(name, board))[fuzz::find_situation(game, situation)];
}

TEST(Situations, AreSeenInTheirFirstTurn) {
  const char* chain = "4 1 3 1 1 / 1 1 / 3 1 4 / 1 1 2 / 2 1 3";
  EXPECT_EQ(turn_of("rudolph", "lines-out-of-order", chain), kFromTheStart);
  for (const char* seen : {"chain-of-two", "pushed-off", "score-of-0", "santa-is-blocked"}) {
    EXPECT_EQ(turn_of("rudolph", seen, chain), 1) << seen;
  }
  for (const char* unseen : {"chain-of-three", "flies-off", "santa-runs-in", "all-out-early"}) {
    EXPECT_EQ(turn_of("rudolph", unseen, chain), kNever) << unseen;
  }
  EXPECT_EQ(turn_of("rudolph", "stunned-hit-again", "9 3 1 1 1 / 1 1 / 1 1 2"), 2);

  const char* red = "4 4 / 0 0 1 0 / W / W / W / 1 1 1 / 2 2 3 / 4 3 1 / 4 1 1";
  EXPECT_EQ(turn_of("new-game", "lands-on-piece", red), 1);
  EXPECT_EQ(turn_of("new-game", "red-reverses", red), 2);
  EXPECT_EQ(turn_of("new-game", "new-bottom-acts-at-once", red), 2);
  EXPECT_EQ(turn_of("new-game", "bounce-off-blue", red), kNever);
}

TEST(Situations, TheTurnLimitIsExact) {
  for (const char* name : {"new-game", "new-game-2"}) {
    const AnyGame& game = builtin_game(name);
    for (const fuzz::Case& each : fuzz::shipped_corpus(game).cases) {
      const FirstTurns seen = game.rules->situations.survey(each.board);
      const auto shows = [&](const char* situation) {
        return seen[fuzz::find_situation(game, situation)] != kNever;
      };
      EXPECT_EQ(shows("ends-in-turn-1000"), each.answer == "1000");
      EXPECT_EQ(shows("never-ends"), each.answer == "-1");
      EXPECT_EQ(
          shows("ends-in-turn-1001"),
          fuzz::play_out(fuzz::find_mutant(game, "plays-turn-1001"), each.board).answer == "1001");
    }
  }
}

}  // namespace
}  // namespace lockstep::test
