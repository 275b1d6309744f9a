// The situations that a format gives: a quantity is at its lower limit, or at its upper one.
#pragma once

#include <string_view>
#include <vector>

#include <lockstep/label.h>

#include "base/format/inventory.h"

namespace lockstep::detail {

class LimitSituations {
 public:
  /// Makes the situations of the fields that this inventory has.
  explicit LimitSituations(const Inventory& specimen);

  /// Their descriptions are in the language that is spoken now.
  [[nodiscard]] std::vector<Label> labels() const;
  [[nodiscard]] FirstTurns survey(const Inventory& inventory) const;

 private:
  struct Limit {
    std::string name;
    std::string rule;
    std::string_view field;
    Number Field::* end;
  };

  void add(const Field& field, const std::optional<LimitNames>& names);

  std::vector<Limit> limits_;
};

}  // namespace lockstep::detail
