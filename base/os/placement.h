// Where this process runs and where its code lies, which both have a say in how fast it is.
#pragma once

namespace lockstep::os {

/// Ties this thread, and all that it starts from now on, to the core that it is running on. If the
/// system refuses, it stays free.
void stay_on_this_core();

/// Gives this process a copy of its own of the program's code and constants, at the same addresses.
/// All runs of a file otherwise share its pages in the kernel's cache, so a bad place for those
/// would slow every run alike. If the system refuses, nothing changes.
void unshare_program_pages();

}  // namespace lockstep::os
