// A board as a list of single values, each of which can be given another.
#pragma once

#include <optional>
#include <vector>

#include <lockstep/detail/input.h>

namespace lockstep::detail {

/// The two sides of a comparison that an engine has made.
struct Operands {
  Number left = 0;
  Number right = 0;
};

/// A valid board with a value or two changed so that the operands might be equal, or just not
/// equal. Nothing if this try found none.
std::optional<AnyBoard> steer(const AnyFormat& format, const AnyBoard& board, Operands operands,
                              Random& random);

/// For each value that has any. Nothing for a board that is too large to read value by value.
std::vector<Alternatives> alternatives_to(const AnyFormat& format, const AnyBoard& board);

}  // namespace lockstep::detail
