// Formats that are shaped like no built-in game's.

#include <lockstep/kit.h>

#include "fuzz/properties/properties.h"
#include "fuzz/shrink/shrink.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

struct Thing {
  Cell cell;
  std::array<int, 3> numbers{};

  bool operator==(const Thing&) const = default;
};

/// Enough for any of them.
struct Board {
  int rows = 0;
  int columns = 0;
  int turns = 0;
  Grid<int> tiles;
  std::vector<Thing> things;
  std::vector<Thing> orders;
  Cell exit;

  bool operator==(const Board&) const = default;
};

/// Its boards start with letters, as a title does.
struct Signpost {
  static void format(auto& text, Board& board) {
    text.fixed_size(2, 3)
        .grid(board.tiles, Letters{"a sign in row {row}", ".AB"})
        .cell(board.exit, "the exit");
  }
};

template <class G>
class Formatted : public testing::Test {
 protected:
  const Input input = detail::input_of(ByFormat<G, Board>::erased());
};

using Letterboard = Formatted<Signpost>;

TEST_F(Letterboard, IsReadAndWrittenAsAJudgeWouldHaveIt) {
  const std::string text = lines("AB. / ..A / 2 2");
  EXPECT_EQ(input.write(fuzz::parse_board(input, text, "board")), text);
  EXPECT_THAT(
      error_of([&] { fuzz::parse_board(input, lines("Test 1 / AB. / .CA / 2 2"), "board"); }),
      HasSubstr(":3: a sign in row 2 is \"C\"; it must be one of ., A, B (line 1, \"Test 1\""));
}

TEST_F(Letterboard, HasValidShrinksAndVariations) {
  EXPECT_EQ(fuzz::check_text_and_validity(input, 1, 30), "");
}

/// Each call after a condition relies on it, and the simplest values leave its lists empty.
struct Ledges {
  static void format(auto& text, Board& board) {
    text.side(board.rows, {"N", 1, 4}).number(board.turns, {"A", 0, 3});
    text.count(board.things, {"K", 0, board.turns}).count(board.orders, {"Q", 0, 2});
    text.grid(board.tiles, {"a tile in row {row}", 0, 1, "0 or 1"});
    text.lines(board.things, [&](Thing& thing) {
      text.cell(thing.cell, "thing {thing}");
      text.require(board.tiles.contains(thing.cell + kDown), "it hangs over the edge");
      EXPECT_LT(thing.cell.row, board.rows);
      text.number(thing.numbers[0], {"the weight of thing {thing}", 0, 5});
      text.require(thing.numbers[0] != 0, "it weighs nothing");
    });
    text.lines(board.orders, [&](Thing& order) {
      text.id(order.numbers[0], board.things, "the thing of order {order}");
      EXPECT_FALSE(board.things.empty());
    });
  }
};

using Conditions = Formatted<Ledges>;

TEST_F(Conditions, HoldForAllThatFollowsThemInEveryPass) {
  EXPECT_EQ(fuzz::check_text_and_validity(input, 1, 100), "");
}

TEST_F(Conditions, HideNoFieldFromTheLimits) {
  EXPECT_THAT(input.limits().labels,
              testing::Contains(testing::FieldsAre("max-weight-of-thing", "limits", testing::_)));
  EXPECT_THAT(input.limits().labels,
              testing::Contains(testing::FieldsAre("min-a", "limits", "A is at its lower limit")));
}

/// A walled yard with one well, whose text counts from 0.
struct Yard {
  static void format(auto& text, Board& board) {
    text.counting_from(0).usually_at_most(7).odd_side(board.rows, {"N", 5, 41});
    text.count(board.things, {"K", 0, 2}).own_cell(board.exit, "the gate").end_line();
    text.line(board.things, [&](Thing& thing) { text.own_cell(thing.cell, "hen {hen}"); });
    text.grid(board.tiles, {"a tile in row {row}", 0, 9},
              {tile_at(board.exit, 1, "the gate's tile"), border_of(1, "a tile at the edge"),
               how_many(9, {"the number of wells", 1, 1}),
               how_many_other_than(1, {"the number of open tiles", 3, 1000})});
  }
};

using Clauses = Formatted<Yard>;

TEST_F(Clauses, CellsAreWrittenFrom0AndAnEmptyListIsAnEmptyLine) {
  const std::string text =
      "5 0 0 4\n\n" + lines("1 1 1 1 1 / 1 9 0 0 1 / 1 1 1 1 1 / 1 1 1 1 1 / 1 1 1 1 1");
  const AnyBoard board = fuzz::parse_board(input, text, "in");
  EXPECT_EQ(detail::typed<Board>(board).exit, (Cell{1, 5}));
  EXPECT_EQ(input.write(board), text);
}

