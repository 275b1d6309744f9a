#include "base/files.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <random>

#include <fmt/format.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"

namespace lockstep {
namespace {

[[noreturn]] void fail_to_read(std::string_view name) {
  fail("cannot read {file}: {reason}", name, last_error());
}

[[noreturn]] void fail_to_write(std::string_view name) {
  fail("cannot write {file}: {reason}", name, last_error());
}

fs::path temporary_folder() {
  std::error_code error;
  fs::path folder = fs::temp_directory_path(error);
  if (error) fail("cannot use the folder that TMPDIR names: {reason}", reason_for(error));
  return folder;
}

Descriptor create_with(const fs::path& path, std::string_view bytes) {
  Descriptor file = Descriptor::open(path, O_WRONLY | O_CREAT | O_TRUNC);
  write_all(file.number(), bytes, path.native());
  return file;
}

}  // namespace

Descriptor Descriptor::open(const fs::path& path, int flags) {
  const int number = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (number >= 0) return Descriptor(number);
  if (errno == EINTR) throw_if_interrupted();
  if ((flags & O_ACCMODE) == O_RDONLY) fail_to_read(path.native());
  fail_to_write(path.native());
}

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

std::size_t read_some(int descriptor, std::span<char> into, std::string_view name) {
  while (true) {
    // In short waits, because a signal wakes only one thread.
    pollfd readable{descriptor, POLLIN, 0};
    while (poll(&readable, 1, 100) <= 0) throw_if_interrupted();
    const ssize_t count = read(descriptor, into.data(), into.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR && errno != EAGAIN) fail_to_read(name);
    throw_if_interrupted();
  }
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) fail_to_write(name);
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    if (!bytes.empty()) throw_if_interrupted();
  }
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file = Descriptor::open(path, O_RDONLY);
  std::string bytes;
  std::array<char, 4096> block{};
  while (const std::size_t count = read_some(file.number(), block, path.native())) {
    bytes.append(block.data(), count);
    if (bytes.size() > max_bytes)
      fail("{file} is over {limit} MiB", path.native(), max_bytes >> 20);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) { create_with(path, bytes); }

void write_file_durably(const fs::path& path, std::string_view bytes) {
  const Descriptor file = create_with(path, bytes);
  if (fsync(file.number()) != 0) fail_to_write(path.native());
}

void replace_file(const fs::path& path, std::string_view bytes) {
  const fs::path target = real_path(path);
  const fs::path draft =
      target.parent_path() / fmt::format(".lockstep-{:08x}.part", std::random_device()());
  std::error_code error;
  try {
    write_file_durably(draft, bytes);
    if (const fs::file_status old = fs::status(target, error); !error)
      fs::permissions(draft, old.permissions(), error);
    if (rename(draft.c_str(), target.c_str()) != 0) fail_to_write(path.native());
  } catch (const Error& problem) {
    fs::remove(draft, error);
    throw Error(replaced_all(problem.what(), draft.native(), path.native()));
  } catch (...) {
    fs::remove(draft, error);
    throw;
  }
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

void make_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) fail("cannot make the folder {folder}: {reason}", path.native(), reason_for(error));
}

void make_link(const fs::path& target, const fs::path& link) {
  if (symlink(target.c_str(), link.c_str()) != 0) fail_to_write(link.native());
}

fs::path real_path(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  fs::path real = fs::absolute(path, error);
  for (int links = 0; links < kMostLinks && fs::is_symlink(real, error); ++links)
    real = real.parent_path() / fs::read_symlink(real, error);
  const fs::path canonical = fs::weakly_canonical(real, error);
  return error ? real : canonical;
}

std::optional<fs::path> user_folder(const char* variable, const char* under_home) {
  if (const fs::path base = environment(variable); base.is_absolute()) return base / "lockstep";
  if (const fs::path home = environment("HOME"); home.is_absolute())
    return home / under_home / "lockstep";
  return std::nullopt;
}

ScratchFolder::ScratchFolder() : ScratchFolder(temporary_folder()) {}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string pattern = fs::absolute(parent / "lockstep-XXXXXX");
  if (mkdtemp(pattern.data()) == nullptr) {
    fail("cannot make a scratch folder in {folder}: {reason}", parent.native(), last_error());
  }
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() { remove_tree(path_); }

void remove_tree(const fs::path& path) {
  std::error_code error;
  if (fs::is_directory(fs::symlink_status(path, error))) {
    fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
    for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error)) {
      remove_tree(entry->path());
    }
  }
  fs::remove(path, error);
}

}  // namespace lockstep
