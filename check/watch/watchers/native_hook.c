// Linked into a C or C++ solution that is watched, whose every line then calls lockstep_line. A
// stop in a debugger costs thousands of times more, so this does the counting and the comparing,
// and stops for native_watcher.py only where there is something to see. They share one mapped file.

#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { kOutput = 9 };  // The descriptor that stands for standard output, which gdb talks on.
enum { kMostRanges = 4096, kMostLines = 16384 };
enum Reason { kTurn = 1, kWrite, kEnd };

struct Shared {
  uint64_t limit, mark, end_line, range_count;  // Set by the watcher.
  uint64_t reason, line, tick;
  struct {
    const unsigned char* start;
    uint64_t size;
  } ranges[kMostRanges];
  struct {
    uint64_t count, first, last;
  } lines[kMostLines];
};

static struct Shared* shared;
static uint64_t digest;

/// The line that is about to run. It is negative where one goes on after a call.
int lockstep_next;

/// Not through the C library, since a solution may have a global of its own named `mmap` or `open`.
static long system_call(long number, long first, long second, long third, long fourth, long fifth) {
  long result = 0;
  __asm__ volatile("mov %5, %%r10; mov %6, %%r8; xor %%r9d, %%r9d; syscall"
                   : "=a"(result)
                   : "a"(number), "D"(first), "S"(second), "d"(third), "r"(fourth), "r"(fifth)
                   : "rcx", "r8", "r9", "r10", "r11", "memory", "cc");
  return result;
}

__attribute__((constructor(101))) static void set_up(void) {
  const long file = system_call(SYS_open, (long)"watch-shared", O_RDWR, 0, 0, 0);
  const long address =
      system_call(SYS_mmap, 0, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file);
  if (address < 0) __builtin_trap();
  shared = (struct Shared*)address;  // NOLINT(performance-no-int-to-ptr)
  system_call(SYS_close, file, 0, 0, 0, 0);
  system_call(SYS_dup2, kOutput, STDOUT_FILENO, 0, 0, 0);
}

/// The debugger's one breakpoint.
__attribute__((noinline)) void lockstep_stop(void) { __asm__ volatile("" ::: "memory"); }

static uint64_t digest_of_ranges(void) {
  uint64_t sum = 0;
  for (uint64_t i = 0; i < shared->range_count; ++i) {
    for (uint64_t at = 0; at < shared->ranges[i].size; ++at)
      sum = (sum ^ shared->ranges[i].start[at]) * 0x100000001b3U;
  }
  return sum;
}

static void stop(enum Reason reason) {
  shared->reason = reason;
  lockstep_stop();
  digest = digest_of_ranges();
}

__attribute__((used, no_caller_saved_registers)) static void on_line(void) {
  const uint64_t line = (uint64_t)(lockstep_next < 0 ? -lockstep_next : lockstep_next);
  if (line >= kMostLines) return;
  if (shared->range_count > 0 && digest != digest_of_ranges()) stop(kWrite);
  const int is_new = lockstep_next > 0 && line != shared->line;
  if (is_new && line == shared->mark) stop(kTurn);
  if (is_new && line == shared->end_line) stop(kEnd);
  shared->line = line;
  if (lockstep_next < 0) return;
  shared->lines[line].count += (uint64_t)is_new;
  shared->lines[line].last = ++shared->tick;
  if (shared->lines[line].first == 0) shared->lines[line].first = shared->tick;
  if (shared->tick == shared->limit) __builtin_trap();
}

// The call may come between a comparison and its jump, so the flags are kept too.
__asm__(
    ".text\n.globl lockstep_line\n.type lockstep_line, @function\nlockstep_line:\n.cfi_startproc\n"
    "pushfq\n.cfi_adjust_cfa_offset 8\ncall on_line\npopfq\n.cfi_adjust_cfa_offset -8\nret\n"
    ".cfi_endproc\n.size lockstep_line, . - lockstep_line");

void __real_exit(int status);

void __wrap_exit(int status) {
  if (shared->end_line != 0) stop(kEnd);
  __real_exit(status);
}
