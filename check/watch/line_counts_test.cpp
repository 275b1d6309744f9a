#include "check/watch/line_counts.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

/// Line 2 reads an order for each turn, line 5 starts each turn, and line 6 runs twice in it.
check::Watched game_of(int turns, int turns_begun) {
  check::Watched board;
  board.right.turn_count = turns;
  board.log = {.fails = turns_begun != turns, .turns_begun = turns_begun};
  board.log.ran = {{1, {"", 1, 0, 0}},
                   {2, {"", turns, 1, turns}},
                   {5, {"", turns_begun, 20, 20 * turns_begun}},
                   {6, {"", 2 * turns_begun, 21, 20 * turns_begun + 9}}};
  return board;
}

TEST(LineCounts, TheTurnLoopRunsOnceATurnAndTakesLong) {
  EXPECT_EQ(check::turn_mark(std::array{game_of(2, 2), game_of(3, 3), game_of(5, 5)}), 5);
  EXPECT_EQ(check::turn_mark(std::array{game_of(1, 1)}), 0);
}

TEST(LineCounts, TurnsTooManyOrTooFewAreCounted) {
  const std::array passing{game_of(2, 2), game_of(3, 3)};
  EXPECT_EQ(check::excess_turns(game_of(4, 6), passing), 2);
  EXPECT_EQ(check::excess_turns(game_of(4, 3), passing), -1);
  EXPECT_EQ(check::excess_turns(game_of(4, 4), passing), 0);
}

TEST(LineCounts, AnEndlessLoopIsNamedByItsHead) {
  const std::string text = "n = 1\nwhile True:\n    n += 1\n";
  const check::Source source{"a.py", check::language_with_tag("python"), text, text};
  const check::Log log{.ran = {{1, {"", 1, 0, 0}}, {2, {"", 1, 1, 1}}, {3, {"", 999, 2, 1000}}}};
  EXPECT_EQ(check::endless_loop(log, source), 2);
}

TEST(LineCounts, ALineTellsIfItRunsInFailuresAlone) {
  std::vector<check::Spectrum> spectra(5, {{1, 2, 7}, true});
  spectra.resize(9, {{1, 2}, false});
  EXPECT_THAT(check::telling_lines(spectra), IsEmpty()) << "four passes are too few";
  spectra.push_back({{1, 7}, false});
  EXPECT_THAT(check::telling_lines(spectra).at(0), testing::FieldsAre(7, 5, 5, 1, 5));
}

}  // namespace
}  // namespace lockstep::test
