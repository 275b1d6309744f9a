// Every board within some bounds. The format is walked once for each, and its choices are counted
// through like the digits of a number.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include <lockstep/detail/pass.h>

namespace lockstep::detail {

/// No value of the field is farther from 0 than this.
struct Bound {
  /// Null for the bound on how many values are unusual. A tile is unusual if it is not plain, and
  /// with a centre so is any value that is not the centre's.
  const char* field = nullptr;
  Number most = std::numeric_limits<Number>::max();
};

/// The valid boards that keep all of these bounds.
struct Box {
  std::vector<Bound> bounds{};
  /// A board whose sizes and lengths they all have.
  std::optional<AnyBoard> centre{};
};

/// From some random walks, as in Knuth's estimate of a search tree. It is the same in every run.
struct Estimate {
  double walks = 0;
  double boards = 0;      ///< The walks that give a valid board.
  double new_boards = 0;  ///< Those of them that are outside the inner box.

  struct OfBound {
    bool is_binding = false;                            ///< It has kept a value out.
    Number least = std::numeric_limits<Number>::max();  ///< Of the values that it has let in.
    Number farthest = 0;                                ///< From 0, of those.
  };
  std::vector<OfBound> bounds{};
};

Estimate estimate(const AnyFormat& format, const Box& box, const Box* inner = nullptr);

/// Deals out the boards in parts of about a thousand, each of which can be skipped for the price of
/// one board. So many processes can share the work.
class Enumeration {
 public:
  /// Is called once for each walk, with the board if it is one to be dealt. False stops it.
  using Visit = std::function<bool(std::optional<AnyBoard>)>;

  /// The boards of `inner`, which has the same fields, are left out.
  Enumeration(const AnyFormat& format, Box box, std::optional<Box> inner);

  /// Parts must be asked for in rising order. Returns false if there is no such part.
  bool deal(std::uint64_t part, const Visit& visit);

  struct Digit {
    std::uint64_t value = 0;
    std::uint64_t count = 0;
    bool is_extent = false;
  };

 private:
  /// Adds digits of 0 for as long as the walk asks for more.
  std::optional<AnyBoard> walk();
  /// How many digits the boards of the part that starts here have in common.
  [[nodiscard]] std::size_t shared_digits(std::size_t at_least) const;
  /// Counts up, but leaves this many digits alone. False if there is no next number then.
  bool count_up(std::size_t kept);

  const AnyFormat& format_;
  Box box_;
  std::optional<Box> inner_;
  std::vector<Digit> digits_;
  std::uint64_t next_part_ = 0;
  bool has_ended_ = false;
};

}  // namespace lockstep::detail
