// Mutants and situations.

#include <map>
#include <set>

#include "fuzz/corpus/corpus.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using Tables = EachGame;

TEST_P(Tables, NamesAreUnique) {
  for (const std::vector<Label>* labels :
       {&game().rules->mistakes, &game().rules->situations.labels}) {
    std::set<std::string> names;
    for (const Label& label : *labels) {
      EXPECT_TRUE(names.insert(label.name).second) << label.name;
    }
  }
}

/// Whether two engines part on the board, in state, length or answer.
bool part_on(const AnyBoard& board, const AnyEngine& one, const AnyEngine& other) {
  const std::array plays{one.start(board), other.start(board)};
  while (plays[1]->has_state(plays[0]->state())) {
    if (plays[0]->over() || plays[1]->over())
      return plays[0]->over() != plays[1]->over() || plays[0]->answer() != plays[1]->answer();
    for (const auto& play : plays) play->advance();
  }
  return true;
}

/// Whether the first mistake leaves the second nothing to act on.
bool hides(const Label& first, const Label& second) {
  static const std::map<std::string, std::set<std::string>> kHidden{
      // Names or rules.
      // No group has a rider, or a second one.
      {"riders-stay-behind", {"red", "only-exactly-four-ends"}},
      {"top-piece-acts", {"red", "stacking", "riders-turn-too", "only-exactly-four-ends"}},
      {"carries-one-rider", {"red-rotates"}},
      {"ends-at-three", {"red-rotates", "carries-one-rider"}},
      // No mover has a piece under it, and none gets to the bottom.
      {"only-bottom-acts", {"carries-whole-stack"}},
      {"red-keeps-order", {"new-bottom-waits"}},
      // Rudolph never sees a Santa who is out, or one who is out has no points.
      {"stops-at-first-out", {"chases-santas-who-are-out"}},
      {"out-loses-points", {"no-points-when-flying-off"}},
      // One who is pushed in the turn of his hit has the pusher in his way, and is awake by the
      // next.
      {"stun-too-short", {"push-wakes", "ignores-stunned-santas"}},
      {"victim-wakes-early", {"push-wakes"}},
      // Each leg is longer than the last, so the snake never meets itself.
      {"time-since-last-turn", {"bite", "tail-moves-first"}},
      // The one is a part of the other.
      {"santa-lines-taken-as-numbers", {"prints-in-input-order"}},
      // Health falls by 1 at most, or only by traps that a step reaches.
      {"one-damage-at-most", {"pushed-twice-hurt-twice", "dies-only-at-zero"}},
      {"only-new-traps-hurt", {"void-order-hurts"}},
      // No golem settles in row 1, or no door matters.
      {"overflows-a-row-early", {"starts-in-row-0"}},
      {"crosses-anywhere", {"overflow-keeps-doors"}},
      // All angles yield the same, or some move yields on nearly any board.
      {"always-a-quarter", {"greater-yield-needs-smaller-angle", "tie-by-place-first"}},
      {"corners-join", {"prints-a-zero"}},
      // The search never steps onto the target.
      {"path-from-the-target", {"damage-before-path"}},
      // No laser is fired at a neighbour.
      {"neighbour-is-shelled", {"point-blank-grazes-attacker"}},
      // A runner has one step to try, or the square has one runner to hold.
      {"no-second-choice", {"vertical-first"}},
      {"square-of-nearest-runner", {"tie-by-column-first"}},
      // Nobody is diverted, so nobody meets an unused camp or another person: he would have started
      // from that camp.
      {"store-never-closes", {"walk", "unused-camps-block"}},
      {"waiting-stores-block",
       {"route-is-planned-once", "waits-for-others", "store-closes-at-once",
        "store-closes-after-entry"}},
      {"route-is-planned-once", {"store-closes-at-once", "unused-camps-block"}},
      // Each sets the whole order of a minute, or the whole period.
      {"steps-on-entering", {"store-closes-after-entry"}},
      {"turning-costs-a-step", {"swim"}},
      {"board-wraps", {"swim"}},
      // No group has a third.
      {"only-two-merge", {"spread-by-sum", "spread-by-first-two"}}};
  const auto hidden = kHidden.find(first.name);
  return first.rule == second.rule ||
         (hidden != kHidden.end() &&
          (hidden->second.contains(second.name) || hidden->second.contains(second.rule)));
}

TEST_P(Tables, OfTwoMistakesInDifferentRulesBothAreInForce) {
  std::vector<AnyBoard> boards = fuzz::boards_by_weight(game().input, fuzz::shipped_corpus(game()));
  if (game().name == "snake") {  // Back on the start, with each turn a second late.
    boards.push_back(
        board_of("snake", "3 / 5 / 1 2 / 1 3 / 2 3 / 2 2 / 2 1 / 3 / 1 D / 2 D / 4 D"));
  }
  for (std::uint64_t i = 0; i < 3000; ++i)
    boards.push_back(fuzz::numbered_board(game().input, 1, i));
  std::vector<std::string> hidden;
  for (std::size_t added = 0; added < game().rules->mistakes.size(); ++added) {
    for (std::size_t base = 0; base < game().rules->mistakes.size(); ++base) {
      if (hides(game().rules->mistakes[base], game().rules->mistakes[added])) continue;
      const AnyEngine alone = game().rules->mutate({base});
      const AnyEngine both = game().rules->mutate({std::min(base, added), std::max(base, added)});
      const auto shown = std::ranges::find_if(
          boards, [&](const AnyBoard& board) { return part_on(board, alone, both); });
      if (shown == boards.end()) {
        hidden.push_back(alone.name + " hides " + game().rules->mistakes[added].name);
      } else {
        std::rotate(boards.begin(), shown, shown + 1);  // It is likely to show the next pair too.
      }
    }
  }
  EXPECT_THAT(hidden, IsEmpty());
}

