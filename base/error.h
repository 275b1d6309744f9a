#pragma once

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include <lockstep/reader.h>

namespace lockstep {

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

/// Fails with the reason that the last system call left in errno.
template <class... Args>
[[noreturn]] void fail_with_errno(fmt::format_string<Args...> format, Args&&... args) {
  const std::string reason = std::generic_category().message(errno);
  fail("{}: {}", fmt::format(format, std::forward<Args>(args)...), reason);
}

}  // namespace lockstep
