// How the kit changes a decision, on a game that only counts.

#include <stdexcept>

#include <lockstep/mistakes.h>

#include "testing/support.h"

namespace lockstep::counting {
namespace {

struct Position {
  int turn = 0;
  int total = 0;
};

int first_total() { return 0; }
int gain() { return 1; }
int bonus() { return 1; }  // Its code is that of `gain`, so a linker might give both one address.

class Counter {
 public:
  using Board = int;  // The number of turns.

  Counter(const Board& turns, const ChangedRules& rules)
      : ask_(rules), turns_(turns), game_{.total = ask_(first_total)} {}

  int play() {
    for (game_.turn = 1; game_.turn <= turns_; ++game_.turn) {
      const int gained = ask_(gain);
      game_.total += gained;
    }
    return game_.total + ask_(bonus);
  }

  Position& position() { return game_; }

 private:
  ChangedRules ask_;
  int turns_;
  Position game_;
};

int total_of_three_turns(const ChangedRules& rules) {
  return detail::Mutant<Counter>(3, rules).play();
}

TEST(ChangedRules, ChangeOnlyOneOfTwoDecisionsWithTheSameCode) {
  EXPECT_EQ(total_of_three_turns({}), 4);
  EXPECT_EQ(total_of_three_turns(always(gain, 10)), 31);
  EXPECT_EQ(total_of_three_turns(always(bonus, 10)), 13);
}

TEST(ChangedRules, ApplyAReplacementFirstInEitherOrder) {
  const ChangedRules doubled = adjust(gain, [](int rightly) { return 2 * rightly; });
  EXPECT_EQ(total_of_three_turns(doubled + always(gain, 10)), 61);
  EXPECT_EQ(total_of_three_turns(always(gain, 10) + doubled), 61);
}

TEST(ChangedRules, GiveEachGameAFreshMemory) {
  const ChangedRules growing = replace(gain, [calls = 0]() mutable { return ++calls; });
  EXPECT_EQ(total_of_three_turns(growing), 7);
  EXPECT_EQ(total_of_three_turns(growing), 7);
}

TEST(ChangedRules, ShowABodyThePosition) {
  EXPECT_EQ(total_of_three_turns(replace(gain, [](const Position& game) { return game.turn; })), 7);
  const auto wipes_the_total = [](auto right, Position& game) {
    game.total = 0;
    return right();
  };
  EXPECT_EQ(total_of_three_turns(wrap(gain, wipes_the_total)), 2);
}

TEST(ChangedRules, LetABodyAskAnotherDecisionAsItIsChanged) {
  const ChangedRules bonus_each_turn =
      adjust(gain, [](int rightly, const Position& game, const ChangedRules& ask) {
        return rightly + game.turn * ask(bonus);
      });
  EXPECT_EQ(total_of_three_turns(bonus_each_turn + always(bonus, 10)), 73);
}

TEST(ChangedRules, RefuseAPositionThatTheEngineDoesNotGive) {
  struct Another {};
  EXPECT_THROW(total_of_three_turns(replace(gain, [](const Another&) { return 1; })),
               std::logic_error);
  EXPECT_THROW(total_of_three_turns(replace(first_total, [](const Position&) { return 1; })),
               std::logic_error);
}

}  // namespace
}  // namespace lockstep::counting
