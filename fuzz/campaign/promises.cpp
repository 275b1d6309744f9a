#include "fuzz/campaign/promises.h"

#include <memory>
#include <utility>

#include <lockstep/message.h>

namespace lockstep::fuzz {
namespace {

constexpr int kMostVariations = 4;

/// A game with no turns, whose answer says whether the board breaks a promise. So workers, findings
/// and shrinking serve it as they serve any game.
class Ruling final : public AnyPlay {
 public:
  explicit Ruling(bool is_broken) : is_broken_(is_broken) {}

  void advance() override {}
  [[nodiscard]] bool over() const override { return true; }
  [[nodiscard]] std::string answer() const override {
    return is_broken_ ? say("\"a promise is broken\"") : say("\"all promises are kept\"");
  }
  [[nodiscard]] const void* state() override { return nullptr; }
  [[nodiscard]] bool has_state(const void* /*state*/) const override { return true; }
  bool narrate_to(Listener /*listener*/) override { return false; }
  int run_out() override { return 0; }
  [[nodiscard]] bool broke_off() const override { return false; }

 private:
  bool is_broken_;
};

AnyEngine judge_named(const AnyEngine& engine, std::function<bool(const AnyBoard&)> is_broken) {
  return detail::engine_of(engine.name, *engine.types,
                           [is_broken = std::move(is_broken)](const AnyBoard& board) {
                             return std::make_unique<Ruling>(is_broken(board));
                           });
}

AnyGame game_of_rulings(const AnyGame& game, const AnyEngine& engine) {
  Rules rules;
  rules.reference = judge_named(rules_of(game).reference, [&game](const AnyBoard& board) {
    return !game.input.format->promise_broken_by(board).empty();
  });
  rules.optimized = judge_named(engine, [&engine](const AnyBoard& board) {
    return engine.shortcuts.front().solve({&board, 1}).size() == 0;
  });
  rules.scene = [](const AnyBoard& /*board*/, const void* /*state*/) { return Scene(); };
  rules.has_own_scene = false;
  rules.patience = rules_of(game).patience;
  AnyGame rulings;
  rulings.name = game.name;
  rulings.input = without_promises(game.input);
  rulings.rules = std::move(rules);
  return rulings;
}

}  // namespace

void play_promises(const Arena& arena, std::uint64_t count, const Deadline& deadline) {
  const std::uint64_t seed = arena.campaign.seed;
  const AnyGame game = game_of_rulings(arena.game, arena.engine);
  const Rules& rules = rules_of(game);
  // Half are drawn from the format alone, and half lie near a valid board.
  const auto board = [&](const Input& input, std::uint64_t index) {
    if (index % 2 == 0) return numbered_board(input, seed, index);
    AnyBoard near = numbered_board(arena.game.input, seed, index);
    Random random(~seed, index);
    for (int left = random.between(1, kMostVariations); left > 0; --left)
      near = input.vary(near, random);
    return near;
  };
  std::uint64_t played = 0;
  Arena{game, rules, rules.optimized, arena.campaign, arena.report, arena.show_progress}.play(
      listed_boards(arena.campaign, count, board), deadline, played);
  if (arena.report.finding) arena.report.finding->is_about_promise = true;
}

void simplify_ruling(const Arena& arena, const Simplification& plan, Finding& finding) {
  const AnyGame game = game_of_rulings(arena.game, arena.engine);
  simplify(game.input, rules_of(game), rules_of(game).optimized, plan, finding);
  finding.is_about_promise = true;
  finding.answer.reset();
}

}  // namespace lockstep::fuzz
