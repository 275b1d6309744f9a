#pragma once

#include <lockstep/kit.h>

#include "reference/rudolph/engine.h"

namespace lockstep::rudolph {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::rudolph
