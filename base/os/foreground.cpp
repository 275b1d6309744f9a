#include "base/os/foreground.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/os/process.h"
#include "base/os/system.h"

namespace lockstep::os {

void require_program(const std::string& name, std::string_view package) {
  if (!find_program(name))
    fail("this needs {program}, which Debian has in the package {package}", name, package);
}

void run_in_foreground(std::vector<std::string> command, const fs::path& folder) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  errno = posix_spawnp(&child, command.front().c_str(), &actions, nullptr,
                       pointers_to(command).data(), environ);
  const std::string problem = errno != 0 ? last_error() : "";
  posix_spawn_file_actions_destroy(&actions);
  if (!problem.empty()) fail("cannot start {program}: {reason}", command.front(), problem);
  constexpr int kTickMilliseconds = 50;
  for (bool is_told = false; waitpid(child, nullptr, WNOHANG) == 0;) {
    if (interruption() != 0 && !std::exchange(is_told, true)) kill(child, SIGTERM);
    poll(nullptr, 0, kTickMilliseconds);
  }
}

void become(std::vector<std::string> command) {
  execvp(command.front().c_str(), pointers_to(command).data());
  fail("cannot start {program}: {reason}", command.front(), last_error());
}

}  // namespace lockstep::os
