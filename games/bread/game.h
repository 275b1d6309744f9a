#pragma once

#include <lockstep/kit.h>

#include "reference/bread/engine.h"

namespace lockstep::bread {

using Situations = lockstep::Situations<Board, State, Event>;

/// The reference, with the order of a minute's phases as one more decision for a mistake to change.
class Reorderable : public reference::Engine<ChangedRules> {
 public:
  using Engine::Engine;

  void play_turn();
};

Mistakes mistakes();
Situations situations();

}  // namespace lockstep::bread
