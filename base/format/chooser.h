// Where the values of a new board, or of a new item in a list, come from.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "base/format/inventory.h"
#include "base/format/palette.h"

namespace lockstep::detail {

/// Every value is drawn evenly from its range. The limits are never empty.
class Chooser {
 public:
  explicit Chooser(Random& random) : random_(random) {}
  virtual ~Chooser() = default;

  virtual Number number(const NumberSlot& slot);
  virtual Cell cell(Area area);
  virtual void fill(std::vector<Number>& tiles, Area area, const NumberSlot& slot);

  /// With no regard to any plan, for when the planned cells will not do.
  Cell any_cell(Area area);

  Random& random() { return random_; }

 private:
  Random& random_;
};

/// The values of one board. It leans toward the limits, and first settles on a plan for the board:
/// which fields stay tiny, which tiles are common, and whether the figures crowd together. Evenly
/// drawn boards are all much alike, and their figures seldom meet.
class SkewedChooser final : public Chooser {
 public:
  /// `size` scales the limits: see kFullSize.
  SkewedChooser(Random& random, int size) : Chooser(random), size_(size) {}

  Number number(const NumberSlot& slot) override;
  Cell cell(Area area) override;
  void fill(std::vector<Number>& tiles, Area area, const NumberSlot& slot) override;

 private:
  using Decisions = std::vector<std::pair<const char*, bool>>;

  struct Region {
    Cell corner;
    Area area;
  };

  /// For a size, a count or a number of turns. Even the smallest boards may go up to 4.
  [[nodiscard]] Number greatest_extent(const Field& field) const;
  /// Decided once for each field of the board.
  bool decide(Decisions& made, const Field& field, int percent);
  bool is_chosen(const Field& field, int percent) { return decide(chosen_, field, percent); }
  /// The slot's limits, or on most boards its usual ones.
  Field limits_of(const NumberSlot& slot);
  Number quantity(const Field& field);
  const Palette& palette_of(const Field& field);
  Cell first_cell(Area area);
  Area room_for(int cells, int slack, Area area);
  Cell cell_in(const Region& region);
  Cell outer_cell(Area area);

  int size_;
  Decisions chosen_;
  Decisions usual_;
  std::map<const char*, Palette> palettes_;
  int longest_list_ = 0;
  bool has_layout_ = false;
  std::optional<Region> region_;  // With none, cells lean toward the edges.
};

}  // namespace lockstep::detail
