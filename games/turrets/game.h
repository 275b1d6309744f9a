#pragma once

#include <lockstep/kit.h>

#include "reference/turrets/engine.h"

namespace lockstep::turrets {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::turrets
