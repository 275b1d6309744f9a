// The harness must be able to fail: these tests break engines on purpose.

#include "fuzz/campaign/campaign.h"

#include <csignal>

#include <lockstep/testing.h>

#include "fuzz/corpus/replay.h"
#include "fuzz/corpus/writer.h"
#include "optimized/new_game/engine.h"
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
  return builtin_game(game).input.write(report.finding.value().board);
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
      fuzz::run_campaign(game, game.rules->optimized, {.seed = 3, .cases = 1001, .jobs = 2});
  std::uint64_t boards = 0;
  std::uint64_t turns = 0;
  for (std::uint64_t part = 0; part < 3; ++part) {
    const CampaignReport report = fuzz::run_campaign(
        game, game.rules->optimized, {.seed = 3, .cases = 1001, .shard = {part, 3}});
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
  shortcut_crash,
  lane_state,
  silent_watch,
  refilled_lane,
  crash_in_answer,
  dies_when_small,
  overflow,
  leak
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
      if (kFault == Fault::hang) spin();
      if (kFault == Fault::overflow)
        sink = std::vector<int>(board_.santas.size()).data()[board_.santas.size()];
      if (kFault == Fault::leak) sink = ~reinterpret_cast<std::intptr_t>(new int);
    }
    if (kFault == Fault::dies_when_small && board_.santas.size() == 1) std::raise(SIGKILL);
    Engine::play_turn();
  }

  [[nodiscard]] rudolph::State state() const {
    rudolph::State state = Engine::state();
    Cell& cell = state.rudolph;
    if (kFault == Fault::wrapped_row && cell.column == board_.size) cell = {cell.row + 1, 0};
    return state;
  }

  [[nodiscard]] std::vector<int> answer() const {
    if (kFault == Fault::crash_in_answer && is_hit(board_)) std::raise(SIGKILL);
    static std::size_t left_over = 0;
    std::vector<int> scores = Engine::answer();
    if (kFault == Fault::stale_buffer) {
      scores.resize(left_over = std::max(left_over, scores.size()));
    }
    if (kFault == Fault::dies_when_small && is_hit(board_)) ++scores[0];
    return scores;
  }

  static std::vector<rudolph::optimized::RudolphShortcut> shortcuts() {
    return {{{"batch", solve}, watch}};
  }

 private:
  static constexpr std::size_t kLanes = 8;
  static inline volatile std::intptr_t sink = 0;

  static std::vector<std::vector<int>> solve(std::span<const Board* const> boards) {
    auto answers = Engine::shortcuts().front().solve(boards);
    for (std::size_t i = 0; i < boards.size(); ++i) {
      if (kFault == Fault::shortcut && is_hit(*boards[i])) ++answers[i][0];
      if (kFault == Fault::shortcut_crash && is_hit(*boards[i])) std::raise(SIGKILL);
      if (kFault == Fault::refilled_lane && i >= kLanes && is_hit(*boards[i - kLanes]))
        ++answers[i][0];
    }
    return answers;
  }

  /// The lanes' answers are right, so only their states can give them away.
  static void watch(std::span<const Board* const> boards, const Watcher<rudolph::State>& watcher) {
    Engine::shortcuts().front().watch(
        boards, [&](std::size_t board, int turn, rudolph::State state) {
          if (kFault == Fault::lane_state && turn == 2) ++state.santas[0].score;
          if (kFault != Fault::silent_watch || !is_hit(*boards[board])) watcher(board, turn, state);
        });
  }

  static bool is_hit(const Board& board) { return board.santas.size() >= 3; }

  const Board& board_;
};

template <Fault kFault>
CampaignReport against(int shrink_tries = 200) {
  return fuzz::run_campaign(builtin_game("rudolph"), detail::erase_engine<Faulty<kFault>>("faulty"),
                            {.seed = 1, .cases = 500, .jobs = 2, .shrink_tries = shrink_tries});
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
  expect_shrunk(against<Fault::hang>(400), Kind::hang, "hangs");
}

