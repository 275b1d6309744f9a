// The same engines under libFuzzer alone, for docs/othello.md. BUG names the planted one.
#include <fuzzer/FuzzedDataProvider.h>

#include "../othello.h"

#ifndef BUG
#define BUG none
#endif

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  FuzzedDataProvider data(bytes, size);
  othello::Board board;
  board.size = data.ConsumeIntegralInRange(4, 8);
  board.komi = data.ConsumeIntegralInRange(-100'000, 100'000);
  board.black_worth = data.ConsumeIntegralInRange(1, 1000);
  board.white_worth = data.ConsumeIntegralInRange(1, 1000);
  othello::Reference reference(board);
  othello::Bitboards<othello::Bug::BUG> fast(board);
  while (data.remaining_bytes() > 0) {
    const std::vector<othello::Cell> legal = reference.legal_moves();
    if (legal.empty()) break;
    board.moves.push_back(legal[data.ConsumeIntegralInRange<std::size_t>(0, legal.size() - 1)]);
    reference.play_turn();
    fast.play_turn();
    if (fast.state() != reference.state()) std::abort();
  }
  if (fast.answer() != reference.answer()) std::abort();
  return 0;
}
