// The inputs of other puzzles of the genre, each stated with the kit and nothing else.

#include <set>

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

struct Fireballs {
  static constexpr auto kSample = "4 1 1 / 1 1 5 2 7";
  static constexpr auto kBad = "4 2 1 / 1 1 5 2 2 / 1 1 7 1 6";
  static constexpr auto kError = ":3: fireball 2 starts on (1, 1), as fireball 1 does";

  static void format(auto& text, Board& board) {
    text.side(board.rows, {"N", 4, 50}).count(board.things, {"M", 0, board.rows * board.rows});
    text.turns(board.turns, {"K", 1, 1000}).end_line();
    text.lines(board.things, [&](Thing& ball) {
      text.own_cell(ball.cell, "fireball {ball}");
      text.number(ball.numbers[0], {"the mass of fireball {ball}", 1, 1000});
      text.number(ball.numbers[1], {"the speed of fireball {ball}", 1, 1000});
      text.choice(ball.numbers[2], {"the direction of fireball {ball}", 0, 7});
    });
  }
};

struct FishingKing {
  static constexpr auto kSample = "2 3 2 / 1 3 0 4 9 / 2 1 5 1 8";
  static constexpr auto kBad = "2 3 2 / 1 3 0 4 9 / 2 1 5 1 9";
  static constexpr auto kError = ":3: the size of shark 2 is 9, as the size of shark 1 is";

  static void format(auto& text, Board& board) {
    text.rows(board.rows, {"R", 2, 100}).columns(board.columns, {"C", 2, 100});
    text.count(board.things, {"M", 0, board.rows * board.columns}).end_line();
    text.lines(board.things, [&](Thing& shark) {
      text.own_cell(shark.cell, "shark {shark}");
      text.number(shark.numbers[0], {"the speed of shark {shark}", 0, 1000});
      text.choice(shark.numbers[1], {"the direction of shark {shark}", 1, 4});
      text.distinct(shark.numbers[2], {"the size of shark {shark}", 1, 10000});
    });
  }
};

struct Bread {
  static constexpr auto kSample = "2 1 / 1 0 / 0 0 / 2 2";
  static constexpr auto kBad = "2 2 / 1 0 / 0 0 / 2 2 / 1 2";
  static constexpr auto kError = ":3: there are 1 camps";

  static void format(auto& text, Board& board) {
    text.side(board.rows, {"n", 2, 15});
    const int cells = board.rows * board.rows;
    text.count(board.things, {"m", 1, std::min(cells, 30)});
    text.grid(board.tiles, {"a cell in row {row}", 0, 1, "0 (plain) or 1 (camp)"});
    const auto camps = std::ranges::count(board.tiles.values(), 1);
    const auto people = std::ssize(board.things);
    text.require(camps >= people && camps <= cells - people, "there are {camps} camps", camps);
    text.lines(board.things, [&](Thing& store) {
      text.own_cell(store.cell, "store {store}");
      text.require(board.tiles[store.cell] == 0, "store {store} is on a camp", text.item());
    });
  }
};

struct AncientRuins {
  static constexpr auto kSample =
      "1 10 / 1 2 3 4 5 / 2 3 4 5 6 / 3 4 5 6 7 / 4 5 6 7 1 / 5 6 7 1 2 / 1 2 3 4 5 6 7 1 2 3";
  static constexpr auto kBad =
      "1 10 / 1 1 1 4 5 / 2 3 4 5 6 / 3 4 5 6 7 / 4 5 6 7 1 / 5 6 7 1 2 / 1 2 3 4 5 6 7 1 2 3";
  static constexpr auto kError = "a relic lies around (1, 2)";

  static void format(auto& text, Board& board) {
    text.turns(board.turns, {"K", 1, 10}).count(board.things, {"M", 10, 300}).fixed_size(5, 5);
    text.grid(board.tiles, {"a piece in row {row}", 1, 7, "from 1 to 7"});
    text.line(board.things,
              [&](Thing& spare) { text.choice(spare.numbers[0], {"spare {spare}", 1, 7}); });
  }

