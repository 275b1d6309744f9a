// Files and descriptors. Every failure throws an Error that names the file and the reason.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace lockstep {

namespace fs = std::filesystem;

/// Owns a file descriptor, which no program that we start inherits.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  /// `flags` are those of open(2).
  static Descriptor open(const fs::path& path, int flags);

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void close();

 private:
  int number_ = -1;
};

/// Waits for some bytes and returns how many came: 0 at the end of the file.
std::size_t read_some(int descriptor, std::span<char> into, std::string_view name);
void write_all(int descriptor, std::string_view bytes, std::string_view name);

std::string read_file(const fs::path& path, std::size_t max_bytes);
void write_file(const fs::path& path, std::string_view bytes);
/// As `write_file`, and the bytes are on the disk when it returns.
void write_file_durably(const fs::path& path, std::string_view bytes);
/// Whatever goes wrong, `path` holds either what it held before or all of `bytes`. A link stays
/// a link, and the file keeps its mode.
void replace_file(const fs::path& path, std::string_view bytes);
/// Unlike fs::is_directory, it takes a path that cannot be looked at for no folder.
bool is_folder(const fs::path& path);

void make_folders(const fs::path& path);
void make_link(const fs::path& target, const fs::path& link);

/// Absolute, and with every link followed, also one that leads to nothing yet.
fs::path real_path(const fs::path& path);

/// lockstep's folder under an XDG base directory, such as ("XDG_CACHE_HOME", ".cache").
std::optional<fs::path> user_folder(const char* variable, const char* under_home);

/// A new private folder that is removed, with all in it, at the end of the scope.
class ScratchFolder {
 public:
  ScratchFolder();
  explicit ScratchFolder(const fs::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

/// Removes a file or a tree, also where its owner's permissions were taken away. Never throws.
void remove_tree(const fs::path& path);

}  // namespace lockstep
