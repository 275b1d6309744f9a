// A person's source file, made fit to build without changing theirs. Line numbers stay the same.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace lockstep::check {

enum class Syntax : std::uint8_t { c_like, python };

struct Source {
  fs::path path;     ///< As the user gave it.
  std::string text;  ///< UTF-8 with line feeds, and with redirects pointed at the standard streams.
  std::vector<std::string> notes;

  [[nodiscard]] std::string name() const { return path.filename(); }
};

Source load_source(const fs::path& path, Syntax syntax);

/// The text with comments, and the insides of string literals, turned to spaces.
std::string code_only(std::string_view text, Syntax syntax);

}  // namespace lockstep::check
