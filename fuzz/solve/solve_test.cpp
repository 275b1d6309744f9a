#include "fuzz/solve/solve.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(SolveStream, AnswersInOrderUpToAnInvalidBoard) {
  const AnyGame& game = builtin_game("rudolph");
  std::string boards;
  std::string right;
  Random random(1);
  for (int i = 0; i < 9000; ++i) {
    const AnyBoard board = game.input.generate(random, 20);
    boards += (i % 1000 == 0 ? "next case\n" : "") + game.input.write(board);
    right += game.oracle.answer(board) + '\n';
  }
  boards += "51 1 1 1 1\n";
  for (const int jobs : {1, 3}) {
    BoardReader reader(boards, "boards");
    std::string answers;
    const auto keep = [&](std::string_view some) { answers += some; };
    EXPECT_THAT(error_of([&] {
                  fuzz::solve_stream(game.input, game.rules->optimized, reader, jobs, keep);
                }),
                HasSubstr("N is 51"));
    EXPECT_TRUE(answers == right);
  }
}

/// What `solve --many` writes, and then its error.
std::string outcome_of(const AnyGame& game, const AnyEngine& engine, std::string_view boards,
                       int jobs) {
  BoardReader reader(boards, "boards");
  std::string answers;
  const std::string error = error_of([&] {
    fuzz::solve_stream(game.input, engine, reader, jobs, [&](auto some) { answers += some; });
  });
  return answers + error;
}

TEST(SolveStream, ABrokenPromiseIsWordedAndPlacedAsTheReferenceDoes) {
  const AnyGame& game = builtin_game("bread");
  ASSERT_TRUE(fuzz::sees_promises(game.input, game.rules->optimized));
  std::string valid;
  for (int i = 0; i < 5000; ++i) valid += lines("2 1 / 1 0 / 0 0 / 2 2");
  const std::string boards =
      valid + "the bad one\n" + lines("3 2 / 0 1 0 / 0 0 0 / 0 0 1 / 2 1 / 1 1") + valid + "99\n";
  const std::string expected = outcome_of(game, game.rules->reference, boards, 1);
  EXPECT_THAT(expected, HasSubstr("3\nboards:20007: in minute 4, closed cells cut person 2 off"));
  for (const int jobs : {1, 3})
    EXPECT_TRUE(outcome_of(game, game.rules->optimized, boards, jobs) == expected);
}

}  // namespace
}  // namespace lockstep::test
