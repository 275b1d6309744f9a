// Lays the program's writes in one turn beside the right game's moves.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "check/watch/binding.h"

namespace lockstep::check {

/// The first thing that goes wrong in a turn.
struct Slip {
  Item item;
  std::optional<std::size_t> step;  ///< The right game's move, if one can be told.
  /// The wrong write's line and its callers'. Empty if a write is missing.
  std::vector<int> stack;
  bool is_last_write = false;
};

/// `writes` are those of the departure's turn.
Slip first_slip(const Watched& board, std::span<const Binding> bindings, const Departure& departure,
                std::span<const Look> writes);

inline const std::string kAnyKind;

/// Whether a move of this kind changes the binding's aspect in that turn.
bool is_changed_by(const Watched& board, const Binding& binding, int turn, const std::string& kind);

/// The line and the callers that made such a change, if the writes of that turn show one.
std::vector<int> usual_write(const Watched& board, const Binding& binding, int turn,
                             const std::string& kind, std::span<const Look> writes);

}  // namespace lockstep::check
