// Known mistakes in Rudolph's Rebellion.
#pragma once

#include <vector>

#include <lockstep/game.h>

#include "fuzz/decision.h"
#include "reference/rudolph.h"

namespace lockstep::rudolph {

/// The reference's rules, each open to replacement.
struct Decisions {
  using Right = reference::Rules;

  fuzz::Decision<&Right::last_turn> last_turn = Right::last_turn;
  fuzz::Decision<&Right::stops_early> stops_early = Right::stops_early;
  fuzz::Decision<&Right::distance> distance = Right::distance;
  fuzz::Decision<&Right::can_be_target> can_be_target = Right::can_be_target;
  fuzz::Decision<&Right::wins_tie> wins_tie = Right::wins_tie;
  fuzz::Decision<&Right::rudolph_steps> rudolph_steps = Right::rudolph_steps;
  fuzz::Decision<&Right::move_order> move_order = Right::move_order;
  fuzz::Decision<&Right::santa_steps> santa_steps = Right::santa_steps;
  fuzz::Decision<&Right::is_free> is_free = Right::is_free;
  fuzz::Decision<&Right::distance_to_beat> distance_to_beat = Right::distance_to_beat;
  fuzz::Decision<&Right::points> points = Right::points;
  fuzz::Decision<&Right::stun> stun = Right::stun;
  fuzz::Decision<&Right::fly> fly = Right::fly;
  fuzz::Decision<&Right::push> push = Right::push;
  fuzz::Decision<&Right::is_off> is_off = Right::is_off;
  fuzz::Decision<&Right::put_out> put_out = Right::put_out;
  fuzz::Decision<&Right::earns_point> earns_point = Right::earns_point;
  fuzz::Decision<&Right::output_order> output_order = Right::output_order;
};

using Mutants = std::vector<Mutant<Decisions>>;

/// About who moves where, and about the game as a whole.
Mutants movement_mutants();
/// About collisions and what follows from them.
Mutants collision_mutants();

}  // namespace lockstep::rudolph
