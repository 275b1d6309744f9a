#include <set>

#include <lockstep/games/rudolph.h>

#include "fuzz/corpus/corpus.h"
#include "testing/allocations.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using Optimized = EachGame;

TEST_P(Optimized, TheTurnLoopDoesNotAllocate) {
  for (std::uint64_t index = 0; index < 100; ++index) {
    const AnyBoard board = fuzz::numbered_board(game().input, 1, index);
    const std::size_t before_start = allocations();
    const auto play = game().rules->optimized.start(board);
    const std::size_t before_turns = allocations();
    ASSERT_GT(before_turns, before_start) << "allocations are not being counted";
    while (!play->over()) play->advance();
    ASSERT_EQ(allocations(), before_turns);
  }
}

TEST_P(Optimized, EveryShortcutIsRightOnBatchesOfAwkwardSizes) {
  std::vector<AnyBoard> boards = fuzz::boards_by_weight(game().input, fuzz::shipped_corpus(game()));
  while (boards.size() < 530)
    boards.push_back(fuzz::numbered_board(game().input, 2, boards.size()));
  std::vector<std::string> right;
  for (const AnyBoard& board : boards) right.push_back(game().oracle.answer(board));
  for (const detail::AnyShortcut& shortcut : game().rules->optimized.shortcuts) {
    std::size_t first = 0;
    // These sizes lie at and around the numbers of lanes. Together they are the 530 boards.
    for (const std::size_t size :
         {65U, 0U, 1U, 2U, 7U, 8U, 9U, 15U, 16U, 17U, 31U, 32U, 33U, 63U, 64U, 167U}) {
      std::string expected;
      for (const std::string& answer : std::span(right).subspan(first, size))
        expected += answer + '\n';
      EXPECT_EQ(shortcut.solve(std::span(boards).subspan(first, size)).all(), expected)
          << shortcut.name;
      first += size;
    }
  }
}

FOR_EACH_GAME(Optimized);

TEST(OptimizedPromises, EachEngineSeesEveryKindThatItsGameNames) {
  for (const auto& [name, kinds] : {std::pair("bread", 2U), {"ancient-ruins", 3U}}) {
    const AnyGame& game = builtin_game(name);
    const Input unchecked = fuzz::without_promises(game.input);
    std::set<std::string> seen;
    for (std::uint64_t index = 0; index < 1500; ++index) {
      const AnyBoard board = fuzz::numbered_board(unchecked, 1, index);
      std::string problem = game.input.format->promise_broken_by(board);
      const std::size_t answers = game.rules->optimized.shortcuts.front().solve({&board, 1}).size();
      ASSERT_EQ(answers, problem.empty() ? 1 : 0) << game.input.write(board);
      std::erase_if(problem, [](char c) { return c < 'a' || c > 'z'; });
      seen.insert(problem);
    }
    EXPECT_EQ(seen.size(), 1 + kinds) << name;
  }
}

// The lanes look at eight cells of a chain at a time.
TEST(RudolphLanes, AChainOfAnyLengthMovesInEveryDirection) {
  const AnyGame& game = builtin_game("rudolph");
  std::vector<AnyBoard> boards;
  std::string right;
  for (const Cell corner : Rectangle{{-1, -1}, 3, 3}) {
    const Offset way{corner.row, corner.column};
    const Cell start = Cell{16, 16} + way * -15;  // The longest chain ends on the far edge.
    for (int santas = 1; santas <= rudolph::kMaxSantas && way != Offset{}; ++santas) {
      rudolph::Board board{31, 3, 1, 2, start, {}};
      for (int i = 1; i <= santas; ++i) board.santas.push_back({i, start + way * i});
      right += game.oracle.answer(boards.emplace_back(board)) + '\n';
    }
  }
  for (const detail::AnyShortcut& shortcut : game.rules->optimized.shortcuts)
    EXPECT_EQ(shortcut.solve(boards).all(), right) << shortcut.name;
}

/// An engine with no shortcut of its own is given one that plays every turn, and takes no batches.
bool is_watched(const detail::AnyShortcut& shortcut) {
  return shortcut.takes_batches && shortcut.watch != nullptr;
}

std::vector<std::string> games_with_a_watched_shortcut() {
  std::vector<std::string> names = game_names();
  std::erase_if(names, [](const std::string& name) {
    return std::ranges::none_of(builtin_game(name).rules->optimized.shortcuts, is_watched);
  });
  return names;
}

TEST(WatchedShortcuts, SomeGameHasOne) {
  EXPECT_THAT(games_with_a_watched_shortcut(), Not(IsEmpty()));
}

class WatchedGame : public EachGame {};

TEST_P(WatchedGame, AWatchedShortcutShowsEveryTurnOnceAndInOrder) {
  std::vector<AnyBoard> boards;
  while (boards.size() < 150)
    boards.push_back(fuzz::numbered_board(game().input, 3, boards.size()));
  for (const detail::AnyShortcut& shortcut : game().rules->optimized.shortcuts) {
    if (!is_watched(shortcut)) continue;
    std::vector<int> shown(boards.size());
    shortcut.watch(boards, [&](std::size_t board, int turn, const void*) {
      ASSERT_EQ(turn, ++shown.at(board));
    });
    for (std::size_t i = 0; i < boards.size(); ++i) {
      // A game that is proved never to end is left early.
      const fuzz::Outcome right = fuzz::play_out(game().rules->optimized, boards[i]);
      EXPECT_TRUE(right.answer == "-1" ? shown[i] > 0 : shown[i] == right.turns) << shortcut.name;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Games, WatchedGame, testing::ValuesIn(games_with_a_watched_shortcut()),
                         [](const auto& each) { return test_name(each.param); });

}  // namespace
}  // namespace lockstep::test
