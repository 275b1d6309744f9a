#include "fuzz/compare/campaign.h"

#include <algorithm>
#include <limits>
#include <map>

#include "base/error.h"

namespace lockstep::fuzz {
namespace {

/// Each chunk is cut into two batches at another place, so shortcuts meet every size. A batch is a
/// worker's job.
constexpr std::uint64_t kChunk = 500;
/// The slower shortcuts, which other machines would pick, get one chunk in this many.
constexpr std::uint64_t kAllShortcutsEvery = 16;
constexpr std::uint64_t kVariationsPerCase = 7;
constexpr double kLongestShrinkSeconds = 20;

/// A list of boards that any process can make any part of.
struct Phase {
  std::uint64_t count = 0;
  std::function<AnyBoard(const Input&, std::uint64_t)> board;

  [[nodiscard]] Phase part(Shard shard) const {
    const std::uint64_t mine =
        count / shard.count + (shard.remainder < count % shard.count ? 1 : 0);
    return {mine, [whole = board, shard](const Input& input, std::uint64_t index) {
              return whole(input, index * shard.count + shard.remainder);
            }};
  }
};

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
      : game_(game),
        rules_(rules_of(game)),
        engine_(engine),
        campaign_(campaign),
        deadline_(campaign.seconds),
        corpus_(boards_by_length(game.input, campaign.corpus)) {}

  CampaignReport run() {
    try {
      play_corpus();
      // Variations of a large corpus would take all the time there is.
      play(variations(), deadline_.share(0.5), variations_played_);
      play(numbered_boards(), deadline_, report_.boards);
      throw_if_interrupted();
    } catch (const Interrupted&) {
      report_.is_interrupted = true;
    }
    if (report_.finding) {
      simplify(game_.input, rules_, engine_,
               {campaign_.seed, Deadline(shrink_seconds()), campaign_.is_mutant, corpus_,
                campaign_.shrink_tries},
               *report_.finding);
    } else {
      report_.cases_skipped = cases_left();
    }
    report_.corpus_boards = cases_played_ + variations_played_;
    report_.seconds = stopwatch_.seconds();
    // A finding may depend on its batch, so the repeat needs its whole chunk.
    const std::uint64_t boards =
        report_.finding ? (report_.boards + kChunk - 1) / kChunk * kChunk : report_.boards;
    report_.cases_to_repeat = std::min(boards * campaign_.shard.count, numbered_boards().count);
    if (report_.finding && campaign_.cases) report_.cases_to_repeat = *campaign_.cases;
    return report_;
  }

 private:
  [[nodiscard]] Phase stored_cases() const {
    return {corpus_.size(), [this](const Input&, std::uint64_t index) { return corpus_[index]; }};
  }

  [[nodiscard]] Phase variations() const {
    return {corpus_.size() * kVariationsPerCase, [this](const Input& input, std::uint64_t index) {
              Random random(~campaign_.seed, index);
              return variation_of(input, corpus_[index % corpus_.size()], random);
            }};
  }

  [[nodiscard]] Phase numbered_boards() const {
    return {campaign_.cases.value_or(std::numeric_limits<std::uint64_t>::max()),
            [this](const Input& input, std::uint64_t index) {
              return numbered_board(input, campaign_.seed, index);
            }};
  }

  [[nodiscard]] std::uint64_t cases_left() const {
    return stored_cases().part(campaign_.shard).count - cases_played_;
  }

  /// Shrinking gets what is left of the run's time, but at least a quarter of all of it.
  [[nodiscard]] double shrink_seconds() const {
    if (!campaign_.seconds || !campaign_.is_strict) return kLongestShrinkSeconds;
    const double left = *campaign_.seconds - stopwatch_.seconds();
    return std::min(kLongestShrinkSeconds, std::max(left, *campaign_.seconds / 4));
  }

  void play_corpus() {
    play(stored_cases(), campaign_.is_strict ? deadline_ : Deadline(), cases_played_);
    for (const Case& stored : campaign_.corpus) {
      if (stored.batch.empty() || report_.finding) continue;
      const Comparison comparison = compare_apart(rules_, engine_, stored.batch);
      if (comparison.disagreement) note_finding(stored.batch, comparison);
    }
  }

