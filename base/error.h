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

/// The reason in the system's words. The common ones are translated here, as the system's own
/// translations need a locale.
std::string reason_for(std::error_code error);

/// Why the last system call failed.
inline std::string last_error() { return reason_for({errno, std::generic_category()}); }

}  // namespace lockstep
