#pragma once

#include <lockstep/kit.h>

#include "reference/fishing_king/engine.h"

namespace lockstep::fishing_king {

using Situations = lockstep::Situations<Board, State, Event>;

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::fishing_king
