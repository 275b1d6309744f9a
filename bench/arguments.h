// The words of a benchmark program's command line.
#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep::bench {

class Arguments {
 public:
  /// Takes out these options, each with its value after a space or an '='. The last one counts.
  Arguments(std::span<const std::string> words, std::initializer_list<std::string_view> options);

  [[nodiscard]] std::optional<std::string> value_of(std::string_view option) const;
  /// The value of --max-slowdown as a fraction, so 0.1 for 10%.
  [[nodiscard]] std::optional<double> max_slowdown() const;

  /// Takes out a word, and returns whether it was there.
  bool take(std::string_view word) { return std::erase(rest_, word) > 0; }
  [[nodiscard]] const std::vector<std::string>& rest() const { return rest_; }

 private:
  std::map<std::string, std::string, std::less<>> values_;
  std::vector<std::string> rest_;
};

}  // namespace lockstep::bench
