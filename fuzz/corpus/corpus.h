// The regression corpus: GAME/NAME.in and NAME.out, in a folder or built into the program.
// docs/corpus.md has the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "fuzz/game/game.h"

namespace lockstep::fuzz {

inline constexpr std::string_view kGrownPrefix = "auto-";
inline constexpr std::string_view kFoundPrefix = "found-";

struct Case {
  std::string name;
  AnyBoard board;
  std::string answer;  ///< As stored, with single spaces.

  [[nodiscard]] bool is_machine_made() const { return name.starts_with(kGrownPrefix); }
};

struct BrokenCase {
  std::string name;
  std::string problem;
};

/// One game's cases, by name.
struct Corpus {
  std::vector<Case> cases;
  std::vector<BrokenCase> broken;
};

Corpus shipped_corpus(const AnyGame& game);

/// The shipped cases, and those of the folder that are not among them.
Corpus combined_corpus(const AnyGame& game, const fs::path& root);

/// The boards of a corpus, lightest first.
std::vector<AnyBoard> boards_by_weight(const AnyGame& game, const Corpus& corpus);

/// One game's part of a corpus folder. Any number of processes may use it at once, and one that is
/// killed at any point leaves every case whole or absent.
class CorpusFolder {
 public:
  struct Saved {
    fs::path path;  ///< Of the .in file that holds the board.
    bool is_new = false;
  };

  CorpusFolder(const AnyGame& game, const fs::path& root);

  /// Empty if there is no such folder.
  [[nodiscard]] Corpus load() const;

  /// Stores the board with the reference's answer, unless it is there already. A name that is
  /// taken gets a number. A machine-made twin gives way to a case that must be kept.
  Saved save(const AnyBoard& board, std::string_view name) const;

  void remove(std::string_view name) const;

 private:
  [[nodiscard]] fs::path file(std::string_view name, std::string_view ending) const;
  [[nodiscard]] fs::path marker(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> file_names() const;
  [[nodiscard]] Corpus load_unlocked() const;
  [[nodiscard]] std::string free_name(std::string_view wanted) const;
  void write(std::string_view name, const AnyBoard& board) const;
  void remove_unlocked(std::string_view name) const;
  void clear_unfinished() const;

  const AnyGame& game_;
  fs::path folder_;
};

/// The name for a board on which `what` went wrong. The same board always gets the same one.
std::string finding_name(const AnyGame& game, const AnyBoard& board, std::string_view what);

/// Saves a disagreement under `root`, or failing that in the user's data folder.
CorpusFolder::Saved save_finding(const AnyGame& game, const AnyBoard& board, std::string_view what,
                                 const fs::path& root, std::string& why_not_there);

/// The name for a board that a person adds from this file.
std::string case_name_for(const fs::path& file);

}  // namespace lockstep::fuzz
