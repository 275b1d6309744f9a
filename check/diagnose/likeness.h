// Known mistakes that account for some of a program's answers, when none accounts for all.
#pragma once

#include <vector>

#include "check/diagnose/diagnosis.h"

namespace lockstep::check {

/// Up to three. Each makes many more answers match, and spoils hardly any that matched without it.
Match find_likenesses(const Rules& rules, const DiagnosisPlan& plan, const Samples& samples);

/// For each of these mistakes, how it does beside the others.
std::vector<Likeness> weigh_likenesses(const Rules& rules, const Match& match,
                                       const Samples& samples);

bool answers_like(const Sample& sample, const fuzz::Outcome& outcome);

}  // namespace lockstep::check
