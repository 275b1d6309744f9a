#pragma once

#include <lockstep/kit.h>

#include "reference/ancient_ruins/engine.h"

namespace lockstep::ancient_ruins {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::ancient_ruins
