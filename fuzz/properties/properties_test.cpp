#include "fuzz/properties/properties.h"

#include <set>

#include <lockstep/games/new_game.h>
#include <lockstep/games/rudolph.h>

#include "fuzz/compare/compare.h"
#include "fuzz/shrink/generators.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

/// Runs a RapidCheck property on the boards of a game.
template <class Property>
bool for_all(const AnyGame& game, const Property& property) {
  return rc::check([&] {
    const AnyBoard board = (*fuzz::boards_of(game)).board;
    RC_LOG() << game.write(board);
    property(board);
  });
}

/// Calls `step` with the states before and after each turn, of both engines.
template <class State, class Step>
bool for_all_turns(const AnyGame& game, const Step& step) {
  return for_all(game, [&](const AnyBoard& board) {
    for (const AnyEngine* engine : {&game.reference, &game.optimized}) {
      const auto play = engine->start(board);
      for (int turn = 0; turn < 40 && !play->over(); ++turn) {
        const State before = *static_cast<const State*>(play->state());
        play->play_turn();
        step(before, *static_cast<const State*>(play->state()));
      }
    }
  });
}

using Properties = EachGame;

TEST_P(Properties, TheEnginesAgree) {
  EXPECT_TRUE(for_all(game(), [](const AnyBoard& board) {
    fuzz::Progress progress;
    RC_ASSERT(!fuzz::compare(game(), game().optimized, {&board, 1}, fuzz::Shortcuts::all, progress)
                   .disagreement);
  }));
}

TEST_P(Properties, BoardsShrinksAndVariationsAreValidAndSurvivePrinting) {
  EXPECT_EQ(fuzz::check_text_and_validity(game(), 1, 150), "");
}

TEST_P(Properties, UniformBoardsAreValid) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    EXPECT_EQ(error_of([&] {
                fuzz::parse_board(game(), game().write(game().generate_uniform(random)), "u");
              }),
              "no error");
  }
}

FOR_EACH_GAME(Properties);

TEST(GameProperties, AnInvalidShrinkIsCaught) {
  AnyGame game = builtin_game("rudolph");
  game.shrinks = [](const AnyBoard& board) {
    auto shrunk = std::any_cast<rudolph::Board>(board);
    shrunk.turns = 0;
    return std::vector<AnyBoard>(1, shrunk);
  };
  EXPECT_THAT(fuzz::check_text_and_validity(game, 1, 5),
              HasSubstr("a board from `shrinks` is invalid"));
}

TEST(GameProperties, BoardsDependOnTheSeedAndTheirNumberAlone) {
  // Recorded once. They must come out the same from every compiler and on every platform.
  std::string text;
  for (const char* name : {"new-game", "rudolph", "snake"}) {
    const AnyGame& game = builtin_game(name);
    for (std::uint64_t i = 0; i < 500; ++i) text += game.write(fuzz::numbered_board(game, 2026, i));
  }
  EXPECT_EQ(fingerprint(text), "dc47b6f8cdb19d00");
}

TEST(GameProperties, NoPieceIsLost) {
  using new_game::State;
  for (const char* name : {"new-game", "new-game-2"}) {
    EXPECT_TRUE(
        for_all_turns<State>(builtin_game(name), [](const State& before, const State& after) {
          std::set<std::tuple<int, int, int>> places;
          for (const auto& piece : after.pieces) {
            places.emplace(piece.cell.row, piece.cell.column, piece.level);
          }
          RC_ASSERT(places.size() == before.pieces.size());
          for (const auto& [row, column, level] : places) {
            RC_ASSERT(level == 0 || places.contains({row, column, level - 1}));
          }
        }));
  }
}

TEST(GameProperties, NoTwoShareACellAndNoScoreFalls) {
  using rudolph::State;
  EXPECT_TRUE(
      for_all_turns<State>(builtin_game("rudolph"), [](const State& before, const State& after) {
        std::set<std::pair<int, int>> cells{{after.rudolph.row, after.rudolph.column}};
        for (std::size_t i = 0; i < after.santas.size(); ++i) {
          const rudolph::Santa& santa = after.santas[i];
          if (!santa.out) RC_ASSERT(cells.emplace(santa.cell.row, santa.cell.column).second);
          RC_ASSERT(santa.score >= before.santas[i].score);
          RC_ASSERT(santa.out || !before.santas[i].out);
        }
      }));
}

/// `directions` has what right, left, up and down become.
new_game::Board moved(const new_game::Board& board, Cell (*place)(Cell, int size),
                      std::array<int, 4> directions) {
  new_game::Board result = board;
  for (int row = 1; row <= board.size; ++row) {
    for (int column = 1; column <= board.size; ++column) {
      result.paint(place({row, column}, board.size), board.colour({row, column}));
    }
  }
  for (new_game::Piece& piece : result.pieces) {
    piece.cell = place(piece.cell, board.size);
    piece.direction = static_cast<new_game::Direction>(
        directions.at(static_cast<std::size_t>(piece.direction) - 1));
  }
  return result;
}

TEST(GameProperties, NewGamesAnswerSurvivesMirroringAndTransposing) {
  for (const char* name : {"new-game", "new-game-2"}) {
    const AnyGame& game = builtin_game(name);
    EXPECT_TRUE(for_all(game, [&](const AnyBoard& any) {
      const auto board = std::any_cast<new_game::Board>(any);
      const std::string answer = fuzz::right_answer(game, any);
      const auto mirror = [](Cell cell, int size) {
        return Cell{cell.row, size + 1 - cell.column};
      };
      const auto transpose = [](Cell cell, int) { return Cell{cell.column, cell.row}; };
      RC_ASSERT(fuzz::right_answer(game, moved(board, mirror, {2, 1, 3, 4})) == answer);
      RC_ASSERT(fuzz::right_answer(game, moved(board, transpose, {4, 3, 2, 1})) == answer);
    }));
  }
}

}  // namespace
}  // namespace lockstep::test
