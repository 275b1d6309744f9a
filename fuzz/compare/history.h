// The digest of each state that the reference went through in the games of a batch. A shortcut is
// held to these, and so is an engine in a game that only repeats itself, with no need to play the
// reference on.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace lockstep::fuzz {

class History {
 public:
  void clear() {
    digests_.clear();
    games_.clear();
  }

  void start_game() { games_.push_back({digests_.size()}); }

  /// Adds the next state of the newest game. The first is the one before turn 1.
  void add(std::uint64_t digest) {
    digests_.push_back(digest);
    ++games_.back().states;
  }

  /// If the state just added has come before, returns the cycle of states that follows it.
  std::span<const std::uint64_t> find_cycle() {
    Game& game = games_.back();
    const auto last = static_cast<std::uint32_t>(digests_.size() - 1);
    const std::uint32_t seen = std::exchange(last_seen_[digests_[last] >> (64 - kSlotBits)], last);
    if (seen >= game.first && seen < last && digests_[seen] == digests_[last])
      game.period = last - seen;
    return std::span(digests_).last(game.period);
  }

  /// The digest after a turn, which must be one that the game has.
  [[nodiscard]] std::uint64_t after(std::size_t index, int turn) const {
    const auto& [first, states, period] = games_[index];
    const auto wanted = static_cast<unsigned>(turn);
    return digests_[first +
                    (wanted < states ? wanted : states - period + (wanted - states) % period)];
  }

 private:
  static constexpr int kSlotBits = 11;

  struct Game {
    std::size_t first = 0;
    unsigned states = 0;
    unsigned period = 0;
  };

  std::vector<std::uint64_t> digests_;  // Of all games together, to stay in the cache.
  std::vector<Game> games_;
  /// An index into `digests_`, by a digest's top bits. One that is stale or was overwritten only
  /// puts off the finding of a cycle by a turn or so.
  std::array<std::uint32_t, 1 << kSlotBits> last_seen_{};
};

}  // namespace lockstep::fuzz
