// Options on their way back into words, for a command that lockstep prints or starts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace lockstep::cli {

struct CommandLine {
  std::vector<std::string> words;

  void flag(const char* name, bool is_given) {
    if (is_given) words.emplace_back(name);
  }
  template <class T>
  void value(const char* name, const T& given) {
    words.insert(words.end(), {name, fmt::format("{}", given)});
  }
  template <class T>
  void value(const char* name, const std::optional<T>& given) {
    if (given) value(name, *given);
  }
};

}  // namespace lockstep::cli
