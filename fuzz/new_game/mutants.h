// Known mistakes in New Game and New Game 2.
#pragma once

#include <vector>

#include <lockstep/game.h>

#include "fuzz/decision.h"
#include "reference/new_game.h"

namespace lockstep::new_game {

/// The reference's rules, each open to replacement.
struct Decisions {
  using Right = reference::Rules;

  fuzz::Decision<&Right::last_turn> last_turn = Right::last_turn;
  fuzz::Decision<&Right::comes_up> comes_up = Right::comes_up;
  fuzz::Decision<&Right::acts> acts = Right::acts;
  fuzz::Decision<&Right::step> step = Right::step;
  fuzz::Decision<&Right::is_blocked> is_blocked = Right::is_blocked;
  fuzz::Decision<&Right::turn_around> turn_around = Right::turn_around;
  fuzz::Decision<&Right::lift> lift = Right::lift;
  fuzz::Decision<&Right::land> land = Right::land;
  fuzz::Decision<&Right::reverses> reverses = Right::reverses;
  fuzz::Decision<&Right::reverse> reverse = Right::reverse;
  fuzz::Decision<&Right::ends> ends = Right::ends;
  fuzz::Decision<&Right::answer> answer = Right::answer;
};

using Mutants = std::vector<Mutant<Decisions>>;

/// The mistakes that both games can show, and then the game's own.
Mutants mutants_with(const Mutants& own);

}  // namespace lockstep::new_game