TEST(Campaign, NamesTheBoardOnWhichAnEngineThrows) {
  expect_shrunk(against<Fault::exception>(), Kind::crash, "slot 3");
}

TEST(Campaign, ShrinksAWrongAnswerThoughTheEngineDiesOnSomeTries) {
  const CampaignReport report = against<Fault::dies_when_small>(400);
  expect_shrunk(report, Kind::answer, "the answer is");
  EXPECT_EQ(report.finding.value().cut_short, "");
}

#ifdef LOCKSTEP_ADDRESS_SANITIZER
TEST(Campaign, AReportOfAddressSanitizerIsAFindingWithItsLine) {
  const CampaignReport report = against<Fault::overflow>(1000);
  expect_shrunk(report, Kind::crash, "AddressSanitizer reports heap-buffer-overflow");
  EXPECT_THAT(report.finding.value().disagreement.difference, HasSubstr("campaign_test.cpp:"));
}

TEST(Campaign, ALeakIsAFinding) {
  EXPECT_THAT(against<Fault::leak>(0).finding.value().disagreement.difference,
              HasSubstr("never freed"));
}
#endif

TEST(Campaign, CatchesAWrongShortcut) {
  expect_shrunk(against<Fault::shortcut>(), Kind::shortcut, "\"batch\"");
}

TEST(Campaign, PicksTheBoardThatCrashesAShortcutOutOfItsBatch) {
  expect_shrunk(against<Fault::shortcut_crash>(), Kind::crash, "SIGKILL");
}

TEST(Campaign, NamesTheTurnInWhichALaneGoesWrong) {
  const fuzz::Disagreement found = against<Fault::lane_state>().finding.value().disagreement;
  EXPECT_EQ(found.turn, 2);
  EXPECT_THAT(found.difference, HasSubstr("in the shortcut \"batch\", Santa 1 has score"));
  EXPECT_TRUE(found.expected && found.actual);
}

TEST(Campaign, DoesNotLetALanePassByShowingNothing) {
  expect_shrunk(against<Fault::silent_watch>(), Kind::shortcut, "no turn of the game is shown");
}

TEST(Campaign, ShrinksAFaultThatNeedsEarlierBoardsToTwo) {
  EXPECT_EQ(against<Fault::stale_buffer>(2000).finding.value().batch.size(), 2U);
}

TEST(Campaign, KeepsTheBatchOfARefilledLaneSoThatItsReplayFails) {
  const fuzz::Finding finding = against<Fault::refilled_lane>(2000).finding.value();
  ASSERT_EQ(finding.batch.size(), 9U);
  AnyGame game = builtin_game("rudolph");
  EXPECT_THAT(game.input.write(finding.batch.front()), testing::ContainsRegex("^[34] 1 3 "));
  const ScratchFolder folder;
  fuzz::CorpusWriter(game, folder.path()).save(finding.board, "found", finding.batch);
  const fuzz::Corpus corpus = fuzz::load_corpus(game, folder.path());
  EXPECT_THAT(fuzz::replay_corpus(*game.rules, corpus), IsEmpty());

  game.rules->optimized = detail::erase_engine<Faulty<Fault::refilled_lane>>("faulty");
  EXPECT_THAT(fuzz::replay_corpus(*game.rules, corpus).at(0).problem,
              HasSubstr("board 9 of its batch"));
  EXPECT_TRUE(fuzz::run_campaign(game, game.rules->optimized, {.cases = 0, .corpus = corpus.cases})
                  .finding);
}

/// Goes wrong for one turn, long after most games have begun to repeat themselves.
class LateGlitch : public new_game::optimized::Engine<new_game::optimized::Movers::all> {
 public:
  using Engine::Engine;

  void play_turn() {
    ++turn_;
    Engine::play_turn();
  }
  [[nodiscard]] new_game::State state() const {
    new_game::State state = Engine::state();
    if (turn_ == 997) ++state.pieces[0].level;
    return state;
  }

