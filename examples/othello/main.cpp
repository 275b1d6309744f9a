// Every lockstep command, for Othello with no bug and with each of the planted ones.
#include <lockstep/kit.h>

#include "othello.h"

namespace othello {

constexpr std::array kNames{"othello", "run", "hash", "shift", "komi", "pair", "book"};

template <Bug kBug>
struct Game {
  static constexpr auto kName = kNames[static_cast<std::size_t>(kBug)];
  using Reference = othello::Reference;
  using Optimized = Bitboards<kBug>;

  static void format(auto& text, Board& board) {
    text.side(board.size, {"the board size N", 4, 8});
    text.number(board.komi, {"the komi K", -100'000, 100'000});
    text.number(board.black_worth, {"a black disc's worth B", 1, 1000});
    text.number(board.white_worth, {"a white disc's worth W", 1, 1000});
    text.turns(board.moves, {"the number of moves M", 0, board.size * board.size - 4}).end_line();
    Reference game(board);
    text.lines(board.moves, [&](Cell& move) {
      text.one_of(move, game.legal_moves(), "move {move}");
      game.play_turn();
    });
  }

  static lockstep::Scene scene(const Board& board, const State& state) {
    lockstep::Terrain terrain{
        board.size, board.size, {{"black", 'X'}, {"white", 'O', lockstep::Tint::yellow}}};
    for (const Cell cell : lockstep::Rectangle{{1, 1}, board.size, board.size}) {
      if ((state.discs[0] & bit_of(cell)) != 0) terrain.paints[0].cells.push_back(cell);
      if ((state.discs[1] & bit_of(cell)) != 0) terrain.paints[1].cells.push_back(cell);
    }
    return {terrain};
  }
};

}  // namespace othello

int main(int argc, char** argv) {
  using enum othello::Bug;
  using othello::Game;
  return lockstep::run_program<Game<none>, Game<run>, Game<hash>, Game<shift>, Game<komi>,
                               Game<pair>, Game<book>>(argc, argv);
}
