// Scenes as lines of text, readable without colour.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/scene.h>

#include "cli/terminal/drawing/excerpt.h"
#include "cli/terminal/table.h"

namespace lockstep::cli {

struct View {
  std::string_view title;
  const Scene& scene;
};

/// Draws scenes, and remembers which marks they needed, so that its key has those and no others.
class Drawer {
 public:
  explicit Drawer(const Style& style, Extent extent = Extent::brief)
      : style_(style), extent_(extent) {}

  /// The board, and under it the figures' facts and the totals. A large board or panel shows only
  /// the rows and columns that hold something. A brief drawing keeps what is near `figure`.
  std::string draw(const Scene& scene, std::string_view figure = "");

  /// Two scenes side by side if they fit, with brackets around what differs.
  std::string draw_both(const View& left, const View& right, std::string_view figure = "");

  /// What the symbols mean that are new since the last call. Empty if they need no words.
  std::string take_key();
  /// Whether the last drawing left something out to be brief.
  [[nodiscard]] bool has_cut() const { return has_cut_; }

 private:
  Block block_of(std::string_view title, const MarkedScene& drawn, const MarkedScene& other,
                 Excerpt& excerpt) const;
  void note_marks(const Scene& scene);
  void note_cut(const Excerpt& excerpt);
  void note(std::string explanation);

  Style style_;
  Extent extent_;
  bool has_cut_ = false;
  std::vector<std::string> key_;
  std::size_t explained_ = 0;
};

}  // namespace lockstep::cli
