// The regression corpus: GAME/NAME.in and NAME.out, in a folder or built into the program.
// docs/corpus.md has the format.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "fuzz/game/case.h"

namespace lockstep::fuzz {

inline constexpr std::string_view kGrownPrefix = "auto-";
inline constexpr std::string_view kFoundPrefix = "found-";
inline constexpr std::size_t kMaxBatchBytes = std::size_t{64} << 20;

inline bool is_machine_made(std::string_view name) { return name.starts_with(kGrownPrefix); }

struct BrokenCase {
  std::string name;
  std::string problem;
};

/// One game's cases, by name.
struct Corpus {
  std::vector<Case> cases;
  std::vector<BrokenCase> broken;
};

/// Is told how many cases a job is done with.
using OnProgress = std::function<void(std::size_t done, std::size_t all)>;

Corpus shipped_corpus(const AnyGame& game);

/// The cases in one game's folder. Empty if there is no such folder.
Corpus load_corpus(const AnyGame& game, const fs::path& folder);

/// The shipped cases, and those of the game's folder under `root` that are not among them.
Corpus combined_corpus(const AnyGame& game, const fs::path& root);

/// The boards of a corpus, lightest first.
std::vector<AnyBoard> boards_by_weight(const Input& input, const Corpus& corpus);

/// Equal for two cases that test the same.
std::string identity_of(const Input& input, const AnyBoard& board, std::span<const AnyBoard> batch);

// What readers and the writer agree on.

/// NFS locks only a file, and exclusively only one that is open for writing. The first writer
/// makes it, and it stays: were it removed, two could each lock a file of that name.
inline constexpr std::string_view kLockFile = ".lock";
/// Keeps out readers and other writers. Where the file system has no locks, we go on without.
Descriptor lock_for_writing(const fs::path& folder);
std::vector<std::string> file_names_in(const fs::path& folder);
/// As `load_corpus`, for one who holds the lock.
Corpus load_locked_corpus(const AnyGame& game, const fs::path& folder);

// A case is several files, and no system call makes or removes them at once. So NAME.in is the last
// to come and the first to go, and while it is away it lies beside NAME.out as .NAME.pending. That
// tells an unfinished write, which is passed over, from a case that has lost its half.
inline constexpr std::string_view kPending = ".pending";
std::string pending_name(std::string_view name);

}  // namespace lockstep::fuzz
