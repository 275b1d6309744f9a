// The pieces of code in a Markdown post or a Jupyter notebook.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "check/source/source.h"

namespace lockstep::check {

/// A fenced block or a cell.
struct Block {
  const Language* language = nullptr;
  std::size_t first_line = 0;
  std::string text{};
};

// Both throw an Error if the file is past a limit.
std::vector<Block> fenced_blocks(const fs::path& path, std::string_view text);
std::vector<Block> notebook_cells(const fs::path& path, const std::string& text);

}  // namespace lockstep::check
