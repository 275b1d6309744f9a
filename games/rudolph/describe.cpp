#include "games/rudolph/describe.h"

#include <array>
#include <string>

#include <fmt/core.h>

#include "base/overloaded.h"
#include "base/text.h"

namespace lockstep::rudolph {
namespace {

const char* word_for(Offset step) {
  constexpr std::array<const char*, 9> kWords{
      "up-left", "up", "up-right", "left", "nowhere", "right", "down-left", "down", "down-right"};
  const int index = (step.down + 1) * 3 + step.right + 1;
  return kWords.at(static_cast<std::size_t>(index));
}

std::string place(const Board& board, Cell cell) {
  return board.contains(cell) ? "to " + to_string(cell) : "off the board";
}

/// A sentence about one Santa.
Narration about(SantaId santa, const char* kind, const char* rule, std::string_view predicate) {
  return {kind, rule, fmt::format("Santa {} {}", santa + 1, predicate)};
}

}  // namespace

Terrain terrain(const Board& board) { return {board.size, board.size}; }

std::vector<Figure> figures(const State& state) {
  std::vector<Figure> figures{{"Rudolph", "R", state.rudolph}};
  for (const Santa& santa : state.santas) {
    const std::string number = std::to_string(figures.size());
    const int stun = santa.out ? 0 : santa.stun;
    figures.push_back({.name = "Santa " + number,
                       .label = number,
                       .cell = santa.out ? std::nullopt : std::optional(santa.cell),
                       .resting = stun > 0,
                       .facts = {{"score", santa.score}, {"stun", stun}}});
  }
  return figures;
}

Narration narrate(const Board& board, const Event& event, const State& state) {
  const Overloaded cases{
      [&](const Charged& e) -> Narration {
        return {"charged", rule::kTarget,
                fmt::format("Rudolph picks Santa {} and steps {} to {}", e.target + 1,
                            word_for(e.step), to_string(state.rudolph))};
      },
      [&](const Stepped& e) {
        return about(
            e.santa, "stepped", rule::kSantaStep,
            fmt::format("steps {} to {}", word_for(e.step), to_string(state.santas[e.santa].cell)));
      },
      [&](const Stayed& e) {
        return about(e.santa, "stayed", rule::kSantaStep, "finds no step to take, and stays");
      },
      [&](const Slept& e) { return about(e.santa, "slept", rule::kStun, "is stunned, and stays"); },
      [&](const Collided& e) {
        return about(
            e.santa, "collided", rule::kCollisionScore,
            fmt::format("{} Rudolph{} gains {}{}", e.by_rudolph ? "is hit by" : "runs into",
                        state.santas[e.santa].stun > 0 ? "," : " and", e.points,
                        state.santas[e.santa].stun > 0 ? " and is stunned" : ""));
      },
      [&](const Flew& e) {
        return about(e.santa, "flew", rule::kKnockBack, "flies " + place(board, e.to));
      },
      [&](const Pushed& e) {
        return about(e.santa, "pushed", rule::kChain, "is pushed " + place(board, e.to));
      },
      [&](const PutOut& e) {
        return about(e.santa, "put-out", rule::kOut,
                     fmt::format("is out with a score of {}", state.santas[e.santa].score));
      },
      [&](const Rewarded& e) -> Narration {
        return {"rewarded", rule::kSurvival,
                fmt::format("{} {} a point for the turn",
                            counted(static_cast<std::uint64_t>(e.santas), "Santa"),
                            e.santas == 1 ? "gains" : "gain")};
      },
      [&](const Ended& e) -> Narration {
        if (e.early) return {"ended", rule::kEarlyStop, "the game stops early"};
        return {"ended", rule::kTurnLimit, "that was the last turn"};
      },
  };
  return std::visit(cases, event);
}

}  // namespace lockstep::rudolph
