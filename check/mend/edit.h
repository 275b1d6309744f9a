// A small edit of a program's text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep::check {

/// New text for the bytes from `start` up to `end`.
struct Change {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text{};

  [[nodiscard]] bool inserts_lines() const { return start == end && text.ends_with('\n'); }

  friend auto operator<=>(const Change&, const Change&) = default;
};

struct Edit {
  std::vector<Change> changes;  ///< They do not overlap.
  int line = 0;                 ///< The one that it blames.
  double likelihood = 0;        ///< That people need it, where 1 is that of `<=` for `<`.
  int host =
      0;  ///< A line that must run for it to matter, or 0 if there is none that watchers see.
};

/// Of two insertions at one place, the earlier one comes first.
std::string applied(std::string_view text, std::vector<Change> changes);

bool overlap(const Edit& a, const Edit& b);

/// An edit in whole lines, as people read it and as a tool applies it.
struct Hunk {
  int line = 0;  ///< The first of the old lines. With none, the new ones go before this line.
  std::vector<std::string> old_lines{};
  std::vector<std::string> new_lines{};

  friend bool operator==(const Hunk&, const Hunk&) = default;
};

/// In the order of their lines.
std::vector<Hunk> hunks_of(std::string_view text, std::vector<Change> changes);

}  // namespace lockstep::check
