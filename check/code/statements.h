// Groups tokens into statements, for Code's constructor.
#pragma once

#include <deque>

#include "check/code/code.h"

namespace lockstep::check {

/// It uses only the code's tokens.
std::deque<Statement> read_statements(const Code& code, Span all);

}  // namespace lockstep::check
