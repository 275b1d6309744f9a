// Known mistakes in New Game and New Game 2.

#include <algorithm>
#include <bitset>
#include <iterator>
#include <utility>
#include <vector>

#include "games/new_game/game.h"

namespace lockstep::new_game {
namespace {

using namespace reference;

PieceId id_of(const Position& game, const Piece& piece) {
  return game.stacks[piece.cell][static_cast<std::size_t>(piece.level)];
}

ChangedRules acts_as(WhoActs who) {
  return replace(acts, [who](WhoActs, const Piece& piece) { return acts(who, piece); });
}

ChangedRules blocked_also(bool (*also)(const Board&, const Move&)) {
  return adjust(is_blocked,
                [also](bool blocked, auto&... asked) { return blocked || also(asked...); });
}

/// The group goes down first, and those who were there go on top of it, perhaps upside down.
void land_underneath(Position& game, const Move& move, const Stack& group, bool upside_down) {
  Stack earlier = std::exchange(game.stacks[move.to], {});
  if (upside_down) std::ranges::reverse(earlier);
  land(game, move, group);
  land(game, move, earlier);
}

ChangedRules carries_at_most(std::size_t riders) {
  return wrap(lift, [riders](auto right, Position& game, PieceId id, Stack& group) {
    right(game, id, group);
    for (std::size_t i = 1 + riders; i < group.size(); ++i)
      game.put_on_top(group[i], game.piece(id).cell);
    group.resize(std::min(group.size(), 1 + riders));
  });
}

ChangedRules swaps(Direction one) {
  return wrap(step, [one](auto right, Direction way) {
    return right(way == one || way == opposite(one) ? opposite(way) : way);
  });
}

ChangedRules ends_between(std::size_t low, std::size_t high) {
  return replace(ends, [=](const Position& game, PieceId id) {
    return game.stack_with(id).size() >= low && game.stack_with(id).size() <= high;
  });
}

ChangedRules answer_off_by(int turns) {
  return adjust(
      result, [turns](int turn, const Position& game) { return game.ended ? turn + turns : turn; });
}

bool is_blocked_both_ways(const Board& board, const Piece& piece) {
  return obstacle_at(board, piece.cell + step(piece.direction)) != Obstacle::none &&
         obstacle_at(board, piece.cell + step(opposite(piece.direction))) != Obstacle::none;
}

bool nothing_can_move(WhoActs who, const Position& game) {
  return std::ranges::all_of(game.state.pieces, [&](const Piece& piece) {
    return !acts(who, piece) || is_blocked_both_ways(game.board, piece);
  });
}

/// To answer -1 in such a turn would be right, since no piece can ever move again.
ChangedRules ends_when_nothing_moves(WhoActs who) {
  return adjust(ends, [who, before = std::vector<Piece>(), last_move = 0](
                          bool does, const Position& game, PieceId id) mutable {
    if (before.empty()) before = game.board.pieces;
    if (before[id].cell != game.piece(id).cell) last_move = game.turn;
    before = game.state.pieces;
    return does || (last_move < game.turn && nothing_can_move(who, game));
  });
}

// The tables read better with a mistake on a few lines than with each field on its own.
// clang-format off
Mistakes of_both_games(WhoActs who) {
  return {
    {"red-keeps-order", "red", "A group that lands on red is not reversed.",
     always(reverses, false)},
    {"bounce-onto-red-keeps-order", "red",
     "A group that lands on red after turning around is not reversed.",
     adjust(reverses, [](bool red, auto&, auto& move) {
       return red && move.bounced_off == Obstacle::none;
     })},
    {"red-reverses-on-leaving", "red",
     "A group is reversed when it leaves a red tile, not when it lands on one.",
     replace(reverses, [](auto& board, auto& move) {
       return board.colour(move.from) == Colour::red;
     })},
    {"white-reverses-too", "red", "A group is reversed on every move, on white as on red.",
     always(reverses, true)},
    {"red-reverses-whole-stack", "red",
     "On red the whole stack is reversed, with the pieces that were there already.",
     wrap(land, [](auto right, Position& game, const Move& move, const Stack& group) {
       if (game.board.colour(move.to) != Colour::red) return right(game, move, group);
       land_underneath(game, move, group, true);
     })},
    {"red-rotates", "red",
     "On red the bottom piece goes to the top, but the others keep their order.",
     replace(turn_over, [](Stack& group) { std::ranges::rotate(group, group.begin() + 1); })},

    {"edge-bounce-stays", "bounce",
     "At the edge a piece turns around, but does not move in that turn.",
     blocked_also([](auto&, auto& move) { return move.bounced_off == Obstacle::edge; })},
    {"blue-bounce-stays", "bounce",
     "Before a blue tile a piece turns around, but does not move in that turn.",
     blocked_also([](auto&, auto& move) { return move.bounced_off == Obstacle::blue; })},
    {"blue-start-is-stuck", "bounce", "A piece that starts on blue cannot move off it.",
     blocked_also([](auto& board, auto& move) { return board.colour(move.from) == Colour::blue; })},
    {"bounce-enters-blue", "bounce",
     "After turning around, a piece moves even if the tile now ahead is blue.",
     adjust(is_blocked, [](bool blocked, const Board& board, const Move& move) {
       const bool onto_blue = obstacle_at(board, move.to) == Obstacle::blue;
       return blocked && !(onto_blue && move.bounced_off != Obstacle::none);
     })},
    {"riders-turn-too", "bounce", "When a piece turns around, its riders turn around too.",
     wrap(turn_around, [](auto right, Piece& piece, Position& game) {
       for (const PieceId other : game.stacks[piece.cell]) {
         if (game.piece(other).level >= piece.level) right(game.piece(other));
       }
     })},

    {"lands-underneath", "stacking", "An arriving group goes under the pieces already there.",
     replace(land, [](auto&... asked) { land_underneath(asked..., false); })},
    {"riders-stay-behind", "stacking", "A piece moves alone, and leaves its riders behind.",
     carries_at_most(0)},
    {"carries-one-rider", "stacking",
     "A piece carries only the piece right above it, not all that are above it.",
     carries_at_most(1)},

    {"last-piece-first", "turn-order", "The pieces come up from K down to 1.",
     adjust(move_order, [](auto ids, auto&) { return std::vector(ids.rbegin(), ids.rend()); })},
    {"up-and-down-swapped", "step", "Direction 3 is taken as down, and 4 as up.",
     swaps(Direction::up)},
    {"left-and-right-swapped", "step", "Direction 1 is taken as left, and 2 as right.",
     swaps(Direction::left)},

    {"only-exactly-four-ends", "game-end",
     "Only a stack of exactly 4 ends the game, and one that jumps to 5 or 6 does not.",
     ends_between(4, 4)},
    {"ends-at-five", "game-end", "The game ends at more than 4 high, not at 4.",
     ends_between(5, kMaxPieces)},
    {"ends-at-three", "game-end", "The game ends as soon as a stack is 3 high.",
     ends_between(3, kMaxPieces)},
    {"turns-count-from-zero", "game-end", "The answer is one less than the turn of the end.",
     answer_off_by(-1)},
    {"answer-one-too-high", "game-end", "The answer is one more than the turn of the end.",
     answer_off_by(1)},
    {"ends-when-nothing-moves", "game-end",
     "A turn in which no piece can move ends the game, and is the answer instead of -1.",
     ends_when_nothing_moves(who)},

    {"plays-turn-1001", "turn-limit",
     "Turn 1001 is played, so a game that ends in it answers 1001 instead of -1.",
     always(last_turn, 1001)},
    {"skips-turn-1000", "turn-limit",
     "Turn 1000 is not played, so a game that ends in it answers -1.",
     always(last_turn, 999)},
    {"gives-up-at-turn-100", "turn-limit", "The game is given up after turn 100, not 1000.",
     always(last_turn, 100)},
    {"turn-1000-cut-short", "turn-limit",
     "Turn 1000 is not played to its last piece, so an end on that move is missed.",
     adjust(acts, [](bool would_act, WhoActs, const Piece& piece, const Position& game) {
       return would_act && (game.turn < 1000 || id_of(game, piece) + 1 < game.board.pieces.size());
     })},
  };
}

Mistakes of_first_game() {
  return {
    {"new-bottom-waits", "who-acts",
     "The piece that red puts at the bottom does not act until the next turn.",
     adjust(acts, [began_at_bottom = std::bitset<kMaxPieces>(), turn = 0](
                      bool would_act, WhoActs, const Piece& piece, const Position& game) mutable {
       if (std::exchange(turn, game.turn) != game.turn) {
         for (PieceId each = 0; each < game.board.pieces.size(); ++each) {
           began_at_bottom[each] = game.piece(each).level == 0;
         }
       }
       return would_act && began_at_bottom[id_of(game, piece)];
     })},
    {"every-piece-acts", "who-acts",
     "Every piece acts, as in New Game 2, and not only the one at the bottom.",
     acts_as(WhoActs::everyone)},
    {"top-piece-acts", "who-acts", "The top piece of a stack acts, and moves off alone.",
     replace(acts, [](WhoActs, const Piece& piece, const Position& game) {
       return piece.level + 1 == std::ssize(game.stacks[piece.cell]);
     })},
  };
}

Mistakes of_second_game() {
  return {
    {"only-bottom-acts", "who-acts",
     "Only the piece at the bottom of a stack acts, as in the first New Game.",
     acts_as(WhoActs::bottom)},
    {"carries-whole-stack", "stacking", "A piece takes the pieces below it along too.",
     wrap(lift, [](auto right, Position& game, PieceId id, Stack& group) {
       right(game, game.stack_with(id).front(), group);
     })},
    {"blocked-piece-keeps-direction", "bounce",
     "A piece that is blocked on both sides keeps its old direction.",
     wrap(turn_around, [](auto right, Piece& piece, const Position& game) {
       if (!is_blocked_both_ways(game.board, piece)) right(piece);
     })},
    {"heights-tested-after-turn", "game-end",
     "Heights are tested only when the turn is over, so a stack of 4 can split unnoticed.",
     wrap(ends, [](auto right, const Position& game, PieceId id) {
       if (id + 1 < game.board.pieces.size()) return false;
       for (PieceId each = 0; each <= id; ++each) {
         if (right(game, each)) return true;
       }
       return false;
     })},
  };
}
// clang-format on

}  // namespace

Mistakes mistakes_for(WhoActs who) {
  Mistakes mistakes = of_both_games(who);
  Mistakes own = who == WhoActs::bottom ? of_first_game() : of_second_game();
  std::ranges::move(own, std::back_inserter(mistakes));
  return mistakes;
}

}  // namespace lockstep::new_game
