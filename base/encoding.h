// The door at which a user's bytes become UTF-8. Nothing behind it knows an encoding.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace lockstep {

/// Fills the start of a buffer and returns how many bytes it put there: 0 at the end.
using Stream = std::function<std::size_t(std::span<char>)>;

/// The text outlives the stream.
Stream stream_of(std::string_view text);

/// The same text in UTF-8, however its bytes arrive. ASCII and UTF-8 pass through as they are.
Stream in_utf8(Stream bytes);

/// A whole text, with no byte-order mark.
std::string to_utf8(std::string_view bytes);

}  // namespace lockstep
