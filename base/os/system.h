// Small things that only Linux offers in this form.
#pragma once

#include <string>

#include "base/files.h"

namespace lockstep::os {

/// How many cores this process may run on.
int available_cores();

/// "SIGSEGV (Segmentation fault)".
std::string signal_name(int signal);

/// From now on this process is killed when its parent ends.
void die_with_parent();

/// A new, empty file that lives in memory and has no path.
Descriptor memory_file();

struct Pipe {
  static Pipe open();

  Descriptor reader;
  Descriptor writer;
};

}  // namespace lockstep::os
