#include <set>

#include "base/format/enumeration.h"
#include "fuzz/campaign/shards.h"
#include "fuzz/campaign/widening.h"
#include "testing/purse.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

fuzz::CampaignReport exhaust(const AnyGame& game, fuzz::Campaign campaign) {
  campaign.search = fuzz::Search::exhaustive;
  return fuzz::run_campaign(game, game.rules->optimized, campaign);
}

TEST(Exhaustive, SaysExactlyWhichBoardsItHasPlayed) {
  const fuzz::Reach reach = exhaust(builtin_game("rudolph"), {.cases = 700}).reach;
  ASSERT_THAT(reach.finished, Not(IsEmpty()));
  EXPECT_EQ(reach.finished.front().bounds, "N = 3, M = 1 and P = 1");
  EXPECT_EQ(reach.finished.front().boards, 3U * 3 * 9 * 8);  // C, D, Rudolph and the Santa.
  EXPECT_FALSE(reach.is_everything);
}

/// Counted from the rules alone.
std::uint64_t purse_games(int room, int coins, int moves_left) {
  if (coins < 0 || coins > room) return 0;
  std::uint64_t games = 1;
  for (const int move : {-2, -1, 1, 2})
    games += moves_left > 0 ? purse_games(room, coins + move, moves_left - 1) : 0;
  return games;
}

TEST(Exhaustive, EndsWhenItHasPlayedEveryBoardOnceWithAnyJobsAndShards) {
  std::uint64_t all = 0;
  for (int room = 0; room <= 5; ++room) all += purse_games(room, 0, 7);
  const AnyGame game = any_game<purse::Game<7>>();
  const fuzz::CampaignReport whole = exhaust(game, {.jobs = 3});
  EXPECT_TRUE(whole.reach.is_everything);
  EXPECT_EQ(whole.boards, all);

  std::vector<std::optional<fuzz::CampaignReport>> shards{exhaust(game, {.shard = {0, 2}}),
                                                          exhaust(game, {.shard = {1, 2}})};
  EXPECT_LT(shards[0]->boards, all);
  EXPECT_EQ(fuzz::sum_of(shards).turns, whole.turns);
  EXPECT_EQ(fuzz::sum_of(shards).reach.finished.back().boards, all);
  shards[1].reset();
  EXPECT_THAT(fuzz::sum_of(shards).reach.finished, IsEmpty());
}

struct DiesInOneGame : purse::Engine {
  explicit DiesInOneGame(const Board& board) : Engine(board) {
    if (board == Board{5, {2, 2, 1, -1, 1, -2, 2}}) throw std::logic_error("there");
  }
};

TEST(Exhaustive, NamesTheOneBoardOnWhichAnEngineDies) {
  const AnyGame game = any_game<purse::Game<7, DiesInOneGame>>();
  const fuzz::Finding finding = exhaust(game, {.jobs = 2, .shrink_tries = 0}).finding.value();
  EXPECT_EQ(game.input.write(finding.board), "5 7\n2 2 1 -1 1 -2 2\n");
}

std::set<std::string> texts_in(const Input& input, const detail::Box& box, std::size_t most) {
  std::set<std::string> texts;
  detail::Enumeration enumeration(*input.format, box, {});
  const auto visit = [&](const std::optional<AnyBoard>& board) {
    if (!board) return true;
    const std::string text = input.write(*board);
    EXPECT_TRUE(texts.insert(text).second) << text;
    EXPECT_EQ(input.write(fuzz::parse_board(input, text, "in")), text);
    return texts.size() < most;
  };
  for (std::uint64_t part = 0; texts.size() < most && enumeration.deal(part, visit);) ++part;
  return texts;
}

using Enumerated = EachGame;

TEST_P(Enumerated, BoardsAreValidAndNoneComesTwice) {
  fuzz::Widening widening(game().input);
  // Where nearly no grid keeps the promises, 200 boards take millions of walks.
  const auto is_quick = [&] { return estimate(*game().input.format, widening.box()).walks < 2e4; };
  while (widening.boards() < 200 && is_quick()) ASSERT_TRUE(widening.widen());
  EXPECT_GT(texts_in(game().input, widening.box(), 300).size(),
            widening.boards() < 200 ? 10U : 50U);
}
FOR_EACH_GAME(Enumerated);

struct Field2x2 {
  Grid<int> tiles;
  std::array<int, 2> keys{};
};

TEST(Exhaustive, BoundsTheTilesThatAreNotPlain) {
  const Input input =
      detail::input_of(detail::erase_format<Field2x2>([](auto& text, Field2x2& field) {
        text.fixed_size(2, 2).grid(field.tiles, {"a tile", -1, 1});
        text.line(field.keys, [&](int& key) { text.distinct(key, {"a key", 1, 3}); });
      }));
  EXPECT_EQ(texts_in(input, {{{nullptr, 2}}}, 1000).size(), (1U + 4 * 2 + 6 * 4) * 3 * 2);
  EXPECT_EQ(texts_in(input, {}, 1000).size(), 81U * 3 * 2);
  EXPECT_EQ(fuzz::Widening(builtin_game("new-game").input).describe(),
            "N = 4, K = 4 and only plain tiles");
}

}  // namespace
}  // namespace lockstep::test
