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

}  // namespace
}  // namespace lockstep::test
