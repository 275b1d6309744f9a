// Each expected value is worked out from the rules.

#include "games/tail_catch/game.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "optimized/tail_catch/engine.h"
#include "testing/properties.h"

namespace lockstep::tail_catch {
namespace {

using namespace test;

constexpr auto kGame = "tail-catch";

TEST(TailCatchRules, TheTeamMovesBeforeTheThrowAndReversesAfterIt) {
  // The tail steps to (1, 1) and scores 9. As the head he then steps to (2, 1), and scores 1.
  EXPECT_EQ(answer_of(kGame, "3 1 1 / 2 1 4 / 3 0 4 / 4 4 4"), "9");
  EXPECT_EQ(answer_of(kGame, "3 1 2 / 2 1 4 / 3 0 4 / 4 4 4"), "10");
}

TEST(TailCatchRules, AFullLoopMovesAndIsCountedThroughTheTeam) {
  // The head takes the tail's cell, and the tail steps to (1, 1).
  EXPECT_EQ(answer_of(kGame, "3 1 1 / 2 3 1 / 2 0 2 / 2 2 2"), "64");
}

TEST(TailCatchRules, TheBallCrossesFreeTrackAndMayMeetNobody) {
  EXPECT_EQ(answer_of(kGame, "3 1 1 / 4 4 4 / 4 0 1 / 4 3 2"), "1");
  EXPECT_EQ(answer_of(kGame, "3 1 1 / 4 4 4 / 4 0 3 / 4 1 2"), "0");
}

TEST(TailCatchRules, TheBallGoesRoundTheSidesAndStartsAgain) {
  const auto board = typed_board<Board>(kGame, "3 1 13 / 1 2 0 / 4 3 0 / 0 0 0");
  std::vector<Cell> starts;
  for (reference::Engine game(board); !game.over();) {
    game.play_turn();
    starts.push_back(game.state().ball.front());
  }
  const std::vector<Cell> expected{{1, 1}, {2, 1}, {3, 1}, {3, 1}, {3, 2}, {3, 3}, {3, 3},
                                   {2, 3}, {1, 3}, {1, 3}, {1, 2}, {1, 1}, {1, 1}};
  EXPECT_EQ(starts, expected);
}

TEST(TailCatchFormat, RefusesEachBrokenPromiseByItsCause) {
  for (const auto& [board, cause] : {
           std::pair("3 1 1 / 1 2 3 / 4 4 4 / 0 0 0", "the track branches at (1, 2)"),
           {"3 1 1 / 1 2 3 / 4 0 4 / 4 0 4", "the track has a loose end at (3, 1)"},
           {"3 1 1 / 1 2 3 / 4 0 4 / 4 1 4", "the loop through (1, 1) has 2 heads"},
           {"3 1 1 / 4 4 4 / 4 0 4 / 4 4 4", "the loop through (1, 1) has 0 heads"},
           {"3 1 1 / 1 2 3 / 4 0 3 / 4 4 4", "the loop through (1, 1) has 2 tails"},
           {"3 1 1 / 4 1 3 / 4 0 4 / 4 4 4", "whose head is on (1, 2) has two people"},
           {"3 1 1 / 1 2 4 / 4 0 3 / 4 4 4", "whose head is on (1, 1) has a gap"},
           {"3 1 1 / 1 2 3 / 2 0 4 / 4 4 4", "whose head is on (1, 1) has a gap"},
           {"3 2 1 / 1 2 3 / 4 0 4 / 4 4 4", "the number of loops is 1; it must be m, which is 2"},
           {"3 1 1 / 0 0 0 / 0 0 0 / 0 0 0", "the number of loops is 0"},
       })
    EXPECT_THAT(refusal_of(kGame, board), HasSubstr(cause));
}

// Grids that are drawn tile by tile break a promise at once, so these are valid but for a few
// tiles.
RC_GTEST_PROP(TailCatchPromises, TheOptimizedEngineSeesJustThoseThatAreBroken,
              (std::uint64_t seed)) {
  const Board valid = *boards<Board>(kGame);
  Random random(seed);
  for (int tries = 0; tries < 20; ++tries) {
    Board board = valid;
    for (int changes = random.between(1, 2); changes > 0; --changes) {
      const Cell cell{random.between(1, board.size), random.between(1, board.size)};
      board.tiles[cell] = static_cast<Tile>(random.between(0, 4));
    }
    RC_ASSERT(optimized::Engine(board).sees_broken_promise() ==
              !Boards::broken_promise(board).empty());
  }
}

RC_GTEST_PROP(TailCatchInvariants, TeamsStayUnbrokenAndAtMostOneScores, ()) {
  Board board = *boards<Board>(kGame);
  board.rounds = std::min(board.rounds, 30);
  const auto are_apart = [](Cell one, Cell next) { return steps_between(one, next) != 1; };
  for_each_turn<State>(builtin_game(kGame), board, [&](const State& before, const State& after) {
    int scorers = 0;
    bool are_whole = true;
    for (TeamId id = 0; id < after.teams.size(); ++id) {
      const std::vector<Cell>& people = after.teams[id].people;
      are_whole &= people.size() == before.teams[id].people.size() &&
                   std::ranges::adjacent_find(people, are_apart) == people.end();
      scorers += after.teams[id].points != before.teams[id].points ? 1 : 0;
    }
    RC_ASSERT(are_whole && scorers <= 1);
  });
}

}  // namespace
}  // namespace lockstep::tail_catch
