// Changes the tiles of a grid until its clauses hold. It serves format files and the formats of
// games alike, so the generator builds what the clauses ask for, and a shrink keeps it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <lockstep/clauses.h>
#include <lockstep/detail/pass.h>

namespace lockstep::detail {

/// How many tiles may have one of some values, or none of them.
struct Quota {
  Number least = 0;
  Number most = 0;
  std::vector<Field> values{};
  bool is_negated = false;

  [[nodiscard]] bool covers(Number tile) const;
};

/// As it is, it lets any tile have any value of the range.
class GridMender {
 public:
  GridMender(Tiles& tiles, const Field& indices) : tiles_(tiles), indices_(indices) {}
  virtual ~GridMender() = default;

  /// No later change touches this tile.
  void fix(Cell cell, Number value);
  /// With `may_overshoot`, as for a new grid, a count that is out of its limits becomes any that
  /// they allow, and otherwise the nearest.
  void meet(std::span<const Quota> quotas, Random& random, bool may_overshoot);

 protected:
  // A tile's values go by indices, which for a range are the values themselves.
  [[nodiscard]] virtual Number value_at(Number index) const { return index; }
  [[nodiscard]] virtual std::optional<Number> index_of_value(Number value) const;
  virtual void set(std::size_t place, Number value) { tile(place) = value; }
  /// Whether the tile may keep the value that it has just been given.
  virtual bool allows(std::size_t /*place*/) { return true; }
  virtual void spend(std::size_t /*steps*/) {}

  [[nodiscard]] Tiles& tiles() const { return tiles_; }
  [[nodiscard]] Number& tile(std::size_t place) const { return tiles_.values[place]; }
  [[nodiscard]] bool is_fixed(std::size_t place) const { return is_fixed_[place]; }
  [[nodiscard]] std::vector<std::size_t> places_of(const Quota& quota, bool are_covered = true);

 private:
  [[nodiscard]] Number any_amount(const Quota& quota, Number found, Random& random) const;
  /// Gives the tile a value that the quota covers, or one that it does not. False if none fits.
  bool turn(std::size_t place, const Quota& quota, bool is_covered, Random& random);

  Tiles& tiles_;
  Field indices_;
  std::vector<bool> is_fixed_ = std::vector<bool>(tiles_.values.size());
};

/// For the clauses of a game's format. Those that contradict each other stay broken.
void mend(Tiles& tiles, const NumberSlot& slot, std::span<const Clause> clauses, Random& random,
          bool is_new);

}  // namespace lockstep::detail
