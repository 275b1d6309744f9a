#pragma once

#include <lockstep/kit.h>

#include "reference/magic_forest/engine.h"

namespace lockstep::magic_forest {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::magic_forest
