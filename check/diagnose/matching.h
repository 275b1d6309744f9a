#pragma once

#include <vector>

#include "check/diagnose/diagnosis.h"

namespace lockstep::check {

/// The mistakes, or else the pairs of them, that give the program's answer on every board of the
/// evidence, after boards were sought to refute each and to tell them apart. Empty if too few
/// boards fail.
std::vector<Match> find_matches(const Input& input, const Rules& rules, const DiagnosisPlan& plan,
                                Evidence& evidence, Random& random);

}  // namespace lockstep::check
