// Ranks situations by how well they part the failing boards from the rest.
#pragma once

#include <cstddef>
#include <vector>

#include "check/diagnose/diagnosis.h"

namespace lockstep::check {

/// All situations that go with failure at all, best first, however weak the evidence.
std::vector<Suspect> rank_situations(const AnyGame& game, const Evidence& evidence);

/// Up to three that each account for nearly every failure, each under another rule.
std::vector<Suspect> sole_suspects(const AnyGame& game, const Evidence& evidence);

/// Two or three that account for nearly every failure between them.
std::vector<Suspect> joint_suspects(const AnyGame& game, const Evidence& evidence);

}  // namespace lockstep::check