  /// The number of a batch's first board.
  [[nodiscard]] std::uint64_t start_of(std::uint64_t batch) const {
    const std::uint64_t cut = 1 + Random(campaign_.seed, ~batch).next() % (kChunk - 1);
    return batch / 2 * kChunk + (batch % 2 == 0 ? 0 : cut);
  }

  [[nodiscard]] std::uint64_t batches_in(const Phase& phase) const {
    std::uint64_t batches = phase.count / kChunk * 2;
    for (int more = 0; more < 2 && start_of(batches) < phase.count; ++more) ++batches;
    return batches;
  }

  [[nodiscard]] std::uint64_t size_of(std::uint64_t batch, const Phase& phase) const {
    return std::min(start_of(batch + 1), phase.count) - start_of(batch);
  }

  /// However short the time, it plays a board.
  Comparison play_batch(Comparer& comparer, const Input& input, const Phase& phase,
                        std::uint64_t batch, const Deadline& deadline) const {
    comparer.start_batch(campaign_.is_mutant                   ? Shortcuts::none
                         : batch / 2 % kAllShortcutsEvery == 0 ? Shortcuts::all
                                                               : Shortcuts::fastest);
    for (std::uint64_t i = start_of(batch), end = i + size_of(batch, phase); i < end; ++i) {
      if (!comparer.add(phase.board(input, i)) || deadline.passed()) break;
    }
    return comparer.finish_batch();
  }

  void play(const Phase& whole, const Deadline& deadline, std::uint64_t& boards) {
    if (report_.finding) return;
    const Phase phase = whole.part(campaign_.shard);
    // Each worker makes its own of these two.
    std::optional<Comparer> comparer;
    std::optional<Input> input;
    const auto job = [&](std::uint64_t batch, Progress& progress) {
      if (!comparer) comparer.emplace(rules_, engine_, progress);
      if (!input) input = reporting_to(progress, game_.input);
      return encode(play_batch(*comparer, *input, phase, batch, deadline));
    };
    std::optional<Workers> workers(std::in_place, campaign_.jobs, batches_in(phase), job);
    for (std::uint64_t batch = 0, end = batches_in(phase); batch < end; ++batch) {
      const Message message = workers->next();
      refuse_failure_to_make_boards(message);
      const Comparison comparison = decode(message, engine_);
      boards += comparison.boards_agreed + (comparison.disagreement ? 1 : 0);
      report_.turns += comparison.turns;
      if (comparison.disagreement) {
        workers.reset();
        std::vector<AnyBoard> played;
        while (played.size() < comparison.boards_played) {
          played.push_back(phase.board(game_.input, start_of(batch) + played.size()));
        }
        return note_finding(played, comparison);
      }
      if (campaign_.on_progress)
        campaign_.on_progress(cases_played_ + variations_played_ + report_.boards, cases_left());
      if (comparison.boards_agreed < size_of(batch, phase)) return;
    }
  }

  void refuse_failure_to_make_boards(const Message& message) const {
    const auto* failure = std::get_if<WorkerFailure>(&message);
    if (failure == nullptr || failure->activity < Activity::generate ||
        failure->activity == Activity::scene)
      return;
    fail("{game} cannot make its boards with seed {seed}: {problem}", game_.name, campaign_.seed,
         describe(*failure, engine_.name));
  }

  void note_finding(std::span<const AnyBoard> boards, const Comparison& comparison) {
    const InterruptionHeld held;
    report_.finding = pin_down(rules_, engine_, boards, comparison);
  }

  const AnyGame& game_;
  const Rules& rules_;
  const AnyEngine& engine_;
  const Campaign& campaign_;
  Stopwatch stopwatch_;
  Deadline deadline_;
  std::vector<AnyBoard> corpus_;
  std::uint64_t cases_played_ = 0;
  std::uint64_t variations_played_ = 0;
  CampaignReport report_;
};

}  // namespace

CampaignReport run_campaign(const AnyGame& game, const AnyEngine& engine,
                            const Campaign& campaign) {
  return CampaignRunner(game, engine, campaign).run();
}

}  // namespace lockstep::fuzz
