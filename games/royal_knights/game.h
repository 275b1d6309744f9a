#pragma once

#include <lockstep/kit.h>

#include "reference/royal_knights/engine.h"

namespace lockstep::royal_knights {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::royal_knights
