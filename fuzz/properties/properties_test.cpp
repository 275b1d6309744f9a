#include "fuzz/properties/properties.h"

#include <set>

#include <lockstep/games/rudolph.h>

#include "fuzz/compare/compare.h"
#include "testing/properties.h"

namespace lockstep::test {
namespace {

/// RC_GTEST_PROP takes no parameter, so these call RapidCheck themselves.
class Properties : public EachGame {
 protected:
  static AnyBoard any_board() { return (*detail::any_boards(game().input)).board; }
};

TEST_P(Properties, TheEnginesAndEveryShortcutAgreeAfterEveryTurn) {
  fuzz::Progress progress;
  fuzz::Comparer comparer(*game().rules, game().rules->optimized, progress);
  EXPECT_TRUE(rc::check([&] {
    const fuzz::Comparison comparison =
        comparer.compare(std::array{any_board()}, fuzz::Shortcuts::all);
    RC_TAG(length_tag(static_cast<int>(comparison.turns)));
    if (comparison.disagreement) RC_FAIL(comparison.disagreement->difference);
  }));
}

TEST_P(Properties, WithNoMistakeTheMutableEngineIsTheReference) {
  const AnyEngine unchanged = game().rules->mutate({});
  fuzz::Progress progress;
  fuzz::Comparer comparer(*game().rules, unchanged, progress);
  EXPECT_TRUE(rc::check([&] {
    RC_ASSERT(!comparer.compare(std::array{any_board()}, fuzz::Shortcuts::none).disagreement);
  }));
}

using Digests = Properties;

TEST_P(Digests, TellAMutantsStateFromTheRightOne) {
  EXPECT_TRUE(rc::check([] {
    const AnyBoard board = any_board();
    const AnyEngine mutant = game().rules->mutate({*rc::gen::resize(
        kFullSize, rc::gen::inRange<std::size_t>(0, game().rules->mistakes.size()))});
    const auto right = game().rules->reference.start(board);
    const auto other = mutant.start(board);
    while (other->has_state(right->state()) && !right->over() && !other->over()) {
      right->advance();
      other->advance();
    }
    const bool is_same = other->has_state(right->state());
    RC_CLASSIFY(!is_same, "they part");
    RC_ASSERT((game().rules->digest(right->state()) == game().rules->digest(other->state())) ==
              is_same);
  }));
}

TEST_P(Properties, BoardsShrinksAndVariationsAreValidAndSurvivePrinting) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    RC_ASSERT(fuzz::problem_with_text(game().input, any_board(), seed) == "");
  }));
}

TEST_P(Properties, UniformBoardsAreValid) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const std::string text = game().input.write(game().input.generate_uniform(random));
    RC_ASSERT(error_of([&] { fuzz::parse_board(game().input, text, "uniform"); }) == "no error");
  }));
}

TEST_P(Properties, TheGeneratorReachesEveryLimitOfTheFormat) {
  std::set<std::string> missed;
  for (const Label& situation : game().rules->situations.labels) {
    if (situation.description.ends_with(" limit") && situation.rule == "limits")
      missed.insert(situation.name);
  }
  ASSERT_THAT(missed, Not(IsEmpty()));
  for (std::uint64_t i = 0; i < 5000 && !missed.empty(); ++i) {
    const FirstTurns turns =
        game().rules->situations.survey(fuzz::numbered_board(game().input, 1, i));
    for (std::size_t k = 0; k < turns.size(); ++k) {
      if (turns[k] != kNever) missed.erase(game().rules->situations.labels[k].name);
    }
  }
  EXPECT_THAT(missed, IsEmpty());
}

FOR_EACH_GAME(Properties);
INSTANTIATE_TEST_SUITE_P(Games, Digests, testing::Values("new-game", "new-game-2", "rudolph"));

TEST(GameProperties, AnInvalidShrinkIsCaught) {
  AnyGame game = builtin_game("rudolph");
  game.input.shrinks = [](const AnyBoard& board) {
    auto shrunk = std::any_cast<rudolph::Board>(board);
    shrunk.turns = 0;
    return std::vector<AnyBoard>(1, shrunk);
  };
  EXPECT_THAT(fuzz::check_text_and_validity(game.input, 1, 5),
              HasSubstr("a board from `shrinks` is invalid"));
}

TEST(GameProperties, BoardsDependOnTheSeedAndTheirNumberAlone) {
  // Recorded once. They must come out the same from every compiler and on every platform.
  std::string text;
  for (const char* name : {"new-game", "rudolph", "snake"}) {
    const AnyGame& game = builtin_game(name);
    for (std::uint64_t i = 0; i < 500; ++i)
      text += game.input.write(fuzz::numbered_board(game.input, 2026, i));
  }
  EXPECT_EQ(fingerprint(text), "dc47b6f8cdb19d00");
}

TEST(GameProperties, ACounterexampleIsShrunkAndShownAsItsText) {
  const auto tree = boards<rudolph::Board>("rudolph")(rc::Random(1), kFullSize);
  const auto smallest =
      rc::shrinkable::findLocalMin(tree, [](const rudolph::Board&) { return true; });
  EXPECT_THAT(rc::toString(smallest.first), testing::StartsWith("3 1 1 1 1\n"));
}

TEST(GameProperties, ShrinksThatLoopAreNamed) {
  AnyGame game = builtin_game("rudolph");
  game.input.shrinks = [](const AnyBoard&) {
    spin();
    return std::vector<AnyBoard>();
  };
  EXPECT_EQ(fuzz::check_text_and_validity(game.input, 1, 5), "the game's `shrinks` hangs");
}

}  // namespace
}  // namespace lockstep::test
