// A game's boards as a RapidCheck generator, for properties of your own:
//
//   RC_GTEST_PROP(MyGame, EndsInTime, ()) {
//     const Board board = *lockstep::boards<MyGame>();
//     RC_ASSERT(turns_played(board) <= board.turns);
//   }
//
// Boards grow with RapidCheck's size, shrink by the game's own shrinks, and are shown as their
// text. RapidCheck is not thread-safe: use these on one thread.
#pragma once

#include <algorithm>
#include <any>
#include <ostream>
#include <string_view>
#include <utility>
#include <vector>

#include <rapidcheck.h>

#include <lockstep/games/all.h>
#include <lockstep/program.h>

namespace lockstep {

/// A Board, which RapidCheck can print.
template <class Board>
struct Drawn : Board {
  const detail::Input* drawn_from = nullptr;

  friend void showValue(const Drawn& drawn, std::ostream& out) {
    out << drawn.drawn_from->write(static_cast<const Board&>(drawn));
  }
};

namespace detail {

/// A bare std::any would swallow RapidCheck's own types in overload resolution.
struct AnyDrawn {
  AnyBoard board;
  const Input* input = nullptr;

  friend void showValue(const AnyDrawn& drawn, std::ostream& out) {
    out << drawn.input->write(drawn.board);
  }
};

inline rc::Shrinkable<AnyDrawn> shrink_tree(const Input& input, const AnyBoard& root) {
  return rc::shrinkable::shrinkRecur(AnyDrawn{root, &input}, [&input](const AnyDrawn& parent) {
    std::vector<AnyDrawn> children;
    for (AnyBoard& board : input.shrinks(parent.board))
      children.push_back({std::move(board), &input});
    return rc::seq::fromContainer(std::move(children));
  });
}

/// RapidCheck draws one seed for a board, which is far faster than drawing each of its numbers.
inline rc::Gen<AnyDrawn> any_boards(const Input& input) {
  return [&input](const rc::Random& source, int size) {
    Random random(rc::Random(source).next());
    return shrink_tree(input, input.generate(random, std::min(size, kFullSize)));
  };
}

template <class Board>
rc::Gen<Drawn<Board>> typed_boards(const Input& input) {
  return rc::gen::map(any_boards(input), [](const AnyDrawn& drawn) {
    return Drawn<Board>{typed<Board>(drawn.board), drawn.input};
  });
}

}  // namespace detail

/// The boards of a game of your own.
template <class G>
rc::Gen<Drawn<detail::BoardOf<G>>> boards() {
  static const AnyGame kGame = any_game<G>();
  return detail::typed_boards<detail::BoardOf<G>>(kGame.input);
}

/// Of a built-in game, whose Board is in <lockstep/games/...>: `boards<rudolph::Board>("rudolph")`.
template <class Board>
rc::Gen<Drawn<Board>> boards(std::string_view game) {
  return detail::typed_boards<Board>(detail::find_game(builtin_games(), game).input);
}

}  // namespace lockstep
