// Linked into a C or C++ solution with edits woven in, as check/mend/editable.h says. It is
// compiled in the solution's language. It takes over before any of the solution has run, and each
// board gets a fork that goes on from there.
//
// Most calls go through `syscall`, since a solution may have a global of its own named `read`.

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { kRequests = 3, kReplies = 4, kMostSlots = 16384, kStepsInAMicrosecond = 50 };

int lockstep_choice[kMostSlots];
static long steps_left;

int lockstep_step(void) {
  if (--steps_left < 0) raise(SIGXCPU);
  return 1;
}

static void read_edit(void) {
  static char request[1 << 16];
  const long file = syscall(SYS_openat, AT_FDCWD, "edit", O_RDONLY);
  syscall(SYS_read, file, request, sizeof request - 1);
  char* rest = request;
  steps_left = strtol(rest, &rest, 10) * kStepsInAMicrosecond;
  while (1) {
    const long slot = strtol(rest, &rest, 10);
    const long version = strtol(rest, &rest, 10);
    if (version == 0) return;
    lockstep_choice[slot] = (int)version;
  }
}

static void reply(int status, const struct rusage* used) {
  const double seconds = (double)(used->ru_utime.tv_sec + used->ru_stime.tv_sec) +
                         (double)(used->ru_utime.tv_usec + used->ru_stime.tv_usec) / 1e6;
  char line[64];
  const int length = snprintf(line, sizeof line, "%d 0 %f 1\n", status, seconds);
  syscall(SYS_write, kReplies, line, length);
}

__attribute__((constructor(101))) static void serve(void) {
  static struct rusage used;
  int status = 0;
  char request = 0;
  for (reply(status, &used); syscall(SYS_read, kRequests, &request, 1) == 1; reply(status, &used)) {
    const pid_t child = fork();
    if (child == 0) {
      read_edit();
      return;
    }
    syscall(SYS_wait4, child, &status, 0, &used);
  }
  _exit(0);
}
