// Finds the program in a Markdown post or a Jupyter notebook.
#pragma once

#include <optional>
#include <string_view>

#include "check/source/source.h"

namespace lockstep::check {

inline constexpr std::string_view kDocumentEndings = ".md .markdown .ipynb";

bool is_document(const fs::path& path);

/// Each line of the program keeps the number that it has in `text`, and all other lines are blank.
std::optional<Source> program_in(const fs::path& path, const std::string& text);

}  // namespace lockstep::check
