#include "bench/compare/rounds.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <random>

#include "base/error.h"
#include "base/interrupt.h"
#include "bench/compare/ratio.h"

namespace lockstep::bench {
namespace {

/// On a shared machine a short pair is about as steady as a long one, so many short ones say more.
constexpr double kShortSliceSeconds = 0.00025;
/// But each slice has a fixed cost, for the caches that the other side has emptied, which draws a
/// ratio toward 1. That matters where the ratio is far from 1, and in `solve`, which also has its
/// buffers to make.
constexpr double kLongSliceSeconds = 0.002;
constexpr double kFarRatio = 1.5;
constexpr double kLeastSeconds = 1e-6;
/// As many rounds as this share the time, if the boards are quick enough.
constexpr double kUsualRounds = 50;

/// A process for each side. Which of them goes first, at the start and in each pair, is left to
/// chance, since the first finds other caches than the second does.
class Match {
 public:
  Match(const Both<Contender>& contenders, const SharedBoards& boards) : contenders_(contenders) {
    for (const std::size_t side : order()) sides_[side].emplace(contenders[side], boards);
  }

  [[nodiscard]] Both<Readiness> readiness() const {
    return {sides_[0]->readiness(), sides_[1]->readiness()};
  }

  Both<Played> play(const Slice& slice) {
    Both<Played> played;
    for (const std::size_t side : order()) {
      played[side] = sides_[side]->play(slice);
      played[side].seconds = std::max(played[side].seconds, kLeastSeconds);
    }
    if (played[0].checksum != played[1].checksum) {
      fail(
          "the two give different answers, so their times cannot be compared: the checksum is "
          "{a:016x} for {first}, and {b:016x} for {second}. `fuzz` finds a board on which an "
          "engine is wrong",
          played[0].checksum, contenders_[0].title, played[1].checksum, contenders_[1].title);
    }
    return played;
  }

 private:
  Both<std::size_t> order() {
    return random_.chance(50) ? Both<std::size_t>{0, 1} : Both<std::size_t>{1, 0};
  }

  const Both<Contender>& contenders_;
  Random random_{std::random_device()()};
  Both<std::optional<Side>> sides_;
};

void add_to(Rounds& rounds, const Slice& slice, const Both<Played>& played) {
  rounds.boards_played += static_cast<double>(slice.boards * slice.repeats);
  for (std::size_t side = 0; side < played.size(); ++side) {
    rounds.seconds[side] += played[side].seconds;
    for (const auto& [event, count] : played[side].counts) rounds.counts[side][event] += count;
  }
}

}  // namespace

Rehearsal rehearse(const Both<Contender>& contenders, const SharedBoards& boards) {
  Match match(contenders, boards);
  for (Slice all{0, boards.count};; all.repeats *= 4) {
    const auto [a, b] = match.play(all);
    if (std::min(a.seconds, b.seconds) < kLongSliceSeconds) continue;
    const auto repeats = static_cast<double>(all.repeats);
    return {match.readiness(),
            {a.seconds / repeats, b.seconds / repeats},
            a.checksum,
            a.counts.contains("instructions") && a.counts.at("instructions") > 0,
            contenders[0].assignment.loop == "solve" || contenders[1].assignment.loop == "solve"};
  }
}

std::vector<Slice> slices_for(const Rehearsal& rehearsal, std::size_t boards) {
  const auto [seconds, slower_seconds] = std::ranges::minmax(rehearsal.seconds);
  const double length = rehearsal.has_solve || slower_seconds > kFarRatio * seconds
                            ? kLongSliceSeconds
                            : kShortSliceSeconds;
  const std::size_t least_batch =
      std::max(rehearsal.readiness[0].least_batch, rehearsal.readiness[1].least_batch);
  const std::size_t count = std::max<std::size_t>(
      1, std::min(static_cast<std::size_t>(seconds / length), boards / least_batch));
  const auto repeats = static_cast<std::size_t>(std::ceil(length / seconds));
  std::vector<Slice> slices;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t start = boards * i / count;
    slices.push_back({start, boards * (i + 1) / count - start, repeats});
  }
  return slices;
}

Rounds play_rounds(const Both<Contender>& contenders, const SharedBoards& boards,
                   const std::vector<Slice>& slices, double seconds, ProgressLine& progress) {
  Rounds rounds;
  const Stopwatch whole;
  const auto share_done = [&] {
    return std::min(whole.seconds() / seconds,
                    static_cast<double>(rounds.ratios.size()) / kLeastRounds);
  };
  while (share_done() < 1) {
    progress.show("Running them in turn",
                  static_cast<std::size_t>(100 * std::min(share_done(), 1.0)), 100);
    Match match(contenders, boards);
    std::vector<std::vector<Pair>> pairs(slices.size());
    const Stopwatch round;
    do {
      for (std::size_t i = 0; i < slices.size(); ++i) {
        const Both<Played> played = match.play(slices[i]);
        pairs[i].push_back({played[0].seconds, played[1].seconds});
        add_to(rounds, slices[i], played);
      }
    } while (round.seconds() < seconds / kUsualRounds);
    rounds.ratios.push_back(ratio_of_round(pairs));
  }
  return rounds;
}

}  // namespace lockstep::bench
