// A person's source file, made fit to build without changing theirs. Line numbers stay the same.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "check/build/languages.h"
#include "check/source/redirects.h"

namespace lockstep::check {

inline constexpr std::size_t kMaxCodeBytes = std::size_t{1} << 20;

struct Source {
  fs::path path;  ///< The path as the user gave it.
  const Language* language = nullptr;
  std::string original;  ///< The program, in UTF-8 with line feeds.
  std::string text{};    ///< What is built: `original`, with a stand-in for each redirect.
  std::vector<Redirect> redirects{};
  std::vector<std::string> notes{};

  [[nodiscard]] std::string name() const { return path.filename(); }
  /// Lines are counted from 1. The result is empty if there is no such line.
  [[nodiscard]] std::string_view line(std::size_t number) const;
};

/// Refuses a pipe or a device, as a solution is read more than once and opening a pipe may block.
void require_plain_file(const fs::path& path);

/// The file's ending says whether it is a program, or a document that holds one.
Source load_source(const fs::path& path);

bool has_known_ending(const fs::path& path);

/// False for a file that `load_source` would refuse for its ending or for holding no program.
bool holds_a_program(const fs::path& path);

}  // namespace lockstep::check
