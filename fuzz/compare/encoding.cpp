#include "fuzz/compare/encoding.h"

namespace lockstep::fuzz {

std::string encode(const Comparison& comparison) { return dumped(comparison); }

Comparison decode(const Message& message, const AnyEngine& engine) {
  if (const auto* encoded = std::get_if<std::string>(&message)) {
    return nlohmann::json::parse(*encoded).get<Comparison>();
  }
  const auto& failure = std::get<WorkerFailure>(message);
  if (failure.activity == Activity::harness) throw Error(describe(failure, engine.name));
  using enum Disagreement::Kind;
  const bool is_stuck = failure.kind != WorkerFailure::Kind::crash;
  const auto kind = failure.activity != Activity::engine ? game_died : is_stuck ? hang : crash;
  return {failure.board, failure.boards_played, 0,
          Disagreement{.kind = kind,
                       .turn = failure.turn,
                       .difference = describe(failure, engine.name),
                       .symptom = failure.report.symptom,
                       .report = failure.report.text,
                       .is_stuck = is_stuck}};
}

}  // namespace lockstep::fuzz
