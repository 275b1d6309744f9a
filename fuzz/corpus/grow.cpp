#include "fuzz/corpus/grow.h"

#include <algorithm>
#include <map>
#include <vector>

#include "base/pipeline.h"
#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/seek.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {
namespace {

constexpr int kTasksPerRound = 8;
constexpr int kBoardsPerTask = 150;
constexpr int kShrinkTries = 1200;
/// Chance has this many rounds to itself: its boards are the small ones.
constexpr int kRoundsBeforeClimbing = 2;

/// The first board found for each item.
using Finds = std::map<std::size_t, AnyBoard>;

class Grower {
 public:
  Grower(const AnyGame& game, std::span<const Case> known, const GrowPlan& plan)
      : game_(game), plan_(plan), coverage_(game), open_(coverage_.left_open_by(known)) {
    for (const Case& stored : known) kept_.push_back(stored.board);
  }

  void grow() {
    for (int round = 0; std::ranges::count(open_, true) > 0; ++round) {
      if (plan_.deadline.passed()) return;
      for (const auto& [item, board] : search(round)) {
        if (open_[item]) keep(item, board);
      }
    }
  }

 private:
  Finds search(int round) {
    const std::vector<const Slope<AnyBoard>*> slopes = open_slopes();
    Finds finds;
    int started = 0;
    run_pipeline(plan_.jobs, [&]() -> Task {
      if (started == kTasksPerRound) return {};
      return [&, task = started++](int /*thread*/) -> Commit {
        Random random(plan_.seed, static_cast<std::uint64_t>(round * kTasksPerRound + task));
        const bool climbs = round >= kRoundsBeforeClimbing && !slopes.empty() && task % 4 != 0;
        Finds found =
            climbs ? try_climbing(*random.pick(slopes), random) : try_random_boards(round, random);
        return [&finds, found = std::move(found)] {
          finds.insert(found.begin(), found.end());
          return true;
        };
      };
    });
    return finds;
  }

  [[nodiscard]] std::vector<const Slope<AnyBoard>*> open_slopes() const {
    std::vector<const Slope<AnyBoard>*> slopes;
    for (std::size_t item = 0; item < coverage_.count(); ++item) {
      if (!open_[item] || coverage_.is_mutant(item)) continue;
      if (const auto* slope = slope_to(game_, coverage_.label(item).name)) slopes.push_back(slope);
    }
    return slopes;
  }

  Finds try_random_boards(int round, Random& random) const {
    Finds finds;
    ItemSet wanted = open_;
    for (int i = 0; i < kBoardsPerTask && !plan_.deadline.passed(); ++i) {
      const AnyBoard board = round == 0 ? game_.generate(random, random.between(0, 30))
                             : !kept_.empty() && random.chance(30)
                                 ? variation_of(game_, random.pick(kept_), random)
                                 : numbered_board(game_, random.next(), 0);
      for (const std::size_t item : coverage_.covered_by(board, wanted)) {
        finds.emplace(item, board);
        wanted[item] = false;
      }
    }
    return finds;
  }

  Finds try_climbing(const Slope<AnyBoard>& slope, Random& random) const {
    // Kept boards are a short way to a neighbouring situation, but all climbs from them may stick
    // alike.
    const auto starts = random.chance(50) ? std::span(kept_) : std::span<const AnyBoard>();
    const AnyBoard nearest = climb(game_, slope, starts, random, plan_.deadline).board;
    Finds finds;
    for (const std::size_t item : coverage_.covered_by(nearest, open_))
      finds.emplace(item, nearest);
    return finds;
  }

  void keep(std::size_t item, const AnyBoard& found) {
    const auto covers = [&](const AnyBoard& board) { return coverage_.covers(board, item); };
    const AnyBoard board =
        shrink(game_, found, covers, {plan_.seed + item, kShrinkTries, plan_.deadline});
    for (const std::size_t also : coverage_.covered_by(board, open_)) open_[also] = false;
    kept_.push_back(board);
    plan_.keep(board, std::string(kGrownPrefix) + (coverage_.is_mutant(item) ? "kills-" : "") +
                          coverage_.label(item).name);
  }

  const AnyGame& game_;
  const GrowPlan& plan_;
  Coverage coverage_;
  ItemSet open_;
  std::vector<AnyBoard> kept_;
};

}  // namespace

void grow(const AnyGame& game, std::span<const Case> known, const GrowPlan& plan) {
  Grower(game, known, plan).grow();
}

}  // namespace lockstep::fuzz
