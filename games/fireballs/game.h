#pragma once

#include <lockstep/kit.h>

#include "reference/fireballs/engine.h"

namespace lockstep::fireballs {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::fireballs
