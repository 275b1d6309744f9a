#include "fuzz/corpus/grow.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "base/pipeline.h"
#include "fuzz/corpus/coverage.h"
#include "fuzz/corpus/seek.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {
namespace {

constexpr std::size_t kTasksPerRound = 8;
constexpr int kBoardsPerTask = 150;
constexpr int kTriesPerShrink = 1200;
/// A goal that only a huge board meets would otherwise spend every try on that board.
constexpr std::int64_t kEffortPerShrink = 50'000'000;
/// Chance has this many rounds to itself: its boards are the small ones.
constexpr std::size_t kRoundsBeforeClimbing = 2;
/// Nobody knows which branches can be reached, so their search ends after this many empty rounds.
constexpr int kRoundsWithNoBranch = 4;

/// Combinations are sought among this many rounds of boards, of at most this effort, and a board is
/// kept for this many new ones. All three keep a corpus quick for a slow program to get through.
constexpr int kCombiningRounds = 8;
constexpr std::int64_t kMostCombiningEffort = 2500;
constexpr std::size_t kLeastCombinations = 2;

/// A board, and the open goals that it meets.
struct Find {
  AnyBoard board;
  Goals goals;
};

using Finds = std::vector<Find>;

class Grower {
 public:
  Grower(const Input& input, const Rules& rules, std::span<const Case> known, const GrowPlan& plan)
      : input_(input), rules_(rules), plan_(plan), coverage_(input, rules), open_(coverage_.all()) {
    coverage_.cover(known, open_, plan.jobs, plan.on_progress);
    for (const Case& stored : known) kept_.push_back(stored.board);
  }

  void grow() {
    for (int dry_rounds = 0; !plan_.deadline.passed(); ++dry_rounds) {
      const bool seeks_branches = is_open(GoalKind::branch) && dry_rounds < kRoundsWithNoBranch;
      if (!is_open(GoalKind::mutant) && !is_open(GoalKind::situation) && !seeks_branches) break;
      keep_small_boards(search_singly());
      if (hand_over()) dry_rounds = -1;
    }
    if (!is_open(GoalKind::combination)) return;
    keep_richest_boards(search_for_combinations());
    hand_over();
  }

 private:
  [[nodiscard]] bool is_open(GoalKind kind) const {
    return std::ranges::count(coverage_.part_of(open_, kind), true) > 0;
  }

  /// The open goals that are combinations, or those that are not.
  [[nodiscard]] GoalSet open_goals(bool combinations) const {
    GoalSet goals = open_;
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
      if ((coverage_.kind_of(goal) == GoalKind::combination) != combinations) goals[goal] = false;
    }
    return goals;
  }

  /// Runs one round of tasks, and adds their finds in the order of the tasks.
  void run_round(Finds& finds, const std::function<Finds(std::size_t task, Random&)>& search) {
    const auto run_task = [&](std::size_t task, int /*thread*/) {
      Random random(plan_.seed, round_ * kTasksPerRound + task);
      return search(task, random);
    };
    for (const Finds& found : in_parallel(plan_.jobs, kTasksPerRound, run_task))
      finds.insert(finds.end(), found.begin(), found.end());
    ++round_;
  }

  Finds search_singly() {
    const std::vector<const Slope<AnyBoard>*> slopes = open_slopes();
    const GoalSet wanted = open_goals(/*combinations=*/false);
    Finds finds;
    run_round(finds, [&](std::size_t task, Random& random) {
      const bool climbs = round_ >= kRoundsBeforeClimbing && !slopes.empty() && task % 4 != 0;
      return climbs ? try_climbing(*random.pick(slopes), wanted, random)
                    : try_random_boards(wanted, random);
    });
    return finds;
  }

  [[nodiscard]] std::vector<const Slope<AnyBoard>*> open_slopes() const {
    std::vector<const Slope<AnyBoard>*> slopes;
    const GoalSet open = coverage_.part_of(open_, GoalKind::situation);
    for (std::size_t situation = 0; situation < open.size(); ++situation) {
      const Slope<AnyBoard>* const slope = slope_to(rules_.situations, situation);
      if (open[situation] && slope != nullptr) slopes.push_back(slope);
    }
    return slopes;
  }

