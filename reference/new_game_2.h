// New Game 2 is New Game with one rule changed.
#pragma once

#include "reference/new_game.h"

namespace lockstep::new_game::reference {

struct SequelRules : Rules {
  // who-acts: every piece, wherever it is in its stack.
  static bool acts(const Table& /*table*/, PieceId /*id*/) { return true; }
};

}  // namespace lockstep::new_game::reference
