#include "bench/arguments.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace lockstep::bench {

Arguments::Arguments(std::span<const std::string> words,
                     std::initializer_list<std::string_view> options) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::string option = word->substr(0, word->find('='));
    if (std::ranges::count(options, option) == 0) {
      rest_.push_back(*word);
      continue;
    }
    std::string& value = values_[option] = "";
    if (option != *word) {
      value = word->substr(option.size() + 1);
    } else if (word + 1 != words.end()) {
      value = *++word;
    }
    if (value.empty()) fail("{option} needs a value; see --help", option);
  }
}

std::optional<std::string> Arguments::value_of(std::string_view option) const {
  const auto found = values_.find(option);
  return found != values_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<double> Arguments::max_slowdown() const {
  std::optional<std::string> given = value_of("--max-slowdown");
  if (!given) return std::nullopt;
  if (given->ends_with('%')) given->pop_back();
  const std::optional<double> percent = number_in<double>(*given);
  if (!percent || !(*percent >= 0 && *percent < 100))
    fail("--max-slowdown is '{value}'; it must be a percentage from 0 to 99", *given);
  return *percent / 100;
}

}  // namespace lockstep::bench
