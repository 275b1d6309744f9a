// A small board for each fault of a program that has several.
#pragma once

#include "check/diagnose/diagnosis.h"

namespace lockstep::check {

/// Fills in the `example` of each likeness and situation, where one is found.
void find_examples(const Input& input, const Rules& rules, Evidence& evidence,
                   Diagnosis& diagnosis);

}  // namespace lockstep::check
