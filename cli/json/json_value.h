// What the JSON output and the page's data have in common.
#pragma once

#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "cli/results.h"

namespace lockstep::cli {

using Json = nlohmann::ordered_json;

/// ASCII only, so that no byte of a user's text can steer a terminal. Stray bytes become U+FFFD.
std::string dump(const Json& value);

inline std::string line_of(const Json& value) { return dump(value) + '\n'; }
inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json value_or_null(const auto& optional) { return optional ? Json(*optional) : Json(); }

const char* name_of(Tint tint);
const char* name_of(Numbering numbering);
Json panels_json(std::span<const Panel> panels);

}  // namespace lockstep::cli
