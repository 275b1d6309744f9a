// The bounds of an exhaustive search, from the tightest up. Each size, count and number of turns
// has one, and so have each field of many values and the number of tiles that are not plain.
#pragma once

#include <string>
#include <vector>

#include "base/format/enumeration.h"
#include "fuzz/game/game.h"

namespace lockstep::fuzz {

class Widening {
 public:
  /// The input must have a format. Where even the tightest bounds hold too many boards, it keeps to
  /// those that are like one small board.
  explicit Widening(const Input& input);

  [[nodiscard]] const detail::Box& box() const { return now_.box; }
  /// An estimate.
  [[nodiscard]] double boards() const { return now_.estimate.boards; }
  /// "N ≤ 4, M ≤ 9 and P = 1".
  [[nodiscard]] std::string describe() const;

  /// Widens the bound that has spent the least. False if no board is left outside.
  bool widen();

 private:
  struct Sized {
    detail::Box box;
    detail::Estimate estimate;
  };

  /// A bound pays its price at the start, and each time that it doubles the boards.
  struct Account {
    double price = 1;
    double spent = 0;
  };

  [[nodiscard]] Sized sized(detail::Box box) const;
  [[nodiscard]] Sized widened(std::size_t bound) const;
  [[nodiscard]] std::string describe(std::size_t bound) const;

  const detail::AnyFormat& format_;
  Sized now_;
  std::vector<Account> accounts_;  // For each bound.
};

}  // namespace lockstep::fuzz
