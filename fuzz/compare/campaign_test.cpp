// The harness must be able to fail: these tests break engines on purpose.

#include "fuzz/compare/campaign.h"

#include <csignal>

#include <lockstep/testing.h>

#include "optimized/rudolph/engine.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using fuzz::CampaignReport;
using Kind = fuzz::Disagreement::Kind;

CampaignReport against_mutant(const char* game, const char* mutant, fuzz::Campaign campaign) {
  campaign.is_mutant = true;
  return fuzz::run_campaign(builtin_game(game), fuzz::find_mutant(builtin_game(game), mutant),
                            campaign);
}

std::string text_of(const char* game, const CampaignReport& report) {
  return builtin_game(game).write(report.finding.value().board);
}

TEST(Campaign, CatchesAndShrinksRedThatDoesNotReverse) {
  const CampaignReport report =
      against_mutant("new-game", "red-keeps-order", {.seed = 1, .cases = 1000});
  EXPECT_TRUE(text_of("new-game", report).starts_with("4 4\n"));
  EXPECT_LE(report.finding.value().disagreement.turn, 2);
  EXPECT_THAT(report.finding.value().disagreement.difference, HasSubstr("piece"));
}

TEST(Campaign, CatchesAndShrinksAChainThatLeavesASantaIn) {
  const CampaignReport report =
      against_mutant("rudolph", "pushed-off-stays-in", {.seed = 1, .cases = 1000});
  EXPECT_TRUE(text_of("rudolph", report).starts_with("3 1 2 "));
  EXPECT_THAT(report.finding.value().disagreement.difference, HasSubstr("not off the board"));
}

TEST(Campaign, FindsTheSameWithAnyNumberOfJobs) {
  const auto with = [](int jobs) {
    return against_mutant("new-game", "red-rotates", {.seed = 5, .cases = 600, .jobs = jobs});
  };
  const CampaignReport alone = with(1);
  const CampaignReport together = with(3);
  EXPECT_EQ(together.boards, alone.boards);
  EXPECT_EQ(together.turns, alone.turns);
  EXPECT_EQ(text_of("new-game", together), text_of("new-game", alone));
}

TEST(Campaign, ShardsSplitARunExactly) {
  const AnyGame& game = builtin_game("rudolph");
  const CampaignReport whole =
      fuzz::run_campaign(game, game.optimized, {.seed = 3, .cases = 1001, .jobs = 2});
  std::uint64_t boards = 0;
  std::uint64_t turns = 0;
  for (std::uint64_t part = 0; part < 3; ++part) {
    const CampaignReport report =
        fuzz::run_campaign(game, game.optimized, {.seed = 3, .cases = 1001, .shard = {part, 3}});
    boards += report.boards;
    turns += report.turns;
  }
  EXPECT_FALSE(whole.finding);
  EXPECT_EQ(boards, 1001U);
  EXPECT_EQ(turns, whole.turns);
}

enum class Fault : std::uint8_t {
  crash,
  hang,
  exception,
  stale_buffer,
  wrapped_row,
  shortcut,
  shortcut_crash
};

/// Goes wrong on boards with three Santas or more.
template <Fault kFault>
class Faulty : public rudolph::optimized::Engine {
 public:
  explicit Faulty(const Board& board) : Engine(board), board_(board) {}

  void play_turn() {
    if (is_hit(board_)) {
      if (kFault == Fault::crash) std::raise(SIGKILL);
      if (kFault == Fault::exception) throw std::out_of_range("slot 3");
      for (volatile bool spinning = kFault == Fault::hang; spinning;) {
      }
    }
    Engine::play_turn();
  }

  [[nodiscard]] rudolph::State state() const {
    rudolph::State state = Engine::state();
    Cell& cell = state.rudolph;
    if (kFault == Fault::wrapped_row && cell.column == board_.size) cell = {cell.row + 1, 0};
    return state;
  }

  [[nodiscard]] std::vector<int> answer() const {
    static std::size_t left_over = 0;
    std::vector<int> scores = Engine::answer();
    if (kFault == Fault::stale_buffer) {
      scores.resize(left_over = std::max(left_over, scores.size()));
    }
    return scores;
  }

  static std::vector<rudolph::optimized::RudolphShortcut> shortcuts() {
    return {{"batch", [](std::span<const Board* const> boards) {
               auto answers = Engine::shortcuts().front().solve(boards);
               for (std::size_t i = 0; i < boards.size(); ++i) {
                 if (kFault == Fault::shortcut && is_hit(*boards[i])) ++answers[i][0];
                 if (kFault == Fault::shortcut_crash && is_hit(*boards[i])) std::raise(SIGKILL);
               }
               return answers;
             }}};
  }

 private:
  static bool is_hit(const Board& board) { return board.santas.size() >= 3; }

  const Board& board_;
};

template <Fault kFault>
CampaignReport against() {
  return fuzz::run_campaign(builtin_game("rudolph"), detail::erase_engine<Faulty<kFault>>("faulty"),
                            {.seed = 1, .cases = 500, .jobs = 2});
}

void expect_shrunk(const CampaignReport& report, Kind kind, const char* words) {
  ASSERT_TRUE(report.finding);
  EXPECT_EQ(report.finding->disagreement.kind, kind);
  EXPECT_THAT(report.finding->disagreement.difference, HasSubstr(words));
  EXPECT_THAT(text_of("rudolph", report), testing::ContainsRegex("^[34] 1 3 "));
}

TEST(Campaign, NamesTheBoardOnWhichAnEngineCrashes) {
  expect_shrunk(against<Fault::crash>(), Kind::crash, "SIGKILL");
}

TEST(Campaign, NamesTheBoardOnWhichAnEngineHangs) {
  expect_shrunk(against<Fault::hang>(), Kind::hang, "hangs");
}

TEST(Campaign, NamesTheBoardOnWhichAnEngineThrows) {
  expect_shrunk(against<Fault::exception>(), Kind::crash, "slot 3");
}

TEST(Campaign, CatchesAWrongShortcut) {
  expect_shrunk(against<Fault::shortcut>(), Kind::shortcut, "\"batch\"");
}

TEST(Campaign, PicksTheBoardThatCrashesAShortcutOutOfItsBatch) {
  expect_shrunk(against<Fault::shortcut_crash>(), Kind::crash, "SIGKILL");
}

TEST(Campaign, SaysWhenAFaultNeedsEarlierBoards) {
  EXPECT_FALSE(against<Fault::stale_buffer>().finding.value().repeats_alone);
}

TEST(Campaign, DoesNotBlameTheEngineForACrashOfTheReference) {
  AnyGame game = builtin_game("rudolph");
  game.reference = detail::erase_engine<Faulty<Fault::crash>>("reference");
  const CampaignReport report = fuzz::run_campaign(game, game.optimized, {.seed = 1, .cases = 500});
  EXPECT_THAT(report.finding.value().disagreement.difference,
              HasSubstr("the reference engine crashes"));
}

TEST(Assertions, AgreesShowsTheBoardAndBothStates) {
  EXPECT_TRUE(agrees<rudolph::optimized::Engine>("rudolph", {.cases = 100}));
  EXPECT_THAT(agrees<Faulty<Fault::wrapped_row>>("rudolph").message(),
              HasSubstr("Rudolph is on ("));
  EXPECT_THAT(agrees<rudolph::optimized::Engine>("new-game").message(),
              HasSubstr("not those of new-game"));
}

}  // namespace
}  // namespace lockstep::test
