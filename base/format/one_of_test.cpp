// Lists whose items depend on the state of a game.

#include "fuzz/properties/properties.h"
#include "fuzz/shrink/free_values.h"
#include "testing/purse.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

class MoveList : public testing::Test {
 protected:
  [[nodiscard]] AnyBoard read(const std::string& text) const {
    return fuzz::parse_board(input, text, "in");
  }
  static const std::vector<int>& moves_of(const AnyBoard& board) {
    return detail::typed<purse::Board>(board).moves;
  }

  const Input input = any_game<purse::Game<10'000>>().input;
};

TEST_F(MoveList, AnIllegalMoveIsRefusedWithTheLegalOnes) {
  EXPECT_EQ(input.write(read("3 3  2 1 -2")), "3 3\n2 1 -2\n");
  EXPECT_EQ(error_of([&] { return read("3 3\n2\n2\n-2"); }),
            "in:3: move 2 is 2; there it must be one of -2, -1, 1");
  EXPECT_EQ(error_of([&] { return read("0 1 1"); }),
            "in:1: move 1 is 1, but none is allowed there any more");
}

TEST_F(MoveList, GeneratedVariedAndShrunkListsAreLegal) {
  EXPECT_EQ(fuzz::check_text_and_validity(any_game<purse::Game<40>>().input, 1, 101), "");
}

TEST_F(MoveList, GamesAreLongAndStaySoWhenTheyAreVaried) {
  AnyBoard board;
  for (std::uint64_t index = 0; !board.has_value() || moves_of(board).size() < 10'000; ++index) {
    ASSERT_LT(index, 100U);
    board = fuzz::numbered_board(input, 1, index);
  }
  std::any_cast<purse::Board&>(board).room = 5;  // So that no one edit leaves no room for a coin.
  Random random(1);
  int long_ones = 0;
  for (int i = 0; i < 10; ++i)
    long_ones += moves_of(input.vary(board, random)).size() > 9'990 ? 1 : 0;
  EXPECT_GE(long_ones, 8);
}

TEST_F(MoveList, ShrinksToTheMovesThatMatter) {
  const auto fills_and_spends = [](const AnyBoard& board) {
    int coins = 0;
    return std::ranges::any_of(moves_of(board),
                               [&](int move) { return (coins += move) == 3 && move == -2; });
  };
  const AnyBoard found = fuzz::find_small(input, fills_and_spends, {.seed = 1}).value();
  const AnyBoard shrunk = fuzz::shrink(input, found, fills_and_spends, {.tries = 500}).board;
  EXPECT_THAT(moves_of(shrunk), testing::UnorderedElementsAre(2, 2, 1, -2));
}

TEST_F(MoveList, WorkGrowsInStepWithTheLength) {
  const auto steps_for = [&](int pairs) {
    std::string text = "5 " + std::to_string(2 * pairs);
    for (int i = 0; i < pairs; ++i) text += " 2 -2";
    std::atomic<std::uint64_t> steps = 0;
    detail::steps_taken = &steps;
    Random random(1);
    const AnyBoard board = input.vary(read(text), random);
    static_cast<void>(input.shrinks(board));
    detail::steps_taken = nullptr;
    return steps.load();
  };
  EXPECT_LT(steps_for(512), 12 * steps_for(64));
}

TEST_F(MoveList, FreeValuesAreThoseThatChangeAloneAndKeepTheFailure) {
  const auto ends_with_two = [](const AnyBoard& board) { return moves_of(board).back() == 2; };
  EXPECT_EQ(fuzz::with_free_values_hidden(input, read("4 2 1 2"), ends_with_two, {}), "_ 2\n_ 2\n");
  // With room for 3, a first move of 2 would make the second illegal.
  EXPECT_EQ(fuzz::with_free_values_hidden(input, read("3 2 1 2"), ends_with_two, {}), "_ 2\n1 2\n");
  EXPECT_EQ(fuzz::with_free_values_hidden(input, read("4 2 1 2"), ends_with_two, {.tries = 0}), "");
}

TEST(OneOf, AMaskWithItsTopBitSetIsReadBack) {
  const Input input =
      detail::input_of(detail::erase_format<std::uint64_t>([](auto& text, std::uint64_t& move) {
        text.one_of(move, std::array{std::uint64_t{1} << 63}, "the move");
      }));
  EXPECT_EQ(fuzz::check_text_and_validity(input, 1, 1), "");
}

struct Hop {
  Cell from;
  char way = 'L';

  bool operator==(const Hop&) const = default;
};

TEST(OneOf, AMoveOfSeveralFieldsIsWrittenAsItsFormatSays) {
  const Input input = detail::input_of(detail::erase_format<Hop>([](auto& text, Hop& hop) {
    text.fixed_size(3, 3).one_of(
        hop, std::array{Hop{{1, 2}, 'L'}, Hop{{3, 3}, 'R'}}, "the hop",
        [&] { text.cell(hop.from, "the frog").letter(hop.way, {"its way", "LR"}); });
  }));
  EXPECT_EQ(fuzz::check_text_and_validity(input, 1, 10), "");
  EXPECT_EQ(
      error_of([&] { fuzz::parse_board(input, "3 3 L", "in"); }),
      "in:1: the hop is {from: (3, 3), way: 'L'}; there it must be one of {from: (1, 2), way: "
      "'L'}, {from: (3, 3), way: 'R'}");
}

}  // namespace
}  // namespace lockstep::test
