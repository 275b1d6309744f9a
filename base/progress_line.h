// One line on standard error that says how far a job is. It appears only on a terminal.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/interrupt.h"

namespace lockstep {

bool is_terminal(int descriptor);

class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Replaces the line, unless that is very new.
  void show(std::string_view message);
  /// The same, with a bar.
  void show(std::string_view message, std::size_t done, std::size_t all);
  /// Call it before anything else is printed.
  void clear();

 private:
  bool has_terminal_;
  bool is_shown_ = false;
  Stopwatch since_shown_;
};

}  // namespace lockstep
