#include "base/os/sanitizers.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

// Each of these is null unless a sanitizer that has it is linked.
extern "C" {
[[gnu::weak]] void __sanitizer_set_report_fd(void* file);
[[gnu::weak]] void __sanitizer_print_stack_trace();
[[gnu::weak]] int __lsan_do_recoverable_leak_check();
[[gnu::weak]] void __ubsan_get_current_report_data(const char** kind, const char** message,
                                                   const char** file, unsigned* line,
                                                   unsigned* column, char** address);
}

namespace lockstep::os {
namespace {

int report_file = -1;
bool is_report_brief = false;
std::atomic<bool> has_survived_report = false;

/// ThreadSanitizer takes over _exit, and would wait there for a lock that its report holds.
[[noreturn]] void end_now() {
  syscall(SYS_exit_group, EXIT_FAILURE);
  __builtin_unreachable();
}

/// The sanitizers get a copy, as GCC's UndefinedBehaviorSanitizer closes it when it first reports.
void direct_reports_to_file() {
  __sanitizer_set_report_fd(reinterpret_cast<void*>(std::intptr_t{dup(report_file)}));
}

void print_stack_of_abort(int signal) {
  dprintf(report_file, "abort\n");
  __sanitizer_print_stack_trace();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void end_at_sanitizer_report(int file, bool is_brief) {
  if (&__sanitizer_set_report_fd == nullptr) return;
  report_file = file;
  is_report_brief = is_brief;
  direct_reports_to_file();
  std::signal(SIGABRT, is_brief ? SIG_DFL : print_stack_of_abort);
}

void look_for_leaks() {
  if (&__lsan_do_recoverable_leak_check != nullptr && __lsan_do_recoverable_leak_check() != 0)
    end_now();
}

bool has_survived_sanitizer_report() { return has_survived_report; }

// The sanitizers call these in place of their own.
extern "C" {

/// Before the report is printed. With GCC this sanitizer is a library of its own, which has not
/// heard of the file, so the report is written here.
void __ubsan_on_report() {
  has_survived_report = true;
  if (report_file < 0) return;
  const char* kind = "";
  const char* message = "";
  const char* file = "";
  unsigned line = 0;
  unsigned column = 0;
  char* address = nullptr;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  dprintf(report_file, "UndefinedBehaviorSanitizer: %s\n%s:%u:%u: runtime error: %s\n", kind, file,
          line, column, message);
  direct_reports_to_file();
  if (!is_report_brief) __sanitizer_print_stack_trace();
  end_now();
}

/// Before the report is printed.
void __asan_on_error() {
  if (report_file < 0 || !is_report_brief) return;
  dprintf(report_file, "AddressSanitizer: error\n");
  end_now();
}

/// After any sanitizer's report.
void __sanitizer_report_error_summary(const char* summary) {
  if (report_file >= 0) end_now();
  has_survived_report = true;
  dprintf(STDERR_FILENO, "%s\n", summary);
}
}

}  // namespace lockstep::os
