// A game in the compact form that cli/page/timeline.js reads.
//
// Cells are those of the Picture. A state is a list of parts, and a part is a list of whole numbers
// or nulls:
//
//   0    for each total, its text
//   1    for each cell, row by row, its paint
//   2    for each cell, its number
//   3    the area that the step is about: row, column, rows, columns
//   4... a figure's slot: identity, row, column, level, facing, resting, body, and then its facts.
//        One that is off the board has no row, and a free slot has no identity.
//
// A step is [sentence, rule, part, field, value, part, field, value, ...]. Whatever is no number,
// such as a sentence, a paint, an identity or a body, is an index into one list of values.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "cli/json/json_value.h"
#include "cli/page/data/picture.h"
#include "fuzz/trace/playback.h"

namespace lockstep::cli {

/// JSON with no "<" in it, so that nothing in it can end its script element. Unlike `dump`, it
/// keeps UTF-8, in which Korean takes half the room.
std::string as_script_text(const Json& data);

/// The list of values that the games of one page share.
class Values {
 public:
  int index_of(const Json& value);

  /// The bytes that they take on the page.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::size_t count() const { return list_.size(); }
  /// Gives up the first so many.
  Json take(std::size_t count) &&;

 private:
  Json list_ = Json::array();
  std::unordered_map<std::string, int> indices_;
  std::size_t bytes_ = 0;
};

/// Packs the steps of one game, in order.
class Packer {
 public:
  Packer(const Picture& picture, Values& values) : picture_(picture), values_(values) {}

  Json pack(const fuzz::Step& step);

 private:
  using Part = std::vector<std::optional<int>>;

  void change(std::size_t part, Part fields, Json& step);
  void change_terrain(const Terrain& terrain, Json& step);
  [[nodiscard]] Part fields_of(const Rectangle& area) const;
  Part fields_of(const Figure& figure);

  const Picture& picture_;
  Values& values_;
  std::vector<Part> state_;
};

}  // namespace lockstep::cli