 private:
  int turn_ = 0;
};

TEST(Campaign, ComparesEveryTurnOfAGameThatOnlyRepeatsItself) {
  const AnyGame& game = builtin_game("new-game-2");
  std::uint64_t boards = 0;
  std::uint64_t turns = 0;
  for (int last = 0; last < 997; turns += static_cast<std::uint64_t>(std::min(last, 997))) {
    last =
        fuzz::play_out(game.rules->reference, fuzz::numbered_board(game.input, 1, boards++)).turns;
  }
  const CampaignReport report = fuzz::run_campaign(game, detail::erase_engine<LateGlitch>("late"),
                                                   {.seed = 1, .cases = 100, .shrink_tries = 0});
  EXPECT_EQ(report.boards, boards);
  EXPECT_EQ(report.turns, turns);
  EXPECT_EQ(report.finding.value().disagreement.turn, 997);
}

template <Fault kFault>
void expect_reference_blamed() {
  AnyGame game = builtin_game("rudolph");
  game.rules->reference = detail::erase_engine<Faulty<kFault>>("reference");
  const fuzz::Corpus corpus = fuzz::shipped_corpus(game);
  const fuzz::Finding finding =
      fuzz::run_campaign(game, game.rules->optimized, {.cases = 0, .corpus = corpus.cases})
          .finding.value();
  EXPECT_THAT(finding.disagreement.difference, HasSubstr("the reference engine crashes"));
  EXPECT_THAT(game.input.write(finding.board), testing::ContainsRegex("^[34] 1 3 "));
  EXPECT_EQ(finding.answer, builtin_game("rudolph").oracle.answer(finding.board));
  EXPECT_THAT(fuzz::replay_corpus(*game.rules, {{{"case", finding.board, ""}}, {}}).at(0).problem,
              HasSubstr("the reference engine crashes"));
}

TEST(Campaign, DoesNotBlameTheEngineForACrashOfTheReference) {
  expect_reference_blamed<Fault::crash>();
  expect_reference_blamed<Fault::crash_in_answer>();
}

TEST(Campaign, NamesAGeneratorThatLoops) {
  AnyGame game = builtin_game("rudolph");
  game.input.generate = [](Random&, int) {
    spin();
    return AnyBoard();
  };
  EXPECT_THAT(error_of([&] { fuzz::run_campaign(game, game.rules->optimized, {.cases = 5}); }),
              HasSubstr("the game's `generate` hangs"));
}

TEST(Campaign, NamesShrinksThatLoopAndKeepsTheFinding) {
  AnyGame game = builtin_game("rudolph");
  game.input.shrinks = [](const AnyBoard&) {
    spin();
    return std::vector<AnyBoard>();
  };
  const fuzz::Finding finding =
      fuzz::run_campaign(game, detail::erase_engine<Faulty<Fault::shortcut>>("faulty"),
                         {.seed = 1, .cases = 50})
          .finding.value();
  EXPECT_EQ(finding.cut_short, "the game's `shrinks` hangs");
  EXPECT_TRUE(finding.answer);
}

TEST(Campaign, StopsBetweenTwoBoardsWhenItsTimeIsUpAndSaysWhatItLeft) {
  const AnyGame& game = builtin_game("rudolph");
  const fuzz::Corpus corpus = fuzz::shipped_corpus(game);
  fuzz::Campaign campaign{.seconds = 0, .jobs = 2, .corpus = corpus.cases};
  const CampaignReport report = fuzz::run_campaign(game, game.rules->optimized, campaign);
  EXPECT_EQ(report.boards, 1U);
  EXPECT_EQ(report.cases_skipped, corpus.cases.size() - 1);
  campaign.is_strict = false;
  EXPECT_EQ(fuzz::run_campaign(game, game.rules->optimized, campaign).cases_skipped, 0U);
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
