#include "fuzz/shrink/free_values.h"

#include <algorithm>
#include <span>

namespace lockstep::fuzz {

std::string with_free_values_hidden(const Input& input, const AnyBoard& board,
                                    const FailureTest& fails, const Budget& budget) {
  if (!input.alternatives) return "";
  int tries = budget.tries;
  const auto is_free = [&](const detail::Alternatives& alternatives) {
    bool has_failed = false;
    for (const AnyBoard& other : alternatives.boards) {
      if (--tries < 0 || budget.deadline.passed()) return false;
      const std::optional<bool> outcome = fails(other);
      if (outcome == false) return false;
      has_failed |= outcome.has_value();
    }
    return has_failed;
  };
  const std::string text = input.write(board);
  std::string hidden = text;
  for (const detail::Alternatives& value : input.alternatives(board)) {
    if (!is_free(value)) continue;
    const std::span part = std::span(hidden).subspan(value.start, value.end - value.start);
    std::ranges::replace_if(part, [](char c) { return c != ' ' && c != '\n'; }, '_');
  }
  return hidden != text ? hidden : "";
}

}  // namespace lockstep::fuzz
