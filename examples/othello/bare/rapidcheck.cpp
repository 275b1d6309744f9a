// The same engines under RapidCheck alone, for docs/othello.md. BUG names the planted one.
#include <rapidcheck.h>

#include "../othello.h"

#ifndef BUG
#define BUG none
#endif

int main() {
  return !rc::check([] {
    othello::Board board;
    board.size = *rc::gen::inRange(4, 9);
    board.komi = *rc::gen::inRange(-100'000, 100'001);
    board.black_worth = *rc::gen::inRange(1, 1001);
    board.white_worth = *rc::gen::inRange(1, 1001);
    othello::Reference reference(board);
    othello::Bitboards<othello::Bug::BUG> fast(board);
    for (int left = *rc::gen::inRange(0, 61); left > 0; --left) {
      const std::vector<othello::Cell> legal = reference.legal_moves();
      if (legal.empty()) break;
      board.moves.push_back(*rc::gen::elementOf(legal));
      reference.play_turn();
      fast.play_turn();
      RC_ASSERT(fast.state() == reference.state());
    }
    RC_ASSERT(fast.answer() == reference.answer());
  });
}
