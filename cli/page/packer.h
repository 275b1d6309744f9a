// A recording in the compact form that cli/page/timeline.js reads.
//
// Cells are those of the Picture. A state is a list of parts, and a part is a list of whole numbers
// or nulls:
//
//   0    for each total, its text
//   1    for each cell, row by row, its paint
//   2    for each cell, its number
//   3... a figure's slot: identity, row, column, level, facing, resting, body, and then its facts.
//        One that is off the board has no row, and a free slot has no identity.
//
// A step is [sentence, rule, part, field, value, part, field, value, ...]. Whatever is no number,
// such as a sentence, a paint, an identity or a body, is an index into one list of values.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "cli/json/json_value.h"
#include "cli/page/picture.h"

namespace lockstep::cli {

class Packer {
 public:
  explicit Packer(const Picture& picture) : picture_(picture) {}

  Json pack(const fuzz::Recording& recording);

  /// Of all the recordings packed.
  [[nodiscard]] const Json& values() const { return values_; }

 private:
  using Part = std::vector<std::optional<int>>;

  Json pack(const fuzz::Step& step);
  void change(std::size_t part, Part fields, Json& step);
  void change_terrain(const Terrain& terrain, Json& step);
  Part fields_of(const Figure& figure);
  int index_of(const Json& value);

  const Picture& picture_;
  std::vector<Part> state_;
  Json values_ = Json::array();
  std::unordered_map<std::string, int> indices_;
};

}  // namespace lockstep::cli
