// Holds a grid of a format file to its clauses and to the conditions on its tiles.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/format/mender.h"
#include "fuzz/format/board/domain.h"

namespace lockstep::formats {

/// A tile that must have a value, since a cell is on it or a clause names it.
struct Pin {
  Cell cell;
  Number value = 0;
  std::string reason;
};

class GridKeeper final : private detail::GridMender {
 public:
  /// The scope's grid must be `tiles`.
  GridKeeper(const Line& line, const Domain& domain, const Scope& scope, std::vector<Pin> pins,
             detail::Tiles& tiles);

  /// What is wrong with the grid, if anything is.
  [[nodiscard]] std::optional<std::string> problem();

  /// Throws Unmet if it cannot be done. A new grid gets any count that a clause allows, and any
  /// other grid the nearest.
  void mend(Random& random, bool is_new);

 private:
  struct Patch {
    Cell first;
    Cell last;
    std::vector<Number> values{};
    const std::string* text = nullptr;
  };

  void add(const Border& border, const std::string& text);
  void add(const Spot& spot, const std::string& text);
  void add(const Quota& quota, const std::string& text);

  [[nodiscard]] Number value_at(Number index) const override { return domain_.value_at(index); }
  [[nodiscard]] std::optional<Number> index_of_value(Number value) const override {
    return domain_.index_of(value);
  }
  void set(std::size_t index, Number value) override;
  bool allows(std::size_t index) override { return broken_condition(index) == nullptr; }
  void spend(std::size_t steps) override { scope_.spend(steps); }

  [[nodiscard]] const Condition* broken_condition(std::size_t index);
  /// The corners at which the most of its values are in place already, and how many that is.
  [[nodiscard]] std::pair<std::vector<Cell>, std::size_t> best_places(const Patch& patch) const;

  void place(const Pin& pin);
  void mend_tiles(Random& random, bool is_new);

  const Line& line_;
  const Domain& domain_;
  Scope scope_;
  std::vector<Pin> pins_;
  std::vector<Patch> patches_;
  std::vector<detail::Quota> quotas_;  // A clause that is for each value gives several.
  std::vector<const std::string*> quota_texts_;
  // For the conditions, which see the tiles as items.
  std::vector<std::size_t> order_;  // The tile of each item.
  std::vector<std::size_t> item_of_tile_;
  std::vector<Number> items_;
};

}  // namespace lockstep::formats
