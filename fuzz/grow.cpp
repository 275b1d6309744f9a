#include "fuzz/grow.h"

#include <algorithm>
#include <map>
#include <vector>

#include "base/pipeline.h"
#include "fuzz/goals.h"
#include "fuzz/seek.h"
#include "fuzz/shrink.h"

namespace lockstep::fuzz {
namespace {

constexpr int kTasksPerRound = 8;
constexpr int kBoardsPerTask = 150;
constexpr int kShrinkTries = 1200;
/// Chance has this many rounds to itself: its boards are the small ones.
constexpr int kRoundsBeforeClimbing = 2;

/// The first board found for each goal.
using Leads = std::map<std::size_t, AnyBoard>;

class Gardener {
 public:
  Gardener(const AnyGame& game, std::span<const Case> known, const Growth& growth)
      : game_(game), growth_(growth), goals_(game), open_(goals_.left_open_by(known)) {
    for (const Case& stored : known) kept_.push_back(stored.board);
  }

  void grow() {
    for (int round = 0; std::ranges::count(open_, true) > 0; ++round) {
      if (growth_.deadline.passed()) return;
      for (const auto& [goal, board] : search(round)) {
        if (open_[goal]) keep(goal, board);
      }
    }
  }

 private:
  Leads search(int round) {
    const std::vector<const Slope<AnyBoard>*> slopes = open_slopes();
    Leads leads;
    int started = 0;
    run_pipeline(growth_.jobs, [&]() -> Task {
      if (started == kTasksPerRound) return {};
      return [&, task = started++](int /*thread*/) -> Commit {
        Random random(growth_.seed, static_cast<std::uint64_t>(round * kTasksPerRound + task));
        const bool climbs = round >= kRoundsBeforeClimbing && !slopes.empty() && task % 4 != 0;
        Leads found = climbs ? try_climbing(*random.pick(slopes), random) : try_luck(round, random);
        return [&leads, found = std::move(found)] {
          leads.insert(found.begin(), found.end());
          return true;
        };
      };
    });
    return leads;
  }

  [[nodiscard]] std::vector<const Slope<AnyBoard>*> open_slopes() const {
    std::vector<const Slope<AnyBoard>*> slopes;
    for (std::size_t goal = 0; goal < goals_.count(); ++goal) {
      if (!open_[goal] || goals_.is_mutant(goal)) continue;
      if (const auto* slope = slope_to(game_, goals_.topic(goal).name)) slopes.push_back(slope);
    }
    return slopes;
  }

  Leads try_luck(int round, Random& random) const {
    Leads leads;
    GoalSet wanted = open_;
    for (int i = 0; i < kBoardsPerTask && !growth_.deadline.passed(); ++i) {
      const AnyBoard board = round == 0 ? game_.generate(random, random.between(0, 30))
                             : !kept_.empty() && random.chance(30)
                                 ? variation_of(game_, random.pick(kept_), random)
                                 : numbered_board(game_, random.next(), 0);
      for (const std::size_t goal : goals_.met_by(board, wanted)) {
        leads.emplace(goal, board);
        wanted[goal] = false;
      }
    }
    return leads;
  }

  Leads try_climbing(const Slope<AnyBoard>& slope, Random& random) const {
    // Kept boards are a short way to a neighbouring goal, but all climbs from them may stick alike.
    const auto footholds = random.chance(50) ? std::span(kept_) : std::span<const AnyBoard>();
    const AnyBoard summit = climb(game_, slope, footholds, random, growth_.deadline).board;
    Leads leads;
    for (const std::size_t goal : goals_.met_by(summit, open_)) leads.emplace(goal, summit);
    return leads;
  }

  void keep(std::size_t goal, const AnyBoard& lead) {
    const auto meets = [&](const AnyBoard& board) { return goals_.meets(board, goal); };
    const AnyBoard board =
        shrink(game_, lead, meets, {growth_.seed + goal, kShrinkTries, growth_.deadline});
    for (const std::size_t met : goals_.met_by(board, open_)) open_[met] = false;
    kept_.push_back(board);
    growth_.keep(board, std::string(kGrownPrefix) + (goals_.is_mutant(goal) ? "kills-" : "") +
                            goals_.topic(goal).name);
  }

  const AnyGame& game_;
  const Growth& growth_;
  Goals goals_;
  GoalSet open_;
  std::vector<AnyBoard> kept_;
};

}  // namespace

void grow(const AnyGame& game, std::span<const Case> known, const Growth& growth) {
  Gardener(game, known, growth).grow();
}

}  // namespace lockstep::fuzz
