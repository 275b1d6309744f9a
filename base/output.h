// A file that the user asked for by name. A slip in that name must not cost another file, so an
// output replaces only an empty file or an earlier one of its kind, and only once it is whole.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/files.h"

namespace lockstep {

struct Output {
  std::string option;  ///< The option by which the user named it.
  fs::path path;
  /// Whether a file that starts with this, its first MiB, is an earlier output of the same kind.
  bool (*is_own_kind)(std::string_view opening) = nullptr;

  void write(std::string_view bytes) const;
};

/// Call it before the work starts. Throws Error unless each could be written, and has a file of its
/// own.
void require_writable(std::span<const Output> outputs);

/// It also knows two names of one file that does not exist yet.
bool is_same_file(const fs::path& one, const fs::path& other);

/// Call it first of all. The next file to be opened would get the number of a standard stream that
/// is closed, and with it all that is printed. After this, to use such a stream still fails.
void hold_closed_streams();

}  // namespace lockstep
