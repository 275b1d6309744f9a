// Keeps a part of the page within a size, whatever a person's program holds or prints.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep::cli {

/// Some bytes of the page's data, which texts use up. It counts them as they are once escaped,
/// which may be six times their length.
class Room {
 public:
  /// Each text costs `overhead` besides its own bytes.
  explicit Room(std::size_t bytes, std::size_t overhead = 4) : left_(bytes), overhead_(overhead) {}

  /// The text made printable. If it does not fit, its start and then "...".
  std::string take(std::string_view text);
  /// The texts up to the first that does not fit, which is cut.
  std::vector<std::string> take_all(std::span<const std::string> texts);

  /// Whether a text has been cut.
  [[nodiscard]] bool has_run_out() const { return left_ == 0; }

 private:
  std::size_t left_;
  std::size_t overhead_;
};

}  // namespace lockstep::cli
