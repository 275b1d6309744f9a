// The subtle things that a game of New Game or New Game 2 can contain.

#include <algorithm>

#include "games/new_game/game.h"

namespace lockstep::new_game {
namespace {

template <class E>
using After = Situations::After<E>;

bool has_tile(const Board& board, Colour colour) {
  return std::ranges::any_of(board.tiles,
                             [&](const auto& row) { return std::ranges::count(row, colour) > 0; });
}

bool starts_on(const Board& board, Colour colour) {
  return std::ranges::any_of(
      board.pieces, [&](const Piece& piece) { return board.colour(piece.cell) == colour; });
}

int height_on(const State& state, Cell cell) {
  return static_cast<int>(std::ranges::count(state.pieces, cell, &Piece::cell));
}

/// Whether a piece with a higher number shares this one's tile, at a level in [low, high).
bool has_one_to_come(const State& state, PieceId id, int low, int high) {
  return std::ranges::any_of(std::span(state.pieces).subspan(id + 1), [&](const Piece& piece) {
    return piece.cell == state.pieces[id].cell && piece.level >= low && piece.level < high;
  });
}

bool is_between(const Stayed& stayed, Obstacle ahead, Obstacle behind) {
  return stayed.move.bounced_off == ahead && stayed.obstacle == behind;
}

/// A piece has moved, with its riders.
struct Step : After<Moved> {
  PieceId piece = event.move.piece;
  Cell to = event.move.to;
  Direction direction = state.pieces[piece].direction;
  Obstacle bounced_off = event.move.bounced_off;
  bool bounced = bounced_off != Obstacle::none;
  Colour left = board.colour(event.move.from);
  Colour reached = board.colour(to);
  int riders = static_cast<int>(event.group.count()) - 1;
  bool reversed = reached == Colour::red && riders > 0;
  int height = height_on(state, to);
  int landed_on = height - 1 - riders;
  int left_behind = height_on(state, event.move.from);

