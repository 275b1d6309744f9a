#include "fuzz/campaign/campaign.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/os/sanitizers.h"
#include "fuzz/campaign/exhaustive.h"
#include "fuzz/campaign/guided.h"
#include "fuzz/campaign/libfuzzer.h"
#include "fuzz/campaign/promises.h"

namespace lockstep::fuzz {
namespace {

constexpr std::uint64_t kVariationsPerCase = 7;
/// An engine that sees broken promises is asked for one ruling for this many boards of the search,
/// in the time that the search leaves.
constexpr std::uint64_t kBoardsPerRuling = 10;
constexpr double kShareOfSearch = 0.85;
constexpr double kLongestShrinkSeconds = 20;

/// Short texts come first. Weight would be a better order, but it takes playing the reference.
std::vector<AnyBoard> boards_by_length(const Input& input, std::span<const Case> cases) {
  std::multimap<std::size_t, const AnyBoard*> sorted;
  for (const Case& stored : cases) sorted.emplace(input.write(stored.board).size(), &stored.board);
  std::vector<AnyBoard> boards;
  for (const auto& [length, board] : sorted) boards.push_back(*board);
  return boards;
}

class CampaignRunner {
 public:
  CampaignRunner(const AnyGame& game, const AnyEngine& engine, const Campaign& campaign)
      : campaign_(campaign),
        deadline_(campaign.seconds),
        corpus_(boards_by_length(game.input, campaign.corpus)),
        report_{.search = campaign.search, .jobs = campaign.jobs},
        arena_{game, rules_of(game), engine, campaign, report_, [this] { show_progress(); }} {}

  CampaignReport run() {
    try {
      play_corpus();
      search();
      try_promises();
      throw_if_interrupted();
    } catch (const Interrupted&) {
      report_.is_interrupted = true;
    }
    if (report_.finding) {
      shrink(*report_.finding);
    } else if (os::has_survived_sanitizer_report()) {
      fail("a sanitizer has reported a fault outside the engines' games, so this is no pass");
    } else {
      report_.cases_skipped = cases_left();
    }
    report_.corpus_boards = cases_played_ + variations_played_;
    report_.seconds = stopwatch_.seconds();
    report_.cases_to_repeat = cases_to_repeat();
    return report_;
  }

 private:
  [[nodiscard]] std::uint64_t cases_left() const {
    return campaign_.shard.share_of(corpus_.size()) - cases_played_;
  }

  [[nodiscard]] std::uint64_t cases_to_repeat() const {
    if (report_.finding && campaign_.cases) return *campaign_.cases;
    // A finding may depend on its batch, so the repeat needs its whole chunk. In a guided search
    // each job has chunks of its own.
    const auto chunks =
        static_cast<std::uint64_t>(campaign_.search == Search::guided ? campaign_.jobs : 1);
    const std::uint64_t round = report_.finding ? kChunk * chunks : 1;
    const std::uint64_t boards = (report_.boards + round - 1) / round * round;
    return std::min(boards * campaign_.shard.count, campaign_.cases.value_or(UINT64_MAX));
  }

  void show_progress() const {
    if (campaign_.on_progress)
      campaign_.on_progress(cases_played_ + variations_played_ + report_.boards, cases_left());
  }

  /// Shrinking gets what is left of the run's time, but at least a quarter of all of it.
  [[nodiscard]] double shrink_seconds() const {
    if (!campaign_.seconds || !campaign_.is_strict) return kLongestShrinkSeconds;
    const double left = *campaign_.seconds - stopwatch_.seconds();
    return std::min(kLongestShrinkSeconds, std::max(left, *campaign_.seconds / 4));
  }

  void shrink(Finding& finding) const {
    const Simplification plan{campaign_.seed, Deadline(shrink_seconds()), campaign_.is_mutant,
                              corpus_, campaign_.shrink_tries};
    if (finding.is_about_promise) return simplify_ruling(arena_, plan, finding);
    simplify(arena_.game.input, arena_.rules, arena_.engine, plan, finding);
  }

  void play_corpus() {
    const auto stored_case = [this](const Input&, std::uint64_t index) { return corpus_[index]; };
    arena_.play(listed_boards(campaign_, corpus_.size(), stored_case),
                campaign_.is_strict ? deadline_ : Deadline(), cases_played_);
    for (const Case& stored : campaign_.corpus) {
      if (stored.batch.empty() || report_.finding) continue;
      const Comparison comparison = compare_apart(arena_.rules, arena_.engine, stored.batch);
      if (comparison.disagreement) arena_.note_finding(stored.batch, comparison);
    }
    const auto variation = [this](const Input& input, std::uint64_t index) {
      Random random(~campaign_.seed, index);
      return variation_of(input, corpus_[index % corpus_.size()], random);
    };
    // Variations of a large corpus would take all the time there is.
    arena_.play(listed_boards(campaign_, corpus_.size() * kVariationsPerCase, variation),
                deadline_.share(0.5), variations_played_);
    report_.corpus_turns = report_.turns;
  }

  void search() {
    if (report_.finding) return;
    if (campaign_.search == Search::exhaustive) return play_every_board(arena_, deadline_);
    const Deadline deadline = deadline_.share(tries_promises() ? kShareOfSearch : 1);
    if (campaign_.search == Search::guided) return play_guided(arena_, deadline, corpus_);
    const auto numbered = [this](const Input& input, std::uint64_t index) {
      return numbered_board(input, campaign_.seed, index);
    };
    arena_.play(listed_boards(campaign_, campaign_.cases.value_or(UINT64_MAX), numbered), deadline,
                report_.boards);
  }

  [[nodiscard]] bool tries_promises() const {
    return campaign_.search != Search::exhaustive &&
           sees_promises(arena_.game.input, arena_.engine);
  }

  void try_promises() {
    if (report_.finding || !tries_promises()) return;
    play_promises(arena_, report_.boards * campaign_.shard.count / kBoardsPerRuling, deadline_);
  }

  const Campaign& campaign_;
  Stopwatch stopwatch_;
  Deadline deadline_;
  std::vector<AnyBoard> corpus_;
  std::uint64_t cases_played_ = 0;
  std::uint64_t variations_played_ = 0;
  CampaignReport report_;
  Arena arena_;
};

}  // namespace

Search usual_search() { return &run_libfuzzer != nullptr ? Search::guided : Search::random; }

CampaignReport run_campaign(const AnyGame& game, const AnyEngine& engine,
                            const Campaign& campaign) {
  return CampaignRunner(game, engine, campaign).run();
}

}  // namespace lockstep::fuzz
