// The boards that are timed: generated ones, or the user's own.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "bench/arguments.h"
#include "fuzz/game/game.h"

namespace lockstep::bench {

inline constexpr std::size_t kMaxBoardsBytes = std::size_t{1} << 30;

struct Tier {
  std::string_view name;
  int size;
  /// The largest of this many boards is taken.
  int draws;
};

inline constexpr std::array<Tier, 3> kTiers{
    {{"small", 20, 1}, {"mixed", kFullSize, 1}, {"large", kFullSize, 30}}};

class BoardSource {
 public:
  explicit BoardSource(const Tier& tier) : tier_(&tier) {}
  /// A file of one board or many, a folder of such files named NAME.in, or a corpus that has such a
  /// folder for the game.
  explicit BoardSource(fs::path path) : path_(std::move(path)) {}

  /// The middle of a benchmark's name: the tier's, or "own".
  [[nodiscard]] std::string_view name() const { return tier_ != nullptr ? tier_->name : "own"; }
  /// "the generator", or the path as the user gave it.
  [[nodiscard]] std::string origin() const;

  /// There is at least one. Generating them may take seconds.
  [[nodiscard]] std::vector<AnyBoard> boards(const AnyGame& game) const;

 private:
  const Tier* tier_ = nullptr;
  fs::path path_;
};

/// Takes the name of a tier out of the arguments, or uses their --boards. The default is "large".
BoardSource take_board_source(Arguments& arguments);

/// The games whose boards lie at `path`: those that it has a folder for, the only game, or the one
/// that its own folder is named after.
std::vector<const AnyGame*> games_at(std::span<const AnyGame> games, const fs::path& path);

/// It depends on the boards and their order, and not on how a file spelled them.
std::string digest_of(const Input& input, std::span<const AnyBoard> boards);

}  // namespace lockstep::bench
