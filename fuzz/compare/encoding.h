// What one process of ours tells another is JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "fuzz/compare/compare.h"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& encoded, const std::optional<T>& value) {
    if (value) encoded = *value;
  }
  static void from_json(const json& encoded, std::optional<T>& value) {
    if (!encoded.is_null()) value = encoded.get<T>();
  }
};

namespace lockstep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cell, row, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fact, name, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Figure, name, label, cell, level, facing, resting, facts, body,
                                   is_chain)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Paint, name, symbol, tint, cells)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CellNumber, cell, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rectangle, corner, rows, columns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Panel, name, area)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Terrain, rows, columns, paints, numbers, rows_above, numbering,
                                   panels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Total, name, value, number, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scene, terrain, figures, totals)

namespace fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Disagreement, kind, turn, difference, expected, actual, shortcut,
                                   symptom, report, is_stuck)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Comparison, boards_agreed, boards_played, turns, disagreement)

inline std::string dumped(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace fuzz
}  // namespace lockstep
