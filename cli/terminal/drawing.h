// Scenes as lines of text, readable without colour.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <lockstep/scene.h>

#include "cli/terminal/console.h"

namespace lockstep::cli {

struct View {
  std::string_view title;
  const Scene& scene;
};

/// Draws scenes, and remembers which marks they needed, so that its key has those and no others.
class Drawer {
 public:
  explicit Drawer(const Style& style) : style_(style) {}

  /// The board, and under it the figures' facts and the totals. A large board or panel shows only
  /// the rows and columns that hold something.
  std::string draw(const Scene& scene);

  /// Two scenes side by side if they fit, with brackets around what differs.
  std::string draw_both(const View& left, const View& right);

  /// What the symbols drawn so far mean. Empty if they need no words.
  [[nodiscard]] std::string key() const;

 private:
  void note_marks(const Scene& scene);
  void note(std::string explanation);

  const Style& style_;
  std::vector<std::string> key_;
};

}  // namespace lockstep::cli
