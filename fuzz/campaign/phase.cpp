#include "fuzz/campaign/phase.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "fuzz/compare/encoding.h"

namespace lockstep::fuzz {
namespace {

/// The slower shortcuts, which other machines would pick, get two jobs in twice this many. A proof
/// gives them all.
constexpr std::uint64_t kAllShortcutsEvery = 16;

/// What a job sends on a line before the Comparison of its last batch.
struct JobEnd {
  std::uint64_t earlier_boards = 0;
  bool is_there = true;
  bool is_cut_short = false;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(JobEnd, earlier_boards, is_there, is_cut_short)

/// Each chunk is cut into two jobs at another place, so that shortcuts meet batches of every size.
std::uint64_t start_of_job(std::uint64_t seed, std::uint64_t job) {
  const std::uint64_t cut = 1 + Random(seed, ~job).next() % (kChunk - 1);
  return job / 2 * kChunk + (job % 2 == 0 ? 0 : cut);
}

/// A worker's side of a phase.
class JobPlayer {
 public:
  JobPlayer(const Arena& arena, const Phase& phase, const Deadline& deadline, Progress& progress)
      : arena_(arena),
        phase_(phase),
        deadline_(deadline),
        progress_(progress),
        comparer_(arena.rules, arena.engine, progress),
        input_(reporting_to(progress, arena.game.input)) {}

  std::string play(std::uint64_t job) {
    const Campaign& campaign = arena_.campaign;
    const bool needs_all =
        campaign.search == Search::exhaustive || job / 2 % kAllShortcutsEvery == 0;
    shortcuts_ = campaign.is_mutant ? Shortcuts::none
                 : needs_all        ? Shortcuts::all
                                    : Shortcuts::fastest;
    end_ = {};
    turns_ = 0;
    start_batch();
    progress_.enter(Activity::generate);
    end_.is_there = phase_.deal(input_, job, std::bind_front(&JobPlayer::take, this));
    finish_batch();
    last_.turns = turns_;
    return dumped(end_) + '\n' + encode(last_);
  }

 private:
  bool take(std::optional<AnyBoard> board) {
    progress_.beat();
    end_.is_cut_short = is_late_;
    if (is_late_) return false;
    if (board && in_batch_ == kChunk) {
      if (!finish_batch()) return false;
      end_.earlier_boards += kChunk;
      start_batch();
    }
    in_batch_ += board ? 1U : 0U;
    if (board && !comparer_.add(std::move(*board))) return false;
    is_late_ = deadline_.passed();
    progress_.enter(Activity::generate);
    return true;
  }

  void start_batch() {
    progress_.earlier_boards = end_.earlier_boards;
    comparer_.start_batch(shortcuts_);
    in_batch_ = 0;
    is_finished_ = false;
  }

  bool finish_batch() {
    if (!std::exchange(is_finished_, true)) {
      last_ = comparer_.finish_batch();
      turns_ += last_.turns;
      if (!last_.disagreement && in_batch_ > 0) comparer_.look_for_leaks();
    }
    progress_.enter(Activity::harness);
    return !last_.disagreement;
  }

  const Arena& arena_;
  const Phase& phase_;
  const Deadline& deadline_;
  Progress& progress_;
  Comparer comparer_;
  Input input_;
  Shortcuts shortcuts_ = Shortcuts::none;
  JobEnd end_;
  Comparison last_;
  std::uint64_t turns_ = 0;
  std::uint64_t in_batch_ = 0;
  bool is_finished_ = false;
  bool is_late_ = false;
};

/// Leaves only the Comparison in the message.
JobEnd split_off_end(Message& message) {
  auto* const text = std::get_if<std::string>(&message);
  if (text == nullptr) return {std::get<WorkerFailure>(message).earlier_boards};
  const std::size_t line = text->find('\n');
  const auto end = nlohmann::json::parse(text->substr(0, line)).get<JobEnd>();
  text->erase(0, line);
  return end;
}

std::vector<AnyBoard> boards_of_job(const Input& input, const Phase& phase, std::uint64_t job,
                                    std::uint64_t skipped, std::size_t count) {
  std::vector<AnyBoard> boards;
  std::uint64_t seen = 0;
  phase.deal(input, job, [&](std::optional<AnyBoard> board) {
    if (board && ++seen > skipped) boards.push_back(std::move(*board));
    return boards.size() < count;
  });
  return boards;
}

}  // namespace

Phase listed_boards(const Campaign& campaign, std::uint64_t count,
                    std::function<AnyBoard(const Input&, std::uint64_t)> board) {
  const std::uint64_t mine = campaign.shard.share_of(count);
  std::uint64_t jobs = mine / kChunk * 2;
  for (int more = 0; more < 2 && start_of_job(campaign.seed, jobs) < mine; ++more) ++jobs;
  return {jobs, [&campaign, mine, board = std::move(board)](const Input& input, std::uint64_t job,
                                                            const Phase::Take& take) {
            const std::uint64_t end = std::min(start_of_job(campaign.seed, job + 1), mine);
            std::uint64_t index = start_of_job(campaign.seed, job);
            while (index < end && take(board(input, campaign.shard.number_of(index)))) ++index;
            return true;
          }};
}

void fail_for_boards(const AnyGame& game, std::uint64_t seed, const std::string& problem) {
  fail("{game} cannot make its boards with seed {seed}: {problem}", game.name, seed, problem);
}

bool Arena::play(const Phase& phase, const Deadline& deadline, std::uint64_t& boards,
                 std::uint64_t enough) const {
  if (report.finding) return false;
  std::optional<JobPlayer> player;  // Each worker makes its own.
  const auto play_job = [&](std::uint64_t job, Progress& progress) {
    if (!player) player.emplace(*this, phase, deadline, progress);
    return player->play(job);
  };
  std::optional<Workers> workers(std::in_place, campaign.jobs, phase.most_jobs, play_job,
                                 Supervision{rules.patience});
  for (std::uint64_t job = 0; job < phase.most_jobs; ++job) {
    Message message = workers->next();
    const JobEnd end = split_off_end(message);
    if (!end.is_there) return true;
    if (boards >= enough) return false;
    boards += end.earlier_boards;
    const Comparison comparison = take(message, boards);
    if (comparison.disagreement) {
      workers.reset();
      note_finding(
          boards_of_job(game.input, phase, job, end.earlier_boards, comparison.boards_played),
          comparison);
    }
    if (comparison.disagreement || end.is_cut_short) return false;
  }
  return true;
}

Comparison Arena::take(const Message& message, std::uint64_t& boards) const {
  const auto* failure = std::get_if<WorkerFailure>(&message);
  if (failure != nullptr && failure->activity >= Activity::generate &&
      failure->activity != Activity::scene) {
    fail_for_boards(game, campaign.seed, describe(*failure, engine.name));
  }
  const Comparison comparison = decode(message, engine);
  boards += comparison.boards_agreed + (comparison.disagreement ? 1 : 0);
  report.turns += comparison.turns;
  show_progress();
  return comparison;
}

void Arena::note_finding(std::span<const AnyBoard> batch, const Comparison& comparison) const {
  const InterruptionHeld held;
  report.finding = pin_down(rules, engine, batch, comparison);
}

}  // namespace lockstep::fuzz
