#include <nlohmann/json.hpp>

#include <lockstep/message.h>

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
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Terrain, rows, columns, paints, numbers, rows_above)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Total, name, value, number)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scene, terrain, figures, totals)

namespace fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Disagreement, kind, turn, difference, expected, actual)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Comparison, boards_agreed, boards_played, turns, disagreement)

std::string encode(const Comparison& comparison) {
  return nlohmann::json(comparison).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Comparison decode(const Message& message, const AnyEngine& engine) {
  if (const auto* encoded = std::get_if<std::string>(&message)) {
    return nlohmann::json::parse(*encoded).get<Comparison>();
  }
  const auto& failure = std::get<WorkerFailure>(message);
  if (failure.activity == Activity::harness) throw Error(describe(failure, engine.name));
  using enum Disagreement::Kind;
  const auto kind = failure.activity != Activity::engine ? game_died : failure.hung ? hang : crash;
  return {failure.board, failure.boards_played, 0,
          Disagreement{kind, failure.turn, describe(failure, engine.name)}};
}

}  // namespace fuzz
}  // namespace lockstep
