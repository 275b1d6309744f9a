#pragma once

#include <cerrno>
#include <string>
#include <system_error>

#include <lockstep/message.h>
#include <lockstep/reader.h>

namespace lockstep {

/// Throws an Error with the message that `say` would give.
template <class... Values>
[[noreturn]] void fail(Pattern<sizeof...(Values)> pattern, const Values&... values) {
  throw Error(say(pattern, values...));
}

/// Why the last system call failed, in the system's words.
inline std::string last_error() { return std::generic_category().message(errno); }

}  // namespace lockstep
