#include "base/os/system.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include <fmt/format.h>

#include "base/error.h"

namespace lockstep::os {
namespace {

constexpr std::array kOwnFiles{"/dev/stdin", "/proc/self"};

/// A message of one byte, with room for one descriptor.
struct Envelope {
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

}  // namespace

void link_own_files(const fs::path& folder) {
  for (const fs::path target : kOwnFiles) {
    make_folders(folder / target.relative_path().parent_path());
    make_link(target, folder / target.relative_path());
  }
}

bool has_own_file_links(const fs::path& folder) {
  return std::ranges::all_of(kOwnFiles, [&](const fs::path& target) {
    std::error_code ignored;
    return fs::is_symlink(folder / target.relative_path(), ignored);
  });
}

fs::path process_folder(pid_t pid) { return fs::path("/proc") / std::to_string(pid); }

int available_cores() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? std::max(1, CPU_COUNT(&allowed)) : 1;
}

std::string signal_name(int signal) {
  const char* abbreviation = sigabbrev_np(signal);
  if (abbreviation == nullptr) return say("signal {number}", signal);
  return fmt::format("SIG{} ({})", abbreviation, sigdescr_np(signal));
}

double processor_seconds_of(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

double processor_seconds_in(const rusage& usage) {
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> list;
  for (std::string& string : strings) list.push_back(string.data());
  list.push_back(nullptr);
  return list;
}

int reap(pid_t child, rusage* usage) {
  int status = 0;
  TEMP_FAILURE_RETRY(wait4(child, &status, 0, usage));
  return status;
}

void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

Descriptor silence_errors() {
  Descriptor before(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0));
  dup2(Descriptor::open("/dev/null", O_WRONLY).number(), STDERR_FILENO);
  return before;
}

Descriptor memory_file() {
  Descriptor file(memfd_create("lockstep", MFD_CLOEXEC));
  if (!file.is_open()) fail("cannot make a file in memory: {reason}", last_error());
  return file;
}

bool send_descriptor(int socket, int descriptor) {
  Envelope envelope;
  cmsghdr* const header = CMSG_FIRSTHDR(&envelope.message);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  header->cmsg_len = CMSG_LEN(sizeof descriptor);
  std::memcpy(CMSG_DATA(header), &descriptor, sizeof descriptor);
  return sendmsg(socket, &envelope.message, 0) > 0;
}

Descriptor receive_descriptor(int socket) {
  Envelope envelope;
  if (recvmsg(socket, &envelope.message, MSG_CMSG_CLOEXEC) <= 0) return {};
  const cmsghdr* const header = CMSG_FIRSTHDR(&envelope.message);
  int descriptor = -1;
  if (header != nullptr) std::memcpy(&descriptor, CMSG_DATA(header), sizeof descriptor);
  return Descriptor(descriptor);
}

Pipe Pipe::for_messages() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
    fail("cannot make a pipe: {reason}", last_error());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Pipe Pipe::open() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: {reason}", last_error());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace lockstep::os