TEST_P(Tables, AnyTwoMutantsTellOfEveryTurnInWholeSentences) {
  Random random(1);
  for (std::size_t second = 0; second < game().rules->mistakes.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const AnyBoard board = game().input.generate(random, 25);
      const auto play = game().rules->mutate({first, second}).start(board);
      std::string told;
      play->narrate_to([&](const Narration& event, const void*) { told += event.sentence; });
      for (int turn = 0; turn < 8 && !play->over(); ++turn, told.clear()) {
        play->advance();
        ASSERT_TRUE(contains(told, " ") && !contains(told, "{")) << told;
      }
    }
  }
}

FOR_EACH_GAME(Tables);

std::string answer_with(const char* game, const char* mutants, std::string_view board) {
  return fuzz::play_out(fuzz::find_mutant(builtin_game(game), mutants), board_of(game, board))
      .answer;
}

TEST(Mutants, TwoMistakesBothShow) {
  // C = 2 and D = 5. Rudolph hits the Santa, who lands and is stunned: rightly 2 + 1.
  const char* board = "9 1 1 2 5 / 1 1 / 1 1 2";
  EXPECT_EQ(answer_with("rudolph", "scores-swap-c-and-d", board), "6");
  EXPECT_EQ(answer_with("rudolph", "stunned-gain-no-point", board), "2");
  EXPECT_EQ(answer_with("rudolph", "scores-swap-c-and-d+stunned-gain-no-point", board), "5");
}

TEST(Mutants, ASantaWhoIsOutBlocksEvenTheCellWhereRudolphHitHim) {
  // Santa 1 flies off from (2, 1). Rightly, Santa 2 then runs into Rudolph there.
  const char* board = "3 1 2 3 1 / 1 1 / 1 2 1 / 2 2 2";
  EXPECT_EQ(builtin_game("rudolph").oracle.answer(board_of("rudolph", board)), "3 2");
  EXPECT_EQ(answer_with("rudolph", "out-santa-still-blocks", board), "3 1");
}

int turn_of(const char* name, const char* situation, std::string_view board) {
  const AnyGame& game = builtin_game(name);
  return game.rules->situations.survey(
      board_of(name, board))[fuzz::find_situation(game, situation)];
}

TEST(Situations, AreSeenInTheirFirstTurn) {
  const char* chain = "4 1 3 1 1 / 1 1 / 3 1 4 / 1 1 2 / 2 1 3";
  EXPECT_EQ(turn_of("rudolph", "lines-out-of-order", chain), kFromTheStart);
  for (const char* seen : {"chain-of-two", "pushed-off", "score-of-0", "santa-is-blocked"}) {
    EXPECT_EQ(turn_of("rudolph", seen, chain), 1) << seen;
  }
  for (const char* unseen : {"chain-of-three", "flies-off", "santa-runs-in", "all-out-early"}) {
    EXPECT_EQ(turn_of("rudolph", unseen, chain), kNever) << unseen;
  }
  EXPECT_EQ(turn_of("rudolph", "stunned-hit-again", "9 3 1 1 1 / 1 1 / 1 1 2"), 2);

  const char* red = "4 4 / 0 0 1 0 / W / W / W / 1 1 1 / 2 2 3 / 4 3 1 / 4 1 1";
  EXPECT_EQ(turn_of("new-game", "lands-on-piece", red), 1);
  EXPECT_EQ(turn_of("new-game", "red-reverses", red), 2);
  EXPECT_EQ(turn_of("new-game", "new-bottom-acts-at-once", red), 2);
  EXPECT_EQ(turn_of("new-game", "bounce-off-blue", red), kNever);
}

TEST(Situations, TheTurnLimitIsExact) {
  for (const char* name : {"new-game", "new-game-2"}) {
    const AnyGame& game = builtin_game(name);
    for (const fuzz::Case& each : fuzz::shipped_corpus(game).cases) {
      const FirstTurns seen = game.rules->situations.survey(each.board);
      const auto shows = [&](const char* situation) {
        return seen[fuzz::find_situation(game, situation)] != kNever;
      };
      EXPECT_EQ(shows("ends-in-turn-1000"), each.answer == "1000");
      EXPECT_EQ(shows("never-ends"), each.answer == "-1");
      EXPECT_EQ(
          shows("ends-in-turn-1001"),
          fuzz::play_out(fuzz::find_mutant(game, "plays-turn-1001"), each.board).answer == "1001");
    }
  }
}

}  // namespace
}  // namespace lockstep::test
