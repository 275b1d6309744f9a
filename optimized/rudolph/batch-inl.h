// Takes a batch of games through the lanes. A turn costs the square of the number of Santas, so
// games play in tiers by how many are left, and move down a tier as Santas go out.

#if defined(LOCKSTEP_RUDOLPH_BATCH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LOCKSTEP_RUDOLPH_BATCH_INL_H
#undef LOCKSTEP_RUDOLPH_BATCH_INL_H
#else
#define LOCKSTEP_RUDOLPH_BATCH_INL_H
#endif

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "optimized/lane_table.h"
#include "optimized/rudolph/kernel-inl.h"
#include "optimized/rudolph/roster.h"

#if LOCKSTEP_HAS_VECTORS(HWY_TARGET)
HWY_BEFORE_NAMESPACE();
namespace lockstep::rudolph::optimized::HWY_NAMESPACE {
namespace {

/// A tier's games have at most its number of Santas, and more than the next tier's.
constexpr auto kTiers = std::to_array<std::size_t>({30, 24, 16, 10, 6, 2, 0});

/// A game's tier, by its number of Santas.
constexpr auto kTierOf = [] {
  std::array<std::size_t, kMaxSantas + 1> tiers{};
  for (std::size_t count = 1; count < tiers.size(); ++count) {
    while (count <= kTiers[tiers[count] + 1]) ++tiers[count];
  }
  return tiers;
}();

/// Each tier has a turn of its own, whose loops are of a known length.
constexpr auto kTurns = []<std::size_t... kTier>(std::index_sequence<kTier...>) {
  return std::array{&Lanes::play_turn<kTiers[kTier]>...};
}(std::make_index_sequence<kTiers.size() - 1>());

/// A vacant lane takes a game of the highest tier that waits, and a turn is played with the slots
/// of the highest tier that is loaded. So while a tier's last games go on, smaller ones ride along.
class TieredBatch {
 public:
  explicit TieredBatch(std::span<const Board* const> boards) {
    rosters_.reserve(boards.size());
    for (std::uint32_t game = 0; game < boards.size(); ++game) {
      rosters_.emplace_back(*boards[game]);
      enqueue(game);
    }
  }

  template <class Watch>
  std::vector<std::vector<int>> play(const Watch& watcher) && {
    LaneTable<kLanes> table;
    std::array<State, kLanes> states;
    while (table.fill([&](std::size_t lane) HWY_ATTR { return load(lane); })) {
      while (loaded_[top_tier_] == 0) ++top_tier_;
      const LaneSet done = (lanes_.*kTurns[top_tier_])();
      if constexpr (!std::is_same_v<Watch, Unwatched>) {
        table.visit(kEveryLane, [&](std::size_t lane, std::uint32_t game) {
          watcher(game, lanes_.describe(lane, rosters_[game], states[lane]), states[lane]);
        });
      }
      table.release(done,
                    [&](std::size_t lane, std::uint32_t game) HWY_ATTR { leave(lane, game); });
    }
    std::vector<std::vector<int>> answers;
    answers.reserve(rosters_.size());
    for (const Roster& roster : rosters_) {
      answers.emplace_back(roster.scores.begin(), roster.scores.begin() + roster.santas);
    }
    return answers;
  }

 private:
  void enqueue(std::uint32_t game) {
    const Roster& roster = rosters_[game];
    if (roster.count == 0 || roster.turn == roster.last_turn) return;
    waiting_[kTierOf[roster.count]].push_back(game);
  }

  std::optional<std::uint32_t> load(std::size_t lane) {
    for (std::size_t tier = top_tier_; tier < waiting_.size(); ++tier) {
      if (waiting_[tier].empty()) continue;
      const std::uint32_t game = waiting_[tier].back();
      waiting_[tier].pop_back();
      if (!waiting_[tier].empty()) prefetch(&rosters_[waiting_[tier].back()], sizeof(Roster));
      lanes_.load(lane, rosters_[game], kTiers[tier + 1]);
      ++loaded_[tier];
      return game;
    }
    return std::nullopt;
  }

  void leave(std::size_t lane, std::uint32_t game) {
    --loaded_[kTierOf[rosters_[game].count]];
    lanes_.unload(lane, rosters_[game]);
    enqueue(game);
  }

  Lanes lanes_;
  std::vector<Roster> rosters_;
  std::array<std::vector<std::uint32_t>, kTiers.size() - 1> waiting_;
  std::array<int, kTiers.size() - 1> loaded_{};
  std::size_t top_tier_ = 0;
};

std::vector<std::vector<int>> solve(std::span<const Board* const> boards) {
  return TieredBatch(boards).play(Unwatched());
}

void watch(std::span<const Board* const> boards, const Watcher<State>& watcher) {
  TieredBatch(boards).play(watcher);
}

}  // namespace
}  // namespace lockstep::rudolph::optimized::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
