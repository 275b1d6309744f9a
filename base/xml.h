#pragma once

#include <string>
#include <string_view>

namespace lockstep {

/// Any bytes as text for an XML element or a quoted attribute. What XML cannot hold is spelled out,
/// as `printable` does.
std::string xml_text(std::string_view text);

}  // namespace lockstep
