// Small things that only Linux offers in this form.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace lockstep::os {

/// An absolute path that means, to any process, its own working folder.
inline constexpr std::string_view kWorkingFolder = "/proc/self/cwd";

/// Puts links in a folder, so that /dev/stdin and kWorkingFolder still work when they are put after
/// its path, or lack their first slash.
void link_own_files(const fs::path& folder);
bool has_own_file_links(const fs::path& folder);
inline constexpr std::array<std::string_view, 2> kOwnFileLinks{"dev", "proc"};

/// Where the kernel shows a process or a thread.
fs::path process_folder(pid_t pid);

/// How many cores this process may run on.
int available_cores();

/// "SIGSEGV (Segmentation fault)".
std::string signal_name(int signal);

/// The processor time that all threads of a process have used, without that of its children.
double processor_seconds_of(pid_t pid);
/// The time in user space and in the kernel together.
double processor_seconds_in(const rusage& usage);

/// The strings as exec(3) takes them, with a null at the end.
std::vector<char*> pointers_to(std::vector<std::string>& strings);

/// Waits for a child to end, and returns its status as wait(2) gives it.
int reap(pid_t child, rusage* usage = nullptr);

/// From now on this process is killed when its parent ends.
void die_with_parent();

/// Drops what is written to standard error from now on. Returns where that went before.
Descriptor silence_errors();

/// A new, empty file that lives in memory and has no path.
Descriptor memory_file();

/// `socket` is an end of a Pipe for messages. It allocates nothing, and returns false if it fails.
bool send_descriptor(int socket, int descriptor);
/// The result is not open if the next message brings no descriptor.
Descriptor receive_descriptor(int socket);

struct Pipe {
  static Pipe open();
  /// Keeps its messages apart, and can carry descriptors.
  static Pipe for_messages();

  Descriptor reader;
  Descriptor writer;
};

}  // namespace lockstep::os