TEST_F(Clauses, ABreachIsNamedAsTheTextCounts) {
  const auto refusal = [&](const std::string& head, const std::string& row) {
    const std::string walls = " / 1 1 1 1 1";
    const std::string text = lines(head + walls + " / " + row + walls + walls + walls);
    return error_of([&] { fuzz::parse_board(input, text, "in"); });
  };
  EXPECT_EQ(refusal("6 0 0 0", "1 9 0 0 1"), "in:1: N is 6; it must be odd");
  EXPECT_THAT(refusal("5 0 5 0", "1 9 0 0 1"), HasSubstr("is 5; it must be from 0 to 4"));
  EXPECT_THAT(refusal("5 1 0 2 / 0 2", "1 9 0 0 1"), HasSubstr("hen 1 starts on (0, 2), as"));
  EXPECT_THAT(refusal("5 0 0 0", "1 9 0 10 1"), HasSubstr("a tile in row 1 is 10"));
  EXPECT_THAT(refusal("5 0 1 2", "1 9 0 0 1"),
              HasSubstr("the gate's tile, at (1, 2), is 0; it must be 1"));
  EXPECT_THAT(refusal("5 0 0 0", "1 9 0 0 2"),
              HasSubstr("a tile at the edge, at (1, 4), is 2; it must be 1"));
  EXPECT_THAT(refusal("5 0 0 0", "1 9 0 9 1"), HasSubstr("the number of wells is 2; it must be 1"));
  EXPECT_THAT(refusal("5 0 0 0", "1 9 0 1 1"),
              HasSubstr("the number of open tiles is 2; it must be from 3 to 1000"));
}

TEST_F(Clauses, AreBuiltByTheGeneratorAndKeptByShrinks) {
  EXPECT_EQ(fuzz::check_text_and_validity(input, 1, 60), "");
  const auto any = [](const AnyBoard&) { return true; };
  Random random(1);
  const Board least =
      detail::typed<Board>(fuzz::shrink(input, input.generate(random, 60), any, {.seed = 1}).board);
  EXPECT_EQ(least.rows, 5);
  EXPECT_THAT(least.things, IsEmpty());
}

TEST_F(Clauses, MostBoardsKeepToTheUsualLimitAndSomeReachTheRealOne) {
  Random random(1);
  std::vector<int> sides(200);
  for (int& side : sides) side = detail::typed<Board>(input.generate(random, kFullSize)).rows;
  EXPECT_GT(std::ranges::count_if(sides, [](int side) { return side <= 7; }), 130);
  EXPECT_THAT(sides, testing::Contains(41));
}

struct Impossible {
  static void format(auto& text, Board& board) {
    text.number(board.rows, {"N", 1, 9}).require(board.rows > 9, "N is too small");
  }
};

TEST(Format, AFormatThatAllowsNoBoardSaysSo) {
  Random random(1);
  EXPECT_THAT(
      error_of([&] { ByFormat<Impossible, Board>::generate(random, 0); }),
      testing::AllOf(HasSubstr("needs a `generate` of its own"), HasSubstr("N is too small")));
}

/// Three different numbers, whose name and limits are known only at run time.
Input numbers_between(const std::string& name, Number low, Number high) {
  using Numbers = std::array<Number, 3>;
  return detail::input_of(detail::erase_format<Numbers>([=](auto& text, Numbers& numbers) {
    text.line(numbers, [&](Number& number) { text.distinct(number, {name.c_str(), low, high}); });
  }));
}

TEST(Format, TwoThatAreBuiltAtRunTimeKeepTheirOwnNamesAndLimits) {
  const Input ages = numbers_between("the age of guest {guest}", 0, 120);
  const Input years = numbers_between("year {number}", 1900, 2100);
  EXPECT_EQ(error_of([&] { fuzz::parse_board(ages, "7 1999 9", "in"); }),
            "in:1: the age of guest 2 is 1999; it must be from 0 to 120");
  EXPECT_EQ(error_of([&] { fuzz::parse_board(years, "7 1999 9", "in"); }),
            "in:1: year 1 is 7; it must be from 1900 to 2100");
  EXPECT_EQ(years.limits().labels.at(0).name, "min-year");
}

TEST(Format, NumbersHave64Bits) {
  const Input input = numbers_between("x{i}", INT64_MIN, INT64_MAX);
  // The first two are alike in their low 32 bits.
  const std::string text = "1 4294967297 -9223372036854775808\n";
  EXPECT_EQ(input.write(fuzz::parse_board(input, text, "in")), text);
  EXPECT_THAT(error_of([&] { fuzz::parse_board(input, "4294967297 1 4294967297", "in"); }),
              HasSubstr("x3 is 4294967297, as x1 is"));
  EXPECT_THAT(error_of([&] { fuzz::parse_board(input, "1 2 9223372036854775808", "in"); }),
              HasSubstr("x3 is 9223372036854775808; it must be"));
  EXPECT_EQ(fuzz::check_text_and_validity(input, 1, 101), "");

  const auto is_huge = [](const AnyBoard& board) {
    return std::any_cast<std::array<Number, 3>>(board)[1] >= 5'000'000'000;
  };
  const AnyBoard found = fuzz::find_small(input, is_huge, {.seed = 1}).value();
  EXPECT_THAT(input.write(fuzz::shrink(input, found, is_huge, {.seed = 1}).board),
              HasSubstr(" 5000000000 "));
}

struct TooWide {
  static void format(auto& text, Board& board) { text.number(board.rows, {"N", 1, 5'000'000'000}); }
};

TEST(Format, AFieldThatItsVariableCannotHoldIsRefused) {
  EXPECT_EQ(error_of([] { detail::input_of(ByFormat<TooWide, Board>::erased()); }),
            "the format allows more values than its variable can hold: N");
}

}  // namespace
}  // namespace lockstep::test
