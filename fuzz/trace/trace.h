// The reference's game on one board, perhaps another game beside it, and where the two part.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "fuzz/trace/pairing.h"
#include "fuzz/trace/replay.h"

namespace lockstep::fuzz {

/// Where a second game leaves the right one.
struct Divergence {
  int turn = 0;
  std::string difference;  ///< At that turn's end.
  /// The first move after which they differ. Neither is given unless both games have events.
  StepPair move{};
  std::string difference_at_move{};
  bool is_after_the_moves = false;  ///< No move is to blame: only the ends or the answers differ.
};

struct Trace {
  Playthrough right;
  std::optional<Playthrough> other{};
  /// The first turn that ends differently, or the last if only the answers differ.
  std::optional<Divergence> divergence{};

  /// The number of turns in the longer game.
  [[nodiscard]] int turn_count() const {
    return std::max(right.turn_count, other ? other->turn_count : 0);
  }
};

/// What two games must differ in to part. States may differ where their scenes do not show it.
enum class Compared : std::uint8_t { scenes, states };

Trace make_trace(const Rules& rules, const AnyBoard& board, const AnyEngine* other,
                 Compared compared = Compared::scenes);

/// Adds a game that is known only by its scenes: those of the right one, until `scene` after
/// `turn`.
void add_own_game(Trace& trace, std::string name, int turn, const Scene& scene);

}  // namespace lockstep::fuzz
