// The one way to write or remove a case. Any number of processes may use a folder at once, and one
// that is killed at any point leaves every case whole or absent.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "fuzz/corpus/corpus.h"

namespace lockstep::fuzz {

struct Saved {
  fs::path path;  ///< Of the .in file that holds the board.
  bool is_new = false;
};

/// It reads one game's folder once, and has it to itself for as long as it exists.
class CorpusWriter {
 public:
  /// Makes the folder if there is none.
  CorpusWriter(const AnyGame& game, fs::path folder);

  /// Stores the board with `answer` or else the reference's, unless it is there already. A name
  /// that is taken gets a number. A machine-made twin gives way to a case that must be kept.
  Saved save(const AnyBoard& board, std::string_view name, std::span<const AnyBoard> batch = {},
             const std::optional<std::string>& answer = {});

  void remove(std::string_view name);

 private:
  [[nodiscard]] fs::path file(std::string_view name, std::string_view ending) const;
  [[nodiscard]] std::string free_name(std::string_view wanted);
  void write(std::string_view name, const AnyBoard& board, const std::string& answer,
             std::span<const AnyBoard> batch) const;
  void clear_unfinished(std::string_view name) const;

  const AnyGame& game_;
  fs::path folder_;
  Descriptor lock_;
  std::multimap<std::string, std::string> names_;  // By identity. Some may have been removed.
  std::map<std::string, int, std::less<>> last_numbers_;  // That each wanted name got.
};

/// The name for a board on which `what` went wrong. The same board always gets the same one.
std::string finding_name(const Input& input, const AnyBoard& board, std::string_view what);

/// Saves a disagreement under `root`, or failing that in the user's data folder.
Saved save_finding(const AnyGame& game, const Case& found, const fs::path& root,
                   std::string& why_not_there);

/// The name for a board that a person adds from this file.
std::string case_name_for(const fs::path& file);

}  // namespace lockstep::fuzz