  static std::string broken_promise(const Board& board) {
    for (int i = 0; i < 25; ++i) {
      const Cell cell{i / 5 + 1, i % 5 + 1};
      const auto joins = [&](Offset way) {
        return board.tiles.contains(cell + way) && board.tiles[cell + way] == board.tiles[cell];
      };
      if (std::ranges::count_if(std::array{kUp, kRight, kDown, kLeft}, joins) >= 2) {
        return say("a relic lies around {cell}", cell);
      }
    }
    return "";
  }
};

struct MagicForest {
  static constexpr auto kSample = "5 6 2 / 2 0 / 5 3";
  static constexpr auto kBad = "5 6 2 / 2 0 / 6 3";
  static constexpr auto kError = ":3: the column of golem 2 is 6; it must be from 2 to 5";

  static void format(auto& text, Board& board) {
    text.rows(board.rows, {"R", 5, 70}).columns(board.columns, {"C", 5, 70});
    text.turns(board.things, {"K", 1, 1000}).end_line();
    text.lines(board.things, [&](Thing& golem) {
      text.choice(golem.numbers[0], {"the column of golem {golem}", 2, board.columns - 1});
      text.choice(golem.numbers[1], {"the door of golem {golem}", 0, 3});
    });
  }
};

struct MazeRunner {
  static constexpr auto kSample = "4 2 1 / 0 9 0 0 / W / W / W / 1 1 / 1 1 / 4 4";
  static constexpr auto kBad = "4 2 1 / 0 9 0 0 / W / W / W / 1 1 / 4 4 / 4 4";
  static constexpr auto kError = ":8: the exit is not free";

  static void format(auto& text, Board& board) {
    text.side(board.rows, {"N", 4, 10})
        .count(board.things, {"M", 1, 10})
        .turns(board.turns, {"K", 1, 100});
    text.grid(board.tiles, {"a wall in row {row}", 0, 9});
    text.lines(board.things, [&](Thing& runner) {
      text.cell(runner.cell, "runner {runner}");
      text.require(board.tiles[runner.cell] == 0, "runner {runner} is in a wall", text.item());
    });
    text.cell(board.exit, "the exit");
    text.require(board.tiles[board.exit] == 0 &&
                     std::ranges::count(board.things, board.exit, &Thing::cell) == 0,
                 "the exit is not free");
  }
};

struct RoyalKnights {
  static constexpr auto kSample = "3 2 1 / 0 1 2 / 0 0 0 / 0 0 0 / 1 1 2 2 5 / 3 1 1 3 1 / 2 0";
  static constexpr auto kBad = "3 2 1 / 0 1 2 / 0 0 0 / 0 0 0 / 1 1 2 2 5 / 2 2 1 2 1 / 2 0";
  static constexpr auto kError = ":6: knight 2 starts on (2, 2), as knight 1 does";

  static void format(auto& text, Board& board) {
    text.side(board.rows, {"L", 3, 40})
        .count(board.things, {"N", 1, 30})
        .turns(board.orders, {"Q", 1, 100});
    text.grid(board.tiles, {"a cell in row {row}", 0, 2, "0 (floor), 1 (trap) or 2 (wall)"});
    text.lines(board.things, [&](Thing& knight) {
      auto& [height, width, health] = knight.numbers;
      text.cell(knight.cell, "knight {knight}");
      text.number(height, {"the height of knight {knight}", 1, board.rows + 1 - knight.cell.row});
      text.number(width, {"the width of knight {knight}", 1, board.rows + 1 - knight.cell.column});
      text.number(health, {"the health of knight {knight}", 1, 100});
      for (int i = 0; i < height * width; ++i) {
        const Cell cell = knight.cell + Offset{i / width, i % width};
        text.occupy(cell, "knight {knight}")
            .require(board.tiles[cell] != 2, "{cell} is a wall", cell);
      }
    });
    text.lines(board.orders, [&](Thing& order) {
      text.id(order.numbers[0], board.things, "the knight of order {order}");
      text.choice(order.numbers[1], {"the direction of order {order}", 0, 3});
    });
  }
};

struct Turrets {
  static constexpr auto kSample = "4 4 1 / 0 5000 0 1 / W / W / W";
  static constexpr auto kBad = "4 4 1 / 0 5000 0 0 / W / W / W";
  static constexpr auto kError = "two turrets must stand";

