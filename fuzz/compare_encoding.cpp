#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "fuzz/compare.h"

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
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Figure, name, label, cell, level, facing, resting, facts)

namespace fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Disagreement, kind, turn, difference, expected, actual)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Comparison, boards_agreed, turns, disagreement)

std::string encode(const Comparison& comparison) {
  return nlohmann::json(comparison).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Comparison decode(const std::variant<std::string, Death>& result, const AnyEngine& engine) {
  if (const auto* encoded = std::get_if<std::string>(&result)) {
    return nlohmann::json::parse(*encoded).get<Comparison>();
  }
  const auto& death = std::get<Death>(result);
  using Kind = Disagreement::Kind;
  const Kind kind = death.in_reference ? Kind::reference_died
                    : death.hung       ? Kind::hang
                                       : Kind::crash;
  const std::string difference =
      fmt::format("the {} engine {}", death.in_reference ? "reference" : engine.name,
                  death.hung ? "hangs" : "crashes with " + death.cause);
  return {death.board, 0, Disagreement{kind, death.turn, difference}};
}

}  // namespace fuzz
}  // namespace lockstep
