// From the variables that follow the game to the write that went wrong, on logs that are made up.

#include "check/watch/binding.h"

#include "check/watch/look_alikes.h"
#include "check/watch/wrong_turn.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

/// The program counts columns from 0, in a list. It also has a variable that means nothing.
check::Variables variables_for(int column) {
  using check::Value;
  return {{"xs", std::make_shared<Value>(Value::list({{{0}, Value::number(column - 1)}}))},
          {"size", std::make_shared<Value>(Value::number(9))}};
}

/// One walker, who should be in the `right` columns at the start and after each turn.
check::Watched walk(const std::vector<int>& right, const std::vector<int>& held) {
  check::Watched board;
  for (const int column : right)
    board.scenes.push_back({{1, 9}, {{"walker 1", "1", Cell{1, column}}}});
  board.right.start = board.scenes.front();
  for (std::size_t turn = 1; turn < right.size(); ++turn) {
    const fuzz::Playback before(board.scenes[turn - 1]);
    board.right.turns.push_back(
        {before.step_to(board.scenes[turn], {"step", "", "walker 1 steps"})});
  }
  for (const int column : held) board.log.looks.push_back({{}, variables_for(column)});
  board.log.fails = held != right;
  board.log.turns_begun = board.right.turn_count = static_cast<int>(board.right.turns.size());
  return board;
}

class WatchedWalks : public testing::Test {
 protected:
  WatchedWalks() {
    for (const std::vector<int>& right : {std::vector{1, 3, 2}, {9, 5, 6, 2}, {4, 7}, {2, 1, 8}})
      boards.push_back(walk(right, right));
    bindings = check::learn_bindings(boards);
  }

  std::vector<check::Watched> boards{walk({5, 6, 4, 3}, {5, 6, 8, 7})};
  std::vector<check::Binding> bindings;
};

TEST_F(WatchedWalks, AVariableIsBoundWithItsOwnWayOfCounting) {
  ASSERT_EQ(bindings.size(), 1U);
  EXPECT_EQ(bindings[0].aspect, check::Aspect{check::Aspect::Kind::column});
  EXPECT_EQ(bindings[0].path_to({1}).written(), "xs[0]");
  EXPECT_EQ(bindings[0].offset, -1);
}

TEST_F(WatchedWalks, ABindingMustHoldOnBoardsThatItWasNotLearntFrom) {
  std::vector unseen{walk({3, 4}, {3, 4}), walk({7, 2, 5}, {7, 2, 5}), walk({8, 6}, {8, 6})};
  EXPECT_EQ(check::confirmed_bindings(bindings, unseen).size(), 1U);
  EXPECT_THAT(check::confirmed_bindings(bindings, std::span(unseen).first(2)), IsEmpty());

  // The answers are right although the variable is not, so it only looked like the column.
  for (const int column : {1, 2}) unseen.emplace_back(walk({5, 6}, {3, column})).log.fails = false;
  EXPECT_THAT(check::confirmed_bindings(bindings, unseen), IsEmpty());
}

TEST_F(WatchedWalks, AVariableThatStartsRightIsTheOneEvenIfItOftenGoesWrong) {
  const std::vector unseen{walk({3, 4, 5, 6}, {3, 4, 5, 1}), walk({7, 2, 5, 4}, {7, 2, 5, 1}),
                           walk({8, 6}, {8, 1}), walk({2, 3, 4}, {2, 3, 4})};
  EXPECT_EQ(check::confirmed_bindings(bindings, unseen).size(), 1U);
}

TEST_F(WatchedWalks, OnlyAFailingBoardDepartsAndInItsFirstWrongTurn) {
  EXPECT_EQ(check::first_departure(boards[0], bindings).value().turn, 2);
  EXPECT_FALSE(check::first_departure(boards[2], bindings));
}

TEST_F(WatchedWalks, AWrongWriteIsToldInTheProgramsTerms) {
  const check::Departure departure = check::first_departure(boards[0], bindings).value();
  const std::vector<check::Look> writes{{{12, 30}, variables_for(8)}};
  const check::Slip slip = check::first_slip(boards[0], bindings, departure, writes);
  EXPECT_THAT(slip.stack, ElementsAre(12, 30));
  EXPECT_EQ(slip.step, 0U);

  const check::WrongTurn wrong = check::wrong_turn_of(boards[0], bindings, departure, slip);
  EXPECT_EQ(wrong.finding,
            "xs[0] is 7 after that turn, but walker 1 should be on (1, 4), which your "
            "program would store as 3.");
  EXPECT_EQ(wrong.scene.figures.at(0).cell, (Cell{1, 8}));
  EXPECT_THAT(check::watched_variables(boards[0], bindings, departure),
              ElementsAre(testing::FieldsAre("xs", ElementsAre("[4]", "[5]", "[7]"), true)));
}

TEST_F(WatchedWalks, AMissingWriteHasNoLineButIsFoundInARightTurn) {
  const check::Watched stuck = walk({5, 6}, {5, 5});
  const check::Departure departure = check::first_departure(stuck, bindings).value();
  EXPECT_THAT(check::first_slip(stuck, bindings, departure, {}).stack, IsEmpty());

  const std::vector<check::Look> writes{{{14}, variables_for(3)}};
  EXPECT_THAT(check::usual_write(boards[1], bindings.at(0), 1, "step", writes), ElementsAre(14));
  EXPECT_THAT(check::usual_write(boards[1], bindings.at(0), 1, "jump", writes), IsEmpty());
}

}  // namespace
}  // namespace lockstep::test
