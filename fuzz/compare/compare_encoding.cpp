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
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Terrain, rows, columns, paints, numbers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Total, name, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scene, terrain, figures, totals)

namespace fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Disagreement, kind, turn, difference, expected, actual)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Comparison, boards_agreed, turns, disagreement)

std::string encode(const Comparison& comparison) {
  return nlohmann::json(comparison).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Comparison decode(const std::variant<std::string, WorkerFailure>& result, const AnyEngine& engine) {
  if (const auto* encoded = std::get_if<std::string>(&result)) {
    return nlohmann::json::parse(*encoded).get<Comparison>();
  }
  const auto& failure = std::get<WorkerFailure>(result);
  using Kind = Disagreement::Kind;
  const Kind kind = failure.in_reference ? Kind::reference_died
                    : failure.hung       ? Kind::hang
                                         : Kind::crash;
  const std::string name = failure.in_reference ? "reference" : engine.name;
  const std::string difference =
      failure.hung ? say("the {engine} engine hangs", name)
                   : say("the {engine} engine crashes with {cause}", name, failure.cause);
  return {failure.board, 0, Disagreement{kind, failure.turn, difference}};
}

}  // namespace fuzz
}  // namespace lockstep
