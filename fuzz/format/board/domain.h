// The values that one number of a board may have.
#pragma once

#include <optional>
#include <string>

#include "fuzz/format/language/syntax.h"

namespace lockstep::formats {

/// The passes take a size or a count for an int, and give a count a list of that length.
inline constexpr Number kLongestList = Number{1} << 21;

/// A pass sees a range as it is, and a set as the range of its indices. Both are called indices.
class Domain {
 public:
  /// Throws Unmet if the range is empty.
  Domain(const Value& value, const Scope& scope, int owner);

  [[nodiscard]] const detail::NumberSlot& slot() const { return slot_; }
  [[nodiscard]] const Field& indices() const { return slot_.field; }
  [[nodiscard]] Number value_at(Number index) const;
  /// Nothing if the domain lacks the value.
  [[nodiscard]] std::optional<Number> index_of(Number value) const;
  /// A value as a format would write it.
  [[nodiscard]] std::string written(Number value) const;

 private:
  const Value* value_;
  detail::NumberSlot slot_;
};

/// The words for a value that breaks the clause or condition that has this text.
std::string against_format(const std::string& what, const std::string& text);

}  // namespace lockstep::formats
