// A game's generator and shrinks in RapidCheck's terms, for the properties and the shrinking search
// alike. RapidCheck is not thread-safe: use these on one thread.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <rapidcheck.h>

#include "fuzz/game/game.h"

namespace lockstep::fuzz {

/// A bare std::any would swallow RapidCheck's own types in overload resolution.
struct Drawn {
  AnyBoard board;
};

inline rc::Shrinkable<Drawn> shrink_tree(const AnyGame& game, const AnyBoard& root) {
  return rc::shrinkable::shrinkRecur(Drawn{root}, [&game](const Drawn& parent) {
    std::vector<Drawn> children;
    for (AnyBoard& board : game.shrinks(parent.board)) children.push_back({std::move(board)});
    return rc::seq::fromContainer(std::move(children));
  });
}

/// RapidCheck draws one seed for a board, which is far faster than drawing each of its numbers.
inline rc::Gen<Drawn> boards_of(const AnyGame& game) {
  return [&game](const rc::Random& source, int size) {
    Random random(rc::Random(source).next());
    return shrink_tree(game, game.generate(random, std::min(size, kFullSize)));
  };
}

}  // namespace lockstep::fuzz
