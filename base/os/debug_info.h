// Reads this program's own file with elfutils. Only a program that calls these functions loads
// libdw, as debug_info.cpp is an object file of its own in the library.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/os/symbols.h"

namespace lockstep::os {

/// The frames at each address, which may be an address in memory or one in the program's file.
/// Code that has no debug information gets one frame, with a function and no line.
std::vector<Frames> frames_at(std::span<const std::uintptr_t> addresses);

/// The return address in memory of every call to a C function, in rising order. The list is empty
/// unless the program was linked with --emit-relocs.
std::vector<std::uintptr_t> calls_to(std::string_view function);

}  // namespace lockstep::os
