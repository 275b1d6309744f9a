// Results go to standard output, and all else to standard error. Colour and progress appear only on
// a terminal. Text that came from a user or a program goes through `printable` before it gets here.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/progress_line.h"

namespace lockstep::cli {

/// Colours text, or leaves it as it is. Nothing is ever said by colour alone.
class Style {
 public:
  static constexpr std::size_t kUsualWidth = 80;

  explicit Style(bool coloured = false, std::size_t width = kUsualWidth)
      : coloured_(coloured), width_(width) {}

  /// The columns that a paragraph is wrapped to.
  [[nodiscard]] std::size_t width() const { return width_; }

  [[nodiscard]] std::string good(std::string_view text) const { return paint("1;32", text); }
  [[nodiscard]] std::string bad(std::string_view text) const { return paint("1;31", text); }
  [[nodiscard]] std::string strong(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return paint("2", text); }
  /// `code` is the parameter of an SGR escape sequence.
  [[nodiscard]] std::string paint(std::string_view code, std::string_view text) const;

 private:
  bool coloured_;
  std::size_t width_;
};

class Console {
 public:
  Console();

  /// Throws Error if standard output is closed or full.
  void write(std::string_view text);

  void line(std::string_view text) { write(std::string(text) + '\n'); }

  /// To standard error, made printable.
  void warn(std::string_view message);
  /// One line on a terminal, which the next output replaces.
  void progress(std::string_view message) { progress_.show(message); }
  /// The same, with a bar.
  void progress(std::string_view message, std::size_t done, std::size_t all) {
    progress_.show(message, done, all);
  }

  [[nodiscard]] const Style& style() const { return style_; }

 private:
  Style style_;
  ProgressLine progress_;
};

}  // namespace lockstep::cli
