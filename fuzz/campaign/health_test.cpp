#include "fuzz/campaign/health.h"

#include <csignal>

#include <lockstep/testing.h>

#include "fuzz/campaign/stats.h"
#include "testing/purse.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

std::vector<std::string> complaints_of(const AnyGame& game, std::uint64_t seed = 1) {
  return fuzz::check_health(
      game, seed, fuzz::run_campaign(game, game.rules->optimized, {.seed = seed, .cases = 60}));
}

/// Draws any moves, and leaves it to others to see that they are legal.
struct Careless : purse::Game<60> {
  static void format(auto& text, purse::Board& board) {
    text.number(board.room, {"the room R", 1, 2});
    text.turns(board.moves, {"the number of moves M", 1, 60}).end_line();
    text.line(board.moves, [&](int& move) { text.choice(move, {"move {move}", -9, 9}); });
  }
};

struct Promised : Careless {
  static std::string broken_promise(const purse::Board& board) {
    for (int coins = 0, number = 1; const int move : board.moves) {
      if ((coins += move) < 0 || coins > board.room)
        return "move " + std::to_string(number) + " is illegal";
      ++number;
    }
    return "";
  }
};

TEST(Health, NamesThePromiseThatRejectsMostBoardsAndKeepsThemShort) {
  EXPECT_THAT(
      complaints_of(any_game<Promised>()),
      testing::IsSupersetOf(
          {testing::ContainsRegex("9.% of the boards .* because move . is illegal"),
           testing::ContainsRegex("moves M stays far short of its limit of 60.* is illegal")}));
  EXPECT_THAT(holds<Promised>({.cases = 20}).message(), HasSubstr("test too little"));
  EXPECT_TRUE(holds<Promised>({.cases = 20, .checks_health = false}));
}

struct GivesUp : purse::Engine {
  using Engine::Engine;
  [[nodiscard]] bool over() const { return true; }
};

struct EndsAtOnce : Careless {
  using Reference = GivesUp;
  using Optimized = GivesUp;
};

TEST(Health, SeesGamesThatEndAtOnce) {
  EXPECT_THAT(complaints_of(any_game<EndsAtOnce>()),
              ElementsAre(HasSubstr("the games end at once")));
}

TEST(Health, SeesBoardsThatAreMostlyAlikeUnlessThereAreFewOthers) {
  AnyGame game = any_game<purse::Game<20>>();
  game.input.generate = [generate = game.input.generate](Random& random, int size) {
    return random.chance(80) ? purse::Board{1, {1, -1, 1}} : generate(random, size);
  };
  EXPECT_THAT(complaints_of(game), ElementsAre(HasSubstr("mostly alike")));
  EXPECT_THAT(complaints_of(any_game<purse::Game<0>>()), IsEmpty());
}

/// Its own boards are all one, and its format dies on the others that it allows.
struct Brittle : purse::Game<20> {
  static void format(auto& text, purse::Board& board) {
    Game::format(text, board);
    if (board.room == 3) std::raise(SIGKILL);
  }
};

TEST(Health, NamesAFormatThatDiesWhileItsBoardsAreCounted) {
  AnyGame game = any_game<purse::Game<20>>();
  game.input.format = any_game<Brittle>().input.format;
  game.input.generate = [](Random&, int) { return AnyBoard(purse::Board{1, {1, -1, 1}}); };
  EXPECT_THAT(error_of([&] { complaints_of(game); }), HasSubstr("the game's `generate` crashes"));
}

using Healthy = EachGame;

TEST_P(Healthy, GameHasNoComplaintAndFewBoardsWithOneAnswer) {
  EXPECT_THAT(complaints_of(game()), IsEmpty());
  const fuzz::Stats stats = fuzz::take_stats(game(), {.seed = 1, .boards = 100, .plays = true});
  // In New Game the games that never end are half of the puzzle.
  EXPECT_LT(stats.commonest_answer.times, stats.commonest_answer.example == "-1" ? 65U : 40U);
}
FOR_EACH_GAME(Healthy);

}  // namespace
}  // namespace lockstep::test
