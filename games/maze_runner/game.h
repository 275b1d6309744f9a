#pragma once

#include <lockstep/kit.h>

#include "reference/maze_runner/engine.h"

namespace lockstep::maze_runner {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::maze_runner
