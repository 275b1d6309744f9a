// The situations that a format gives: a quantity is at its lower limit, or at its upper one.
#pragma once

#include <string_view>
#include <vector>

#include <lockstep/label.h>

#include "fuzz/format/record.h"

namespace lockstep::fuzz {

class LimitSituations {
 public:
  /// Of the fields that this record has.
  explicit LimitSituations(const Record& specimen);

  /// In the language that is spoken now.
  [[nodiscard]] std::vector<Label> labels() const;
  [[nodiscard]] FirstTurns survey(const Record& record) const;

 private:
  struct Limit {
    std::string name;
    std::string rule;
    std::string_view field;
    int Field::* end;
  };

  void add(const Field& field, const std::optional<detail::LimitNames>& names);

  std::vector<Limit> limits_;
};

}  // namespace lockstep::fuzz
