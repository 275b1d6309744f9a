#include "fuzz/format/board/domain.h"

#include <algorithm>
#include <vector>

#include <lockstep/message.h>

namespace lockstep::formats {

Domain::Domain(const Value& value, const Scope& scope, int owner)
    : value_(&value), slot_{value.role, {value.field.c_str()}, owner} {
  Field& field = slot_.field;
  if (value.codes.empty()) {
    field.low = scope.value_of(value.range.low);
    field.high = scope.value_of(value.range.high);
  } else if (field.high = std::ssize(value.codes) - 1; value.letters.empty()) {
    slot_.codes = value.codes.data();
    field.allowed = value.allowed.c_str();
  } else {
    slot_.letters = value.letters.c_str();
  }
  if (field.low > field.high) {
    throw Unmet{say("{field} would be from {low} to {high}, which leaves no value",
                    detail::name_of(field.name, owner), field.low, field.high)};
  }
  if ((slot_.is_size() || slot_.is_count()) && (field.low < 0 || field.high > kLongestList))
    slot_.role = detail::Role::value;
  if (slot_.is_count()) slot_.list = &value;
}

Number Domain::value_at(Number index) const {
  return value_->codes.empty() ? index : value_->codes[static_cast<std::size_t>(index)];
}

std::optional<Number> Domain::index_of(Number value) const {
  const std::vector<Number>& codes = value_->codes;
  const Number index = codes.empty() ? value : std::ranges::find(codes, value) - codes.begin();
  return index >= indices().low && index <= indices().high ? std::optional(index) : std::nullopt;
}

std::string Domain::written(Number value) const {
  const bool is_letter = slot_.letters != nullptr && value > ' ' && value <= '~';
  return is_letter ? std::string{'"', static_cast<char>(value), '"'} : std::to_string(value);
}

std::string against_format(const std::string& what, const std::string& text) {
  return say("{what}, but the format says: {rule}", what, text);
}

}  // namespace lockstep::formats
