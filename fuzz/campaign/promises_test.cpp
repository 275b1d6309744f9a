#include "fuzz/campaign/promises.h"

#include <csignal>

#include "fuzz/campaign/shards.h"
#include "fuzz/solve/solve.h"
#include "testing/purse.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

enum class Sight : std::uint8_t { right, misses_overflow, sees_too_much, crashes };

bool leaves_range(const purse::Board& board, int least, int most) {
  int coins = 0;
  return std::ranges::any_of(board.moves, [&](int move) {
    coins += move;
    return coins < least || coins > most;
  });
}

template <Sight kSight>
struct Watchful : purse::Engine {
  explicit Watchful(const Board& board) : Engine(board), watched(board) {}

  [[nodiscard]] bool over() const {
    return leaves_range(watched, 0, watched.room) || Engine::over();
  }

  [[nodiscard]] bool sees_broken_promise() const {
    if (kSight == Sight::misses_overflow) return leaves_range(watched, 0, INT32_MAX);
    if (kSight == Sight::sees_too_much) return leaves_range(watched, 0, watched.room - 1);
    const bool is_broken = leaves_range(watched, 0, watched.room);
    if (kSight == Sight::crashes && is_broken) std::raise(SIGKILL);
    return is_broken;
  }

  const Board& watched;
};

template <Sight kSight>
struct WatchedPurse : purse::Game<4> {
  using Optimized = Watchful<kSight>;

  static void format(auto& text, purse::Board& board) {
    text.number(board.room, {"the room R", 2, 3});
    text.turns(board.moves, {"the number of moves M", 1, 4}).end_line();
    text.line(board.moves, [&](int& move) { text.number(move, {"move {move}", -1, 2}); });
  }

  static std::string broken_promise(const purse::Board& board) {
    return leaves_range(board, 0, board.room) ? "the coins do not fit" : "";
  }
};

fuzz::CampaignReport fuzzed(const AnyGame& game) {
  return fuzz::run_campaign(game, game.rules->optimized, {.seed = 1, .cases = 500});
}

TEST(Promises, AnEngineThatSeesThemAllPasses) {
  EXPECT_FALSE(fuzzed(any_game<WatchedPurse<Sight::right>>()).finding);
}

TEST(Promises, OneThatIsMissedIsFoundOnASmallInvalidBoardThatNoCorpusTakes) {
  const AnyGame game = any_game<WatchedPurse<Sight::misses_overflow>>();
  const fuzz::CampaignReport report = fuzzed(game);
  ASSERT_TRUE(report.finding);
  EXPECT_EQ(report.finding->disagreement.difference,
            "the answer is \"all promises are kept\", not \"a promise is broken\"");
  EXPECT_THAT(game.input.write(report.finding->board), StartsWith("2 2\n"));
  EXPECT_FALSE(report.finding->answer);

  const auto from_shard = fuzz::report_in(fuzz::encode(game, report), game);
  EXPECT_TRUE(game.input.equal(from_shard.value().finding.value().board, report.finding->board));
}

TEST(Promises, ACrashOnAnInvalidBoardIsTheEngines) {
  const auto finding = fuzzed(any_game<WatchedPurse<Sight::crashes>>()).finding;
  ASSERT_TRUE(finding);
  EXPECT_THAT(finding->disagreement.difference, HasSubstr("the optimized engine crashes"));
}

TEST(Promises, OneThatIsOnlyImaginedIsFoundAndSolveDoesNotBlameTheBoard) {
  const AnyGame game = any_game<WatchedPurse<Sight::sees_too_much>>();
  const auto finding = fuzzed(game).finding;
  ASSERT_TRUE(finding);
  EXPECT_THAT(finding->disagreement.difference, HasSubstr("there is no answer"));

  const AnyEngine& engine = game.rules->optimized;
  const auto blames_engine =
      HasSubstr("the optimized engine has no answer to this board, which is valid");
  BoardReader reader("2 1\n2\n", "boards");
  EXPECT_THAT(error_of([&] { fuzz::solve_stream(game.input, engine, reader, 1, [](auto) {}); }),
              blames_engine);
  EXPECT_THAT(error_of([&] { fuzz::solve_one(engine, finding->board); }), blames_engine);
}

}  // namespace
}  // namespace lockstep::test
