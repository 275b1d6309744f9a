// A departure in the user's own terms.
#pragma once

#include "check/watch/location.h"
#include "check/watch/writes.h"

namespace lockstep::check {

WrongTurn wrong_turn_of(const Watched& board, std::span<const Binding> bindings,
                        const Departure& departure, const Slip& slip);

/// The variables that are bound, up to the departure or else to the end.
std::vector<WatchedVariable> watched_variables(const Watched& board,
                                               std::span<const Binding> bindings,
                                               const std::optional<Departure>& departure);

/// The names of the variables that are bound, each once.
std::vector<std::string> variables_of(std::span<const Binding> bindings);

}  // namespace lockstep::check
