// What it costs a format to make valid boards, and which of its conditions are to blame.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace lockstep::detail {

/// How often each condition has failed. A condition is known by its message, without the numbers.
class Causes {
 public:
  struct Cause {
    std::string example;
    std::uint64_t times = 0;
  };

  void note(const std::string& problem) {
    std::string condition = problem;
    std::erase_if(condition, [](char c) { return (c >= '0' && c <= '9') || c == '-'; });
    ++causes_.try_emplace(condition, Cause{problem}).first->second.times;
    ++total_;
  }

  [[nodiscard]] std::uint64_t total() const { return total_; }
  [[nodiscard]] Cause commonest() const {
    Cause most;
    for (const auto& [condition, cause] : causes_) {
      if (cause.times > most.times) most = cause;
    }
    return most;
  }

 private:
  std::map<std::string, Cause> causes_;
  std::uint64_t total_ = 0;
};

struct Rejections {
  void note_draw(const std::optional<std::string>& problem) {
    ++draws;
    if (problem) of_boards.note(*problem);
  }

  std::uint64_t draws = 0;
  Causes of_boards;
  Causes of_items;  ///< Those that were dropped from a list, or ended it.
};

/// Where it is set, this thread's formats count in it, also those that a game's own `generate`
/// calls.
inline constinit thread_local Rejections* rejections = nullptr;

}  // namespace lockstep::detail
