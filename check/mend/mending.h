// What the search for an edit found.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "check/mend/edit.h"
#include "check/stop.h"

namespace lockstep::check {

/// How an edit did on some boards.
struct Trial {
  std::size_t failing = 0;  ///< Those on which the program fails as it is.
  std::size_t mended = 0;
  std::size_t passing = 0;
  std::size_t spoiled = 0;

  void add(bool failed_before, bool is_right_now) {
    ++(failed_before ? failing : passing);
    if (failed_before == is_right_now) ++(failed_before ? mended : spoiled);
  }
  [[nodiscard]] std::size_t boards() const { return failing + passing; }
  [[nodiscard]] bool is_perfect() const { return mended == failing && spoiled == 0; }
  /// 1 if it is perfect. To spoil a board weighs more than to mend one, which luck may do.
  [[nodiscard]] double merit() const {
    const auto share = [](std::size_t part, std::size_t whole) {
      return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
    };
    return share(mended, failing) - 3 * share(spoiled, passing);
  }
};

/// An edit with which the program is right on every board that was tried.
struct Mend {
  std::vector<int> lines;  ///< One for each place that it changes, the likeliest first.
  std::vector<Hunk> hunks;
  std::size_t boards = 0;
};

/// A line whose change goes some of the way.
struct NearMend {
  int line = 0;
  Trial trial;
};

struct Mending {
  std::optional<Mend> mend{};
  std::optional<NearMend> near{};  ///< The best, where there is no mend.
  std::size_t edits_tried = 0;
  Stop stop = Stop::finished;
};

}  // namespace lockstep::check
