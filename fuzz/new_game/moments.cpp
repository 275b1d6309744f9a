#include "fuzz/new_game/moments.h"

#include <algorithm>

#include "base/overloaded.h"

namespace lockstep::new_game {
namespace {

constexpr int kLastTurn = 1000;

int height_on(const State& state, Cell cell) {
  return static_cast<int>(std::ranges::count(state.pieces, cell, &Piece::cell));
}

/// Whether a piece with a higher number than `id` lies on the cell, at a level in [low, high).
bool has_one_to_come(const State& state, PieceId id, Cell cell, int low, int high) {
  return std::ranges::any_of(std::span(state.pieces).subspan(id + 1), [&](const Piece& piece) {
    return piece.cell == cell && piece.level >= low && piece.level < high;
  });
}

}  // namespace

Onlooker::Onlooker(const SignBook& book, const Board& board)
    : book_(book), board_(board), sightings_(book.nothing_seen()) {
  look(board);
}

template <class Moment>
void Onlooker::look(const Moment& moment) {
  if (turn_ <= kLastTurn) book_.look(moment, turn_, sightings_);
}

void Onlooker::begin_turn() {
  ++turn_;
  carried_.reset();
  tiles_left_.clear();
}

void Onlooker::see(const Event& event, const State& state) {
  std::visit(Overloaded{
                 [&](const Waited& e) { see_halt(e.piece, Obstacle::none, state); },
                 [&](const Bounced& e) { bounced_off_ = e.obstacle; },
                 [&](const Stayed& e) { see_halt(e.piece, e.obstacle, state); },
                 [&](const Moved& e) { see_trip(e, state); },
                 [&](const Ended& e) {
                   ending_.turn = turn_;
                   ending_.on_last_piece = e.piece + 1 == state.pieces.size();
                   ending_.rider_still_to_come =
                       has_one_to_come(state, e.piece, ending_.last_trip.to, 1, kMaxPieces);
                 },
                 [](const RanOutOfTurns&) {},
             },
             event);
}

void Onlooker::see_halt(PieceId id, Obstacle behind, const State& state) {
  const Piece& piece = state.pieces[id];
  const Halt halt{.acted = behind != Obstacle::none,
                  .ahead = std::exchange(bounced_off_, Obstacle::none),
                  .behind = behind,
                  .riders = height_on(state, piece.cell) - piece.level - 1};
  if (halt.acted) stuck_[id] = true;
  look(halt);
}

void Onlooker::see_trip(const Moved& move, const State& state) {
  const Piece& piece = state.pieces[move.piece];
  const int group = static_cast<int>(move.group.size());
  Trip& trip = ending_.last_trip;
  trip = {.size = board_.size,
          .piece = move.piece,
          .from = move.from,
          .to = piece.cell,
          .direction = piece.direction,
          .bounced_off = std::exchange(bounced_off_, Obstacle::none),
          .left = board_.colour(move.from),
          .reached = board_.colour(piece.cell),
          .riders = group - 1,
          .left_behind = height_on(state, move.from),
          .landed_on = height_on(state, piece.cell) - group,
          .carried_this_turn = carried_[move.piece],
          .was_stuck = stuck_[move.piece],
          .tile_just_left = std::ranges::count(tiles_left_, piece.cell) > 0};
  trip.lands_on_one_to_come = has_one_to_come(state, move.piece, piece.cell, 0, trip.landed_on);
  look(trip);
  stuck_[move.piece] = false;
  for (const PieceId id : move.group) carried_[id] = true;
  tiles_left_.push_back(move.from);
}

Sightings Onlooker::finish() && {
  turn_ = std::min(turn_, kLastTurn);
  look(ending_);
  return std::move(sightings_);
}

}  // namespace lockstep::new_game
