#pragma once

#include <lockstep/kit.h>

#include "reference/bread/engine.h"

namespace lockstep::bread {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::bread
