// libFuzzer's entry to the board parser. For any bytes and every game: the result does not depend
// on how the bytes arrive, an error is printable, and a board that is accepted prints, reads back
// and starts alike on both engines.

#include <cstdint>
#include <cstdlib>
#include <string>

#include <lockstep/games/all.h>

#include "base/text.h"
#include "fuzz/game/game.h"
#include "fuzz/text/board_reader.h"

namespace lockstep {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

bool first_turn_agrees(const AnyGame& game, const AnyBoard& board) {
  const auto right = game.rules->reference.start(board);
  const auto fast = game.rules->optimized.start(board);
  right->advance();
  fast->advance();
  return fast->has_state(right->state());
}

/// The boards as printed, and then the error if there was one.
std::string read_all(const AnyGame& game, std::string_view bytes, std::size_t piece, bool play) {
  const auto source = [&](std::span<char> into) {
    const std::size_t count = bytes.copy(into.data(), std::min(piece, into.size()));
    bytes.remove_prefix(count);
    return count;
  };
  BoardReader reader(source, "input");
  std::string result;
  AnyBoard board;
  try {
    while (reader.start_board(game.input.first_letters)) {
      game.input.read(reader, board);
      require(game.input.equal(fuzz::parse_board(game.input, game.input.write(board), "printed"),
                               board));
      if (play) require(first_turn_agrees(game, board));
      result += game.input.write(board);
    }
  } catch (const Error& error) {
    require(printable_line(error.what()) == error.what() && contains(error.what(), "input:"));
    result += error.what();
  }
  return result;
}

}  // namespace
}  // namespace lockstep

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  for (const lockstep::AnyGame& game : lockstep::builtin_games()) {
    lockstep::require(lockstep::read_all(game, bytes, bytes.size(), true) ==
                      lockstep::read_all(game, bytes, 1 + size / (2 + size % 7), false));
  }
  return 0;
}
