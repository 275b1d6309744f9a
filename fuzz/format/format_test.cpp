// Formats that are shaped like no built-in game's.

#include <lockstep/kit.h>

#include "fuzz/properties/properties.h"
#include "fuzz/text/board_reader.h"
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
  Formatted() {
    game.use_format(Boards::erased());
    game.read = [](Reader& reader, AnyBoard& into) { into = Boards::read(reader); };
    game.equal = [](const AnyBoard& a, const AnyBoard& b) {
      return std::any_cast<Board>(a) == std::any_cast<Board>(b);
    };
  }

  using Boards = ByFormat<G, Board>;
  AnyGame game;
};

using Letterboard = Formatted<Signpost>;

TEST_F(Letterboard, IsReadAndWrittenAsAJudgeWouldHaveIt) {
  const std::string text = lines("AB. / ..A / 2 2");
  EXPECT_EQ(game.write(fuzz::parse_board(game, text, "board")), text);
  EXPECT_THAT(
      error_of([&] { fuzz::parse_board(game, lines("Test 1 / AB. / .CA / 2 2"), "board"); }),
      HasSubstr(":3: a sign in row 2 is \"C\"; it must be one of ., A, B (line 1, \"Test 1\""));
}

TEST_F(Letterboard, HasValidShrinksAndVariations) {
  EXPECT_EQ(fuzz::check_text_and_validity(game, 1, 30), "");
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
  EXPECT_EQ(fuzz::check_text_and_validity(game, 1, 100), "");
}

TEST_F(Conditions, HideNoFieldFromTheLimits) {
  EXPECT_EQ(game.situations.at(fuzz::find_situation(game, "max-weight-of-thing")).rule, "limits");
  EXPECT_EQ(game.situations.at(fuzz::find_situation(game, "min-a")).description,
            "A is at its lower limit");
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

}  // namespace
}  // namespace lockstep::test
