// What the games' RapidCheck properties share. RC_PARAMS decides their seed and their number of
// cases.
#pragma once

#include <string>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <lockstep/generators.h>

#include "testing/support.h"

namespace lockstep::test {

/// For the distribution of cases that a property prints.
inline std::string length_tag(int turns) {
  return turns < 10     ? "under 10 turns"
         : turns < 100  ? "10 to 99 turns"
         : turns < 1000 ? "100 to 999 turns"
                        : "1000 turns or more";
}

/// What the reference answers.
inline std::string result_of(std::string_view game, const AnyBoard& board) {
  return builtin_game(game).oracle.answer(board);
}

/// Calls `step` with the states before and after every turn of the whole game, in both engines.
template <class State, class Step>
void for_each_turn(const AnyGame& game, const AnyBoard& board, const Step& step) {
  int turns = 0;
  for (const AnyEngine* engine : {&game.rules->reference, &game.rules->optimized}) {
    const auto play = engine->start(board);
    for (turns = 0; !play->over(); ++turns) {
      const State before = *static_cast<const State*>(play->state());
      play->advance();
      step(before, *static_cast<const State*>(play->state()));
    }
  }
  RC_TAG(length_tag(turns));
}

}  // namespace lockstep::test