  Finds try_random_boards(GoalSet wanted, Random& random) const {
    Finds finds;
    for (int i = 0; i < kBoardsPerTask && !plan_.deadline.passed(); ++i) {
      AnyBoard board = round_ == 0 ? input_.generate(random, random.between(0, 30))
                       : !kept_.empty() && random.chance(30)
                           ? variation_of(input_, random.pick(kept_), random)
                           : numbered_board(input_, random.next(), 0);
      Goals goals = coverage_.covered_by(board, wanted);
      for (const std::size_t goal : goals) wanted[goal] = false;
      if (!goals.empty()) finds.push_back({std::move(board), std::move(goals)});
    }
    return finds;
  }

  Finds try_climbing(const Slope<AnyBoard>& slope, const GoalSet& wanted, Random& random) const {
    // Kept boards are a short way to a neighbouring situation, but all climbs from them may stick
    // alike.
    const auto starts = random.chance(50) ? std::span(kept_) : std::span<const AnyBoard>();
    const AnyBoard nearest = climb(input_, slope, starts, random, plan_.deadline).board;
    return {{nearest, coverage_.covered_by(nearest, wanted)}};
  }

  /// Shrinks and keeps a board for each goal, unless an earlier board has met that goal too.
  void keep_small_boards(const Finds& finds) {
    std::map<std::size_t, const AnyBoard*> first_finds;
    for (const auto& [board, goals] : finds) {
      for (const std::size_t goal : goals) first_finds.emplace(goal, &board);
    }
    for (const auto& [found_goal, found] : first_finds) {
      const std::size_t goal = found_goal;
      if (!open_[goal]) continue;
      const auto covers = [&](const AnyBoard& board) { return coverage_.covers(board, goal); };
      const Budget budget{.seed = plan_.seed + goal,
                          .tries = kTriesPerShrink,
                          .deadline = plan_.deadline,
                          .effort = kEffortPerShrink};
      keep(shrink(input_, *found, covers, budget).board, goal);
    }
  }

  Finds search_for_combinations() {
    const GoalSet wanted = open_goals(/*combinations=*/true);
    Finds finds;
    for (int round = 0; round < kCombiningRounds; ++round) {
      run_round(finds, [&](std::size_t /*task*/, Random& random) {
        Finds found;
        for (int i = 0; i < kBoardsPerTask && !plan_.deadline.passed(); ++i) {
          const AnyBoard board = input_.generate(random, random.between(0, kFullSize));
          if (weigh(input_, board, kMostCombiningEffort).effort > kMostCombiningEffort) continue;
          found.push_back({board, coverage_.covered_by(board, wanted)});
        }
        return found;
      });
    }
    return finds;
  }

  /// They are not shrunk: the more happens in a game, the likelier a mistake is to change its
  /// answer.
  void keep_richest_boards(Finds finds) {
    while (!finds.empty()) {
      const Find& richest =
          *std::ranges::max_element(finds, {}, [](const Find& find) { return find.goals.size(); });
      if (richest.goals.size() < kLeastCombinations) return;
      keep(richest.board, richest.goals.front());
      for (Find& find : finds)
        std::erase_if(find.goals, [&](std::size_t goal) { return !open_[goal]; });
    }
  }

  void keep(const AnyBoard& board, std::size_t goal) {
    for (const std::size_t met : coverage_.covered_by(board, open_)) open_[met] = false;
    open_[goal] = false;
    kept_.push_back(board);
    new_cases_.push_back({coverage_.case_name(goal), board, ""});
  }

  /// Returns whether there was a new case.
  bool hand_over() {
    if (new_cases_.empty()) return false;
    const InterruptionHeld held;
    plan_.keep(std::exchange(new_cases_, {}));
    return true;
  }

  const Input& input_;
  const Rules& rules_;
  const GrowPlan& plan_;
  Coverage coverage_;
  GoalSet open_;
  std::vector<AnyBoard> kept_;
  std::vector<Case> new_cases_;
  std::size_t round_ = 0;
};

}  // namespace

void grow(const Input& input, const Rules& rules, std::span<const Case> known,
          const GrowPlan& plan) {
  Grower(input, rules, known, plan).grow();
}

}  // namespace lockstep::fuzz