  [[nodiscard]] bool was_carried_in_this_turn() const {
    return count<Moved>(0, [&](const Moved& earlier) { return earlier.group[piece]; }) > 0;
  }
};

bool off_edge(const Step& step, Direction now_facing) {
  return step.bounced_off == Obstacle::edge && step.direction == now_facing;
}

struct Ending : After<Ended> {
  Move last_move = std::get<Moved>(past.back().event).move;
  int height = height_on(state, last_move.to);
  bool on_last_piece = event.piece + 1 == state.pieces.size();
};

template <reference::WhoActs kWho>
bool would_end_in_turn_1001(const After<RanOutOfTurns>& now) {
  Board later = now.board;
  later.pieces = now.state.pieces;
  reference::Engine<kWho> engine(later);
  engine.play_turn();
  return engine.over();
}

// The tables read better with a situation on two lines than with each field on its own.
// clang-format off
void add_boards_and_halts(Situations& all) {
  all.on_board({
    {"more-pieces-than-rows", "limits", "K is greater than N",
     [](auto& b) { return std::ssize(b.pieces) > b.size; }},
    {"red-tile", "red", "there is a red tile",
     [](auto& b) { return has_tile(b, Colour::red); }},
    {"blue-tile", "bounce", "there is a blue tile",
     [](auto& b) { return has_tile(b, Colour::blue); }},
    {"starts-on-blue", "bounce", "a piece starts on blue",
     [](auto& b) { return starts_on(b, Colour::blue); }},
    {"starts-on-red", "red", "a piece starts on red",
     [](auto& b) { return starts_on(b, Colour::red); }},
  });
  all.on<Stayed>({
    {"blocked-by-two-blues", "bounce", "a piece has blue ahead and blue behind",
     [](auto& s) { return is_between(s.event, Obstacle::blue, Obstacle::blue); }},
    {"blocked-by-edge-then-blue", "bounce", "a piece turns at the edge and then faces blue",
     [](auto& s) { return is_between(s.event, Obstacle::edge, Obstacle::blue); }},
    {"blocked-by-blue-then-edge", "bounce", "a piece turns at blue and then faces the edge",
     [](auto& s) { return is_between(s.event, Obstacle::blue, Obstacle::edge); }},
    {"blocked-with-riders", "bounce", "a piece with riders is blocked on both sides",
     [](auto& s) {
       return height_on(s.state, s.event.move.from) > s.state.pieces[s.event.move.piece].level + 1;
     }},
  });
}

void add_steps(Situations& all) {
  all.on<Moved, Step>({
    {"moves-sideways", "step", "a piece moves left or right",
     [](auto& t) { return t.direction <= Direction::left; }},
    {"moves-up-or-down", "step", "a piece moves up or down",
     [](auto& t) { return t.direction >= Direction::up; }},
    {"top-left-corner", "step", "a piece moves into the top left corner",
     [](auto& t) { return t.to == Cell{1, 1}; }},
    {"top-right-corner", "step", "a piece moves into the top right corner",
     [](auto& t) { return t.to == Cell{1, t.board.size}; }},
    {"bottom-left-corner", "step", "a piece moves into the bottom left corner",
     [](auto& t) { return t.to == Cell{t.board.size, 1}; }},
    {"bottom-right-corner", "step", "a piece moves into the bottom right corner",
     [](auto& t) { return t.to == Cell{t.board.size, t.board.size}; }},
    {"twelfth-row-or-column", "limits", "a piece reaches row 12 or column 12",
     [](auto& t) { return std::max(t.to.row, t.to.column) == kMaxSize; }},
    {"piece-10-moves", "limits", "piece 10 moves",
     [](auto& t) { return t.piece + 1 == kMaxPieces; }},
    {"lands-on-one-to-come", "turn-order", "a piece lands on one that is still to come up",
     [](auto& t) { return has_one_to_come(t.state, t.piece, 0, t.landed_on); }},
    {"follows-closely", "turn-order", "a piece enters a tile that another left in that turn",
     [](const Step& t) {
       return t.count<Moved>(0, [&](auto& e) { return e.move.from == t.to; }) > 0;
     }},
    {"bounce-off-edge", "bounce", "a piece turns around at the edge and moves",
     [](auto& t) { return t.bounced_off == Obstacle::edge; }},
    {"bounce-off-top", "bounce", "a piece bounces off the top edge",
     [](auto& t) { return off_edge(t, Direction::down); }},
    {"bounce-off-bottom", "bounce", "a piece bounces off the bottom edge",
     [](auto& t) { return off_edge(t, Direction::up); }},
    {"bounce-off-left", "bounce", "a piece bounces off the left edge",
     [](auto& t) { return off_edge(t, Direction::right); }},
    {"bounce-off-right", "bounce", "a piece bounces off the right edge",
     [](auto& t) { return off_edge(t, Direction::left); }},
    {"bounce-off-blue", "bounce", "a piece turns around before blue and moves",
     [](auto& t) { return t.bounced_off == Obstacle::blue; }},
    {"bounce-with-riders", "bounce", "a piece with riders turns around and moves",
     [](auto& t) { return t.bounced && t.riders > 0; }},
    {"bounce-onto-piece", "bounce", "a bounce lands on another piece",
     [](auto& t) { return t.bounced && t.landed_on > 0; }},
    {"leaves-blue", "bounce", "a piece moves off the blue tile that it started on",
     [](auto& t) { return t.left == Colour::blue; }},
    {"lands-on-piece", "stacking", "a piece lands on another",
     [](auto& t) { return t.landed_on > 0; }},
    {"lands-on-stack", "stacking", "a piece lands on a stack of two or three",
     [](auto& t) { return t.landed_on > 1; }},
    {"carries-riders", "stacking", "a piece carries riders",
     [](auto& t) { return t.riders > 0; }},
    {"carries-two", "stacking", "a piece carries two riders",
     [](auto& t) { return t.riders == 2; }},
    {"group-lands-on-piece", "stacking", "a piece with riders lands on another",
     [](auto& t) { return t.riders > 0 && t.landed_on > 0; }},
    {"three-high", "game-end", "a stack is exactly 3 high",
     [](auto& t) { return t.height == 3; }},
    {"red-alone", "red", "a piece with no riders lands on red",
     [](auto& t) { return t.reached == Colour::red && t.riders == 0; }},
    {"red-reverses", "red", "a piece with riders lands on red",
     [](auto& t) { return t.reversed; }},
    {"red-reverses-three", "red", "a group of three lands on red",
     [](auto& t) { return t.reversed && t.riders == 2; }},
    {"red-is-occupied", "red", "a piece lands on a red tile that is occupied",
     [](auto& t) { return t.reached == Colour::red && t.landed_on > 0; }},
    {"red-reverses-onto-piece", "red", "a piece with riders lands on an occupied red tile",
     [](auto& t) { return t.reversed && t.landed_on > 0; }},
    {"red-to-red", "red", "a piece with riders moves from red to red",
     [](auto& t) { return t.reversed && t.left == Colour::red; }},
    {"red-to-white", "red", "a piece with riders moves from red to white",
     [](auto& t) { return t.riders > 0 && t.left == Colour::red && !t.reversed; }},
    {"white-keeps-order", "red", "a piece with riders lands on white, and keeps their order",
     [](auto& t) { return t.riders > 0 && !t.reversed; }},
    {"bounce-onto-red", "red", "a bounce lands on red",
     [](auto& t) { return t.bounced && t.reached == Colour::red; }},
    {"bounce-onto-red-with-riders", "red", "a piece with riders bounces onto red",
     [](auto& t) { return t.bounced && t.reversed; }},
  });
}

void add_endings(Situations& all, reference::WhoActs who) {
  all.on<Ended, Ending>({
    {"ends-four-high", "game-end", "the game ends with a stack of exactly 4",
     [](auto& e) { return e.height == 4; }},
    {"ends-over-four-high", "game-end", "a stack jumps to 5 or 6",
     [](auto& e) { return e.height > 4; }},
    {"ends-six-high", "game-end", "a stack jumps to 6",
     [](auto& e) { return e.height == 6; }},
    {"ends-on-red", "game-end", "the game ends on a red tile",
     [](auto& e) { return e.board.colour(e.last_move.to) == Colour::red; }},
    {"ends-by-bounce", "game-end", "a bounce ends the game",
     [](auto& e) { return e.last_move.bounced_off != Obstacle::none; }},
    {"ends-mid-turn", "game-end", "the game ends before the last piece has come up",
     [](auto& e) { return !e.on_last_piece; }},
    {"ends-on-last-piece", "game-end", "the last piece's move ends the game",
     [](auto& e) { return e.on_last_piece; }},
    {"ends-in-turn-1", "game-end", "the game ends in turn 1",
     [](auto& e) { return e.turn == 1; }},
    {"ends-after-turn-100", "turn-limit", "the game ends, but only after turn 100",
     [](auto& e) { return e.turn > 100; }},
    {"ends-in-turn-999", "turn-limit", "the game ends in turn 999",
     [](auto& e) { return e.turn == 999; }},
    {"ends-in-turn-1000", "turn-limit", "the game ends in turn 1000",
     [](auto& e) { return e.turn == 1000; }},
    {"ends-in-turn-1000-mid-turn", "turn-limit", "turn 1000 ends the game before its last move",
     [](auto& e) { return e.turn == 1000 && !e.on_last_piece; }},
    {"ends-in-turn-1000-on-last-piece", "turn-limit", "the last move of turn 1000 ends the game",
     [](auto& e) { return e.turn == 1000 && e.on_last_piece; }},
  });
  all.on<RanOutOfTurns>({
    {"ends-in-turn-1001", "turn-limit", "the game would end in turn 1001",
     who == reference::WhoActs::bottom ? would_end_in_turn_1001<reference::WhoActs::bottom>
                                    : would_end_in_turn_1001<reference::WhoActs::everyone>},
  });
}

void add_first_games_own(Situations& all) {
  all.on<Waited>({
    {"rider-waits", "who-acts", "a piece comes up while it is not at the bottom",
     [](auto&) { return true; }},
  });
  all.on<Moved, Step>({
    {"new-bottom-acts-at-once", "who-acts",
     "red puts a piece at the bottom, and it moves in that same turn",
     [](auto& t) { return t.was_carried_in_this_turn(); }},
  });
}

void add_second_games_own(Situations& all) {
  all.on<Moved, Step>({
    {"rider-acts", "who-acts", "a piece that is not at the bottom moves",
     [](auto& t) { return t.left_behind > 0; }},
    {"acts-after-being-carried", "who-acts", "a piece is carried and then moves in one turn",
     [](auto& t) { return t.was_carried_in_this_turn(); }},
    {"stack-splits-in-the-middle", "stacking", "the middle piece of three moves off",
     [](auto& t) { return t.left_behind > 0 && t.riders > 0; }},
    {"leaves-two-behind", "stacking", "the top piece of three moves off",
     [](auto& t) { return t.left_behind == 2; }},
    {"upper-part-onto-red", "red", "the upper two of three pieces move onto red",
     [](auto& t) { return t.left_behind > 0 && t.reversed; }},
    {"rider-bounces", "bounce", "a piece that is not at the bottom turns around and moves",
     [](auto& t) { return t.left_behind > 0 && t.bounced; }},
    {"freed-after-block", "bounce", "a piece that was blocked on both sides moves again",
     [](const Step& t) {
       return t.count<Stayed>(1, [&](auto& e) { return e.move.piece == t.piece; }) > 0;
     }},
  });
  all.on<Ended>({
    {"four-would-split", "game-end", "the stack that ends the game would split in that turn",
     [](auto& e) { return has_one_to_come(e.state, e.event.piece, 1, kMaxPieces); }},
  });
}
// clang-format on

}  // namespace

Situations situations_for(reference::WhoActs who) {
  Situations all;
  add_boards_and_halts(all);
  add_steps(all);
  who == reference::WhoActs::bottom ? add_first_games_own(all) : add_second_games_own(all);
  add_endings(all, who);
  return all;
}

}  // namespace lockstep::new_game