  static void format(auto& text, Board& board) {
    text.rows(board.rows, {"N", 4, 10})
        .columns(board.columns, {"M", 4, 10})
        .turns(board.turns, {"K", 1, 1000});
    text.grid(board.tiles, {"a power in row {row}", 0, 5000});
    text.require(std::ranges::count(board.tiles.values(), 0) + 2 <= board.rows * board.columns,
                 "two turrets must stand");
  }
};

/// No puzzle: its boards start with letters, as a title does.
struct Signpost {
  static constexpr auto kSample = "AB. / ..A / 2 2";
  static constexpr auto kBad = "Test 1 / AB. / .CA / 2 2";
  static constexpr auto kError =
      ":3: a sign in row 2 is \"C\"; it must be one of ., A, B (line 1, \"Test 1\"";

  static void format(auto& text, Board& board) {
    text.fixed_size(2, 3)
        .grid(board.tiles, Letters{"a sign in row {row}", ".AB"})
        .cell(board.exit, "the exit");
  }
};

template <class G>
class Genre : public testing::Test {
 protected:
  Genre() {
    game.use_format(Boards::erased());
    game.read = [](Reader& reader, AnyBoard& into) { into = Boards::read(reader); };
    game.equal = [](const AnyBoard& a, const AnyBoard& b) {
      return std::any_cast<Board>(a) == std::any_cast<Board>(b);
    };
  }

  using Boards = ByFormat<G, Board>;
  AnyGame game;
};

using Formats = testing::Types<Fireballs, FishingKing, Bread, AncientRuins, MagicForest, MazeRunner,
                               RoyalKnights, Turrets, Signpost>;
TYPED_TEST_SUITE(Genre, Formats, );

TYPED_TEST(Genre, ABoardIsReadAndWrittenAsTheJudgeHasIt) {
  const std::string text = lines(TypeParam::kSample);
  EXPECT_EQ(this->game.write(fuzz::parse_board(this->game, text, "board")), text);
  EXPECT_THAT(error_of([&] { fuzz::parse_board(this->game, lines(TypeParam::kBad), "board"); }),
              HasSubstr(TypeParam::kError));
}

TYPED_TEST(Genre, BoardsShrinksAndVariationsAreValid) {
  EXPECT_EQ(fuzz::check_text_and_validity(this->game, 1, 30), "");
}

TYPED_TEST(Genre, TheGeneratorReachesEveryLimit) {
  std::set<std::string> missed;
  for (const Label& situation : this->game.situations) missed.insert(situation.name);
  Random random(1);
  for (int i = 0; i < 2000 && !missed.empty(); ++i) {
    const FirstTurns turns = this->game.survey(this->game.generate(random, kFullSize));
    for (std::size_t k = 0; k < turns.size(); ++k) {
      if (turns[k] != kNever) missed.erase(this->game.situations[k].name);
    }
  }
  EXPECT_THAT(missed, IsEmpty());
}

using Knights = Genre<RoyalKnights>;

TEST_F(Knights, AnOrderFollowsItsKnightWhenAnotherIsErased) {
  const AnyBoard board = fuzz::parse_board(
      game, lines("3 3 1 / 0 0 0 / 0 0 0 / 0 0 0 / 1 1 1 1 1 / 2 2 1 1 1 / 3 3 1 1 1 / 2 0"),
      "board");
  std::vector<std::string> shrinks;
  for (const AnyBoard& shrunk : game.shrinks(board)) shrinks.push_back(game.write(shrunk));
  EXPECT_THAT(shrinks, testing::Contains(
                           lines("3 2 1 / 0 0 0 / 0 0 0 / 0 0 0 / 2 2 1 1 1 / 3 3 1 1 1 / 1 0")));
}

using Golems = Genre<MagicForest>;

TEST_F(Golems, AGameStopsAfterATurnByLosingTheRestOfItsList) {
  const AnyBoard board = fuzz::parse_board(game, lines(MagicForest::kSample), "board");
  EXPECT_EQ(game.write(game.stop_after(board, 1)), lines("5 6 1 / 2 0"));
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

using Conditions = Genre<Ledges>;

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
