#include "fuzz/compare/campaign.h"

#include <algorithm>
#include <limits>

#include "base/interrupt.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::fuzz {
namespace {

using Kind = Disagreement::Kind;

/// A worker's job. Each is cut into two batches at another place, so shortcuts meet every size.
constexpr std::uint64_t kChunk = 250;
/// The slower shortcuts, which other machines would pick, get one chunk in this many.
constexpr std::uint64_t kAllShortcutsEvery = 16;
constexpr std::uint64_t kVariationsPerCase = 7;
/// From this effort on, each try at shrinking costs enough to make fewer of them.
constexpr std::int64_t kLongGame = 4000;

/// A list of boards that any process can make any part of.
struct Phase {
  std::uint64_t count = 0;
  std::function<AnyBoard(std::uint64_t)> board;

  [[nodiscard]] Phase part(Shard shard) const {
    const std::uint64_t mine =
        count / shard.count + (shard.remainder < count % shard.count ? 1 : 0);
    return {mine, [whole = board, shard](std::uint64_t index) {
              return whole(index * shard.count + shard.remainder);
            }};
  }

  [[nodiscard]] std::uint64_t chunks() const {
    return count / kChunk + (count % kChunk > 0 ? 1 : 0);
  }

  [[nodiscard]] std::vector<AnyBoard> chunk(std::uint64_t number) const {
    std::vector<AnyBoard> boards;
    for (std::uint64_t i = number * kChunk; i < count && boards.size() < kChunk; ++i) {
      boards.push_back(board(i));
    }
    return boards;
  }
};

class Run {
 public:
  Run(const AnyGame& game, const AnyEngine& engine, const Campaign& campaign)
      : game_(game), engine_(engine), campaign_(campaign), deadline_(campaign.seconds) {}

  CampaignReport run() {
    const Stopwatch stopwatch;
    try {
      play(corpus_phase(), report_.corpus_boards);
      if (!report_.finding) play(numbered_phase(), report_.boards);
      if (report_.finding && report_.finding->repeats_alone) simplify(*report_.finding);
    } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): report what there is.
    }
    report_.seconds = stopwatch.seconds();
    // A finding may depend on its batch, so the repeat needs its whole chunk.
    const std::uint64_t boards =
        report_.finding ? (report_.boards + kChunk - 1) / kChunk * kChunk : report_.boards;
    report_.cases_to_repeat = std::min(boards * campaign_.shard.count, numbered_phase().count);
    if (report_.finding && campaign_.cases) report_.cases_to_repeat = *campaign_.cases;
    return report_;
  }

 private:
  [[nodiscard]] Phase corpus_phase() const {
    const std::vector<AnyBoard>& corpus = campaign_.corpus;
    return {corpus.size() * (1 + kVariationsPerCase), [this, &corpus](std::uint64_t index) {
              if (index < corpus.size()) return corpus[index];
              Random random(~campaign_.seed, index);
              return variation_of(game_, corpus[index % corpus.size()], random);
            }};
  }

  [[nodiscard]] Phase numbered_phase() const {
    return {campaign_.cases.value_or(std::numeric_limits<std::uint64_t>::max()),
            [this](std::uint64_t index) { return numbered_board(game_, campaign_.seed, index); }};
  }

  void play(const Phase& whole, std::uint64_t& boards) {
    const Phase phase = whole.part(campaign_.shard);
    Workers workers(campaign_.jobs, phase.chunks(), [&](std::uint64_t number, Progress& progress) {
      const auto shortcuts = campaign_.is_mutant                ? Shortcuts::none
                             : number % kAllShortcutsEvery == 0 ? Shortcuts::all
                                                                : Shortcuts::fastest;
      const std::size_t cut = Random(campaign_.seed, ~number).next() % kChunk;
      return encode(compare(game_, engine_, phase.chunk(number), shortcuts, progress, cut));
    });
    // However short the time, a phase plays its first chunk.
    for (std::uint64_t number = 0; number < phase.chunks(); ++number) {
      if (number > 0 && deadline_.passed()) return;
      const Comparison comparison = decode(workers.next(), engine_);
      boards += comparison.boards_agreed + (comparison.disagreement ? 1 : 0);
      report_.turns += comparison.turns;
      if (comparison.disagreement) {
        return pin_down(phase.chunk(number), comparison.boards_agreed, *comparison.disagreement);
      }
      if (campaign_.on_progress) campaign_.on_progress(report_.corpus_boards + report_.boards);
    }
  }

  /// A crash in a shortcut names only the first board of its batch, so the others are tried too.
  void pin_down(const std::vector<AnyBoard>& boards, std::size_t blamed, const Disagreement& seen) {
    report_.finding = {boards[blamed], seen, false};
    const bool died = seen.kind == Kind::crash || seen.kind == Kind::hang;
    for (std::size_t i = blamed; i < (died ? boards.size() : blamed + 1); ++i) {
      if (auto again = compare_on(boards[i], Progress::kPatienceSeconds)) {
        report_.finding = {boards[i], *again, true};
        return;
      }
    }
  }

  [[nodiscard]] std::optional<Disagreement> compare_on(const AnyBoard& board,
                                                       double patience) const {
    return campaign_.is_mutant ? compare_here(game_, engine_, board)
                               : compare_apart(game_, engine_, board, patience);
  }

  void simplify(Finding& finding) const {
    // Shrinking plays the reference in this process.
    if (finding.disagreement.kind == Kind::reference_died) return;
    const AnyBoard smaller = campaign_.is_mutant ? shrink_mutant(finding) : shrink_engine(finding);
    if (auto again = compare_on(smaller, Progress::kPatienceSeconds)) finding = {smaller, *again};
  }

  [[nodiscard]] AnyBoard shrink_engine(const Finding& finding) const {
    // Every try that hangs is waited out, so a hang gets fewer tries and less patience.
    const Kind kind = finding.disagreement.kind;
    const double patience = kind == Kind::hang ? 0.02 : 0.25;
    const auto fails_alike = [&](const AnyBoard& board) {
      const auto found = compare_on(board, patience);
      return found && found->kind == kind;
    };
    return shrink(game_, finding.board, fails_alike,
                  {campaign_.seed, kind == Kind::hang ? 200 : 2000, Deadline(20)});
  }

  [[nodiscard]] AnyBoard shrink_mutant(const Finding& finding) const {
    const Property parts = [&](const AnyBoard& board) {
      return compare_here(game_, engine_, board).has_value();
    };
    const Property answers_wrongly = [&](const AnyBoard& board) {
      return play_out(engine_, board).answer != right_answer(game_, board);
    };
    std::optional<AnyBoard> telling;
    if (answers_wrongly(finding.board)) telling = finding.board;
    if (!telling) telling = find_small(game_, answers_wrongly, {campaign_.seed, 1500});
    for (const AnyBoard& known : campaign_.corpus) {
      if (!telling && answers_wrongly(known)) telling = known;
    }
    const AnyBoard& start = telling ? *telling : finding.board;
    const bool is_long = weigh(game_, start, kLongGame).effort > kLongGame;
    return shrink(game_, start, telling ? answers_wrongly : parts,
                  {campaign_.seed, is_long ? 1200 : 2500});
  }

  const AnyGame& game_;
  const AnyEngine& engine_;
  const Campaign& campaign_;
  Deadline deadline_;
  CampaignReport report_;
};

}  // namespace

CampaignReport run_campaign(const AnyGame& game, const AnyEngine& engine,
                            const Campaign& campaign) {
  return Run(game, engine, campaign).run();
}

}  // namespace lockstep::fuzz
