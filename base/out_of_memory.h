// What a person is told when the memory runs out, for which C++ has only "std::bad_alloc".
#pragma once

#include <exception>
#include <string>

namespace lockstep {

/// The exception's own message, unless it is for a lack of memory.
std::string message_of(const std::exception& error);

/// A JSON value takes memory to be destroyed, so a lack of it may end in std::terminate, past every
/// catch. From now on that too is explained, in the language now spoken, and the exit status is 2.
void explain_fatal_lack_of_memory();

}  // namespace lockstep
