// Builds, kept by content in the user's cache folder.
#pragma once

#include <functional>
#include <string_view>

#include "base/files.h"

namespace lockstep::check {

/// The folder that `build` fills, from an earlier run if the tool and the recipe were the same.
/// The recipe holds all else that the result depends on. With no cache to write to, the folder
/// lies under `scratch`.
fs::path cached_build(const fs::path& tool, std::string_view recipe, const fs::path& scratch,
                      const std::function<void(const fs::path& folder)>& build);

}  // namespace lockstep::check
