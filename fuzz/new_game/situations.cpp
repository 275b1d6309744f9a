#include "fuzz/new_game/situations.h"

#include <algorithm>

#include "base/concatenate.h"

namespace lockstep::new_game {
namespace {

using fuzz::Signs;

bool has_tile(const Board& board, Colour colour) {
  return std::ranges::any_of(board.tiles,
                             [&](const auto& row) { return std::ranges::count(row, colour) > 0; });
}

bool starts_on(const Board& board, Colour colour) {
  return std::ranges::any_of(
      board.pieces, [&](const Piece& piece) { return board.colour(piece.cell) == colour; });
}

bool off_edge(const Trip& trip, Direction now_facing) {
  return trip.bounced_off == Obstacle::edge && trip.direction == now_facing;
}

// The tables read better with a situation on two lines than with each field on its own.
// clang-format off
Signs<Board> boards() {
  return {
    {"smallest-board", rule::kLimits, "the board is 4 by 4",
     [](auto& b) { return b.size == kMinSize; }},
    {"largest-board", rule::kLimits, "the board is 12 by 12",
     [](auto& b) { return b.size == kMaxSize; }},
    {"ten-pieces", rule::kLimits, "there are 10 pieces",
     [](auto& b) { return b.pieces.size() == kMaxPieces; }},
    {"more-pieces-than-rows", rule::kLimits, "K is greater than N",
     [](auto& b) { return std::ssize(b.pieces) > b.size; }},
    {"red-tile", rule::kRed, "there is a red tile",
     [](auto& b) { return has_tile(b, Colour::red); }},
    {"blue-tile", rule::kBounce, "there is a blue tile",
     [](auto& b) { return has_tile(b, Colour::blue); }},
    {"starts-on-blue", rule::kBounce, "a piece starts on blue",
     [](auto& b) { return starts_on(b, Colour::blue); }},
    {"starts-on-red", rule::kRed, "a piece starts on red",
     [](auto& b) { return starts_on(b, Colour::red); }},
  };
}

Signs<Halt> halts() {
  return {
    {"blocked-both-ways", rule::kBounce, "a piece is blocked on both sides",
     [](auto& h) { return h.acted; }},
    {"blocked-by-two-blues", rule::kBounce, "a piece has blue ahead and blue behind",
     [](auto& h) { return h.ahead == Obstacle::blue && h.behind == Obstacle::blue; }},
    {"blocked-by-edge-then-blue", rule::kBounce, "a piece turns at the edge and then faces blue",
     [](auto& h) { return h.ahead == Obstacle::edge && h.behind == Obstacle::blue; }},
    {"blocked-by-blue-then-edge", rule::kBounce, "a piece turns at blue and then faces the edge",
     [](auto& h) { return h.ahead == Obstacle::blue && h.behind == Obstacle::edge; }},
    {"blocked-with-riders", rule::kBounce, "a piece with riders is blocked on both sides",
     [](auto& h) { return h.acted && h.riders > 0; }},
  };
}

Signs<Trip> steps() {
  return {
    {"moves-sideways", rule::kStep, "a piece moves left or right",
     [](auto& t) { return t.direction <= Direction::left; }},
    {"moves-up-or-down", rule::kStep, "a piece moves up or down",
     [](auto& t) { return t.direction >= Direction::up; }},
    {"top-left-corner", rule::kStep, "a piece moves into the top left corner",
     [](auto& t) { return t.to == Cell{1, 1}; }},
    {"top-right-corner", rule::kStep, "a piece moves into the top right corner",
     [](auto& t) { return t.to == Cell{1, t.size}; }},
    {"bottom-left-corner", rule::kStep, "a piece moves into the bottom left corner",
     [](auto& t) { return t.to == Cell{t.size, 1}; }},
    {"bottom-right-corner", rule::kStep, "a piece moves into the bottom right corner",
     [](auto& t) { return t.to == Cell{t.size, t.size}; }},
    {"twelfth-row-or-column", rule::kLimits, "a piece reaches row 12 or column 12",
     [](auto& t) { return std::max(t.to.row, t.to.column) == kMaxSize; }},
    {"piece-10-moves", rule::kLimits, "piece 10 moves",
     [](auto& t) { return t.piece + 1 == kMaxPieces; }},
    {"lands-on-one-to-come", rule::kTurnOrder, "a piece lands on one that is still to come up",
     [](auto& t) { return t.lands_on_one_to_come; }},
    {"follows-closely", rule::kTurnOrder, "a piece enters a tile that another left in that turn",
     [](auto& t) { return t.tile_just_left; }},
  };
}

Signs<Trip> bounces() {
  return {
    {"bounce-off-edge", rule::kBounce, "a piece turns around at the edge and moves",
     [](auto& t) { return t.bounced_off == Obstacle::edge; }},
    {"bounce-off-top", rule::kBounce, "a piece bounces off the top edge",
     [](auto& t) { return off_edge(t, Direction::down); }},
    {"bounce-off-bottom", rule::kBounce, "a piece bounces off the bottom edge",
     [](auto& t) { return off_edge(t, Direction::up); }},
    {"bounce-off-left", rule::kBounce, "a piece bounces off the left edge",
     [](auto& t) { return off_edge(t, Direction::right); }},
    {"bounce-off-right", rule::kBounce, "a piece bounces off the right edge",
     [](auto& t) { return off_edge(t, Direction::left); }},
    {"bounce-off-blue", rule::kBounce, "a piece turns around before blue and moves",
     [](auto& t) { return t.bounced_off == Obstacle::blue; }},
    {"bounce-with-riders", rule::kBounce, "a piece with riders turns around and moves",
     [](auto& t) { return t.bounced() && t.riders > 0; }},
    {"bounce-onto-piece", rule::kBounce, "a bounce lands on another piece",
     [](auto& t) { return t.bounced() && t.landed_on > 0; }},
    {"leaves-blue", rule::kBounce, "a piece moves off the blue tile that it started on",
     [](auto& t) { return t.left == Colour::blue; }},
  };
}

Signs<Trip> stacks() {
  return {
    {"lands-on-piece", rule::kStacking, "a piece lands on another",
     [](auto& t) { return t.landed_on > 0; }},
    {"lands-on-stack", rule::kStacking, "a piece lands on a stack of two or three",
     [](auto& t) { return t.landed_on > 1; }},
    {"carries-riders", rule::kStacking, "a piece carries riders",
     [](auto& t) { return t.riders > 0; }},
    {"carries-two", rule::kStacking, "a piece carries two riders",
     [](auto& t) { return t.riders == 2; }},
    {"group-lands-on-piece", rule::kStacking, "a piece with riders lands on another",
     [](auto& t) { return t.riders > 0 && t.landed_on > 0; }},
    {"three-high", rule::kGameEnd, "a stack is exactly 3 high",
     [](auto& t) { return t.height() == 3; }},
  };
}

Signs<Trip> red_tiles() {
  return {
    {"red-alone", rule::kRed, "a piece with no riders lands on red",
     [](auto& t) { return t.reached == Colour::red && t.riders == 0; }},
    {"red-reverses", rule::kRed, "a piece with riders lands on red",
     [](auto& t) { return t.reversed(); }},
    {"red-reverses-three", rule::kRed, "a group of three lands on red",
     [](auto& t) { return t.reversed() && t.riders == 2; }},
    {"red-is-occupied", rule::kRed, "a piece lands on a red tile that is occupied",
     [](auto& t) { return t.reached == Colour::red && t.landed_on > 0; }},
    {"red-reverses-onto-piece", rule::kRed, "a piece with riders lands on an occupied red tile",
     [](auto& t) { return t.reversed() && t.landed_on > 0; }},
    {"red-to-red", rule::kRed, "a piece with riders moves from red to red",
     [](auto& t) { return t.reversed() && t.left == Colour::red; }},
    {"red-to-white", rule::kRed, "a piece with riders moves from red to white",
     [](auto& t) { return t.riders > 0 && t.left == Colour::red && !t.reversed(); }},
    {"white-keeps-order", rule::kRed, "a piece with riders lands on white, and keeps their order",
     [](auto& t) { return t.riders > 0 && !t.reversed(); }},
    {"bounce-onto-red", rule::kRed, "a bounce lands on red",
     [](auto& t) { return t.bounced() && t.reached == Colour::red; }},
    {"bounce-onto-red-with-riders", rule::kRed, "a piece with riders bounces onto red",
     [](auto& t) { return t.bounced() && t.reversed(); }},
  };
}

Signs<Ending> endings() {
  return {
    {"ends", rule::kGameEnd, "the game ends",
     [](auto& e) { return e.in_time(); }},
    {"ends-four-high", rule::kGameEnd, "the game ends with a stack of exactly 4",
     [](auto& e) { return e.in_time() && e.last_trip.height() == 4; }},
    {"ends-over-four-high", rule::kGameEnd, "a stack jumps to 5 or 6",
     [](auto& e) { return e.in_time() && e.last_trip.height() > 4; }},
    {"ends-six-high", rule::kGameEnd, "a stack jumps to 6",
     [](auto& e) { return e.in_time() && e.last_trip.height() == 6; }},
    {"ends-on-red", rule::kGameEnd, "the game ends on a red tile",
     [](auto& e) { return e.in_time() && e.last_trip.reached == Colour::red; }},
    {"ends-by-bounce", rule::kGameEnd, "a bounce ends the game",
     [](auto& e) { return e.in_time() && e.last_trip.bounced(); }},
    {"ends-mid-turn", rule::kGameEnd, "the game ends before the last piece has come up",
     [](auto& e) { return e.in_time() && !e.on_last_piece; }},
    {"ends-on-last-piece", rule::kGameEnd, "the last piece's move ends the game",
     [](auto& e) { return e.in_time() && e.on_last_piece; }},
    {"ends-in-turn-1", rule::kGameEnd, "the game ends in turn 1",
     [](auto& e) { return e.turn == 1; }},
    {"never-ends", rule::kTurnLimit, "the game has not ended after turn 1000",
     [](auto& e) { return !e.in_time(); }},
    {"ends-after-turn-100", rule::kTurnLimit, "the game ends, but only after turn 100",
     [](auto& e) { return e.in_time() && e.turn > 100; }},
    {"ends-in-turn-999", rule::kTurnLimit, "the game ends in turn 999",
     [](auto& e) { return e.turn == 999; }},
    {"ends-in-turn-1000", rule::kTurnLimit, "the game ends in turn 1000",
     [](auto& e) { return e.turn == 1000; }},
    {"ends-in-turn-1000-mid-turn", rule::kTurnLimit, "turn 1000 ends the game before its last move",
     [](auto& e) { return e.turn == 1000 && !e.on_last_piece; }},
    {"ends-in-turn-1000-on-last-piece", rule::kTurnLimit, "the last move of turn 1000 ends the game",
     [](auto& e) { return e.turn == 1000 && e.on_last_piece; }},
    {"ends-in-turn-1001", rule::kTurnLimit, "the game would end in turn 1001",
     [](auto& e) { return e.turn == 1001; }},
  };
}
// clang-format on

}  // namespace

SignBook signs_with(const Signs<Halt>& own_halts, const Signs<Trip>& own_trips,
                    const Signs<Ending>& own_endings) {
  return SignBook(boards(), concatenate({halts(), own_halts}),
                  concatenate({steps(), bounces(), stacks(), red_tiles(), own_trips}),
                  concatenate({endings(), own_endings}));
}

}  // namespace lockstep::new_game
