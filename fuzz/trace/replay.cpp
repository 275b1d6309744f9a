#include "fuzz/trace/replay.h"

#include <algorithm>
#include <utility>

#include <lockstep/message.h>

#include "base/interrupt.h"

namespace lockstep::fuzz {
namespace {

std::unique_ptr<detail::AnyPlay> play_until(const Playthrough& game, int turn) {
  std::unique_ptr<detail::AnyPlay> play = game.engine.start(game.board);
  for (int played = 0; played < turn; ++played) play->advance();
  return play;
}

Narration whole_turn(int turn) { return {"turn", "", say("turn {turn} is played", turn)}; }

}  // namespace

Playthrough playthrough_of(const Rules& rules, const AnyEngine& engine, const AnyBoard& board) {
  Outcome outcome = play_out(engine, board);
  const bool has_events = engine.start(board)->narrate_to([](const Narration&, const void*) {});
  return {&rules, engine, board, has_events, outcome.turns, std::move(outcome.answer)};
}

Scene Playthrough::scene_after(int turn) const { return Replay(*this, turn).scene(); }

std::vector<Narration> Playthrough::moves_in(int turn) const {
  return turn < 1 ? std::vector<Narration>() : Replay(*this, turn - 1).tell_turn();
}

Narration Playthrough::move_at(int turn, std::size_t index) const {
  const std::vector<Narration> moves = moves_in(turn);
  return index < moves.size() ? moves[index] : whole_turn(turn);
}

Replay::Replay(const Playthrough& game, int turn, std::size_t most_work)
    : game_(game),
      turn_(std::clamp(turn, 0, game.turn_count)),
      most_work_(most_work),
      play_(play_until(game, turn_)),
      scene_(scene_now()),
      playback_(scene_) {}

Scene Replay::scene_of(const void* state) {
  Scene scene = game_.rules->scene(game_.board, state);
  std::size_t cells = scene.terrain.numbers.size();
  for (const Paint& paint : scene.terrain.paints) cells += paint.cells.size();
  work_ += scene.figures.size() + cells / 8;
  return scene;
}

Scene Replay::scene_now() {
  return game_.last_seen && turn_ == game_.turn_count ? *game_.last_seen : scene_of(play_->state());
}

Turn Replay::advance(std::size_t first_drawn) {
  if (turn_ == game_.turn_count) return {};
  Turn turn;
  const auto listen = [&](const Narration& narration, const void* state) {
    if (turn.size() < first_drawn || is_spent() || interruption() != 0) {
      turn.push_back({narration});
      return;
    }
    // A change follows on the event before it, so the first that is drawn needs the whole scene.
    std::optional<SceneChange> change =
        turn.size() > first_drawn ? play_->scene_change() : std::nullopt;
    turn.push_back(change ? playback_.step_by(std::move(*change), narration)
                          : playback_.step_to(scene_of(state), narration));
    playback_.apply(turn.back());
  };
  if (game_.has_events) play_->narrate_to(listen);
  play_->advance();
  ++turn_;

  scene_ = scene_now();
  Step rest = playback_.step_to(scene_, whole_turn(turn_));
  if (!turn.empty() && rest.changes_as(Step())) return turn;
  if (game_.last_seen) rest.narration.sentence = say("its variables after turn {turn}", turn_);
  playback_.apply(turn.emplace_back(std::move(rest)));
  return turn;
}

Turn Replay::draw_turn() { return advance(0); }

std::size_t Replay::count_next_events() {
  if (!game_.has_events || turn_ == game_.turn_count) return 0;
  if (scout_ == nullptr || scouted_turn_ != turn_) scout_ = play_until(game_, turn_);
  std::size_t events = 0;
  scout_->narrate_to([&](const Narration&, const void*) { ++events; });
  scout_->advance();
  scouted_turn_ = turn_ + 1;
  return events;
}

std::vector<Narration> Replay::tell_turn() {
  // Only the scene of the last event tells whether the turn has one more step after it.
  std::vector<Narration> moves;
  for (Step& step : advance(std::max<std::size_t>(count_next_events(), 1) - 1))
    moves.push_back(std::move(step.narration));
  return moves;
}

}  // namespace lockstep::fuzz
