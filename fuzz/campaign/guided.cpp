#include "fuzz/campaign/guided.h"

#include <unistd.h>

#include <deque>
#include <utility>

#include "fuzz/campaign/libfuzzer.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::fuzz {
namespace {

/// The board that a worker is playing, since no number says which it is.
struct BoardText {  // NOLINT(cppcoreguidelines-pro-type-member-init): see os::Shared.
  std::size_t size = 0;
  std::array<char, kMaxBoardBytes> bytes;
};

/// One job's search. It sends a Comparison for each chunk of boards, and the last has fewer.
class GuidedSearch final : public Explorer {
 public:
  struct Plan {
    std::span<const AnyBoard> known;
    std::uint64_t boards = 0;
    const Deadline& deadline;
    BoardText& playing;
  };

  GuidedSearch(const Arena& arena, const Plan& plan, Progress& progress, const Worker::Send& send)
      : plan_(plan),
        send_(send),
        shortcuts_(arena.campaign.is_mutant ? Shortcuts::none : Shortcuts::all),
        comparer_(arena.rules, arena.engine, progress),
        input_(reporting_to(progress, arena.game.input)),
        progress_(progress) {}

  std::string mutate(std::string_view text, std::optional<detail::Operands> operands,
                     Random& random) override {
    is_known_ = !plan_.known.empty();
    if (is_known_) return input_.write(std::exchange(plan_.known, plan_.known.subspan(1)).front());
    if (is_blank(text) || (!operands && random.chance(kNewPercent)))
      return input_.write(numbered_board(input_, random.next(), 0));
    const AnyBoard board = parse_board(input_, text, "board");
    std::optional<AnyBoard> steered;
    if (operands && input_.format) {
      progress_.enter(Activity::vary);
      steered = steer(*input_.format, board, *operands, random);
      progress_.enter(Activity::harness);
    }
    return input_.write(steered ? *steered : variation_of(input_, board, random));
  }

  void prepare(std::string_view text) override {
    const bool is_last = plan_.boards == 0 || (board_.has_value() && plan_.deadline.passed());
    if (chunk_.boards_agreed == kChunk) send_(encode(std::exchange(chunk_, {})));
    if (chunk_.disagreement || is_last) {
      send_(encode(chunk_));
      _exit(EXIT_SUCCESS);
    }
    if (is_blank(text)) return board_.reset();
    board_ = parse_board(input_, text, "board");
    plan_.playing.size = text.copy(plan_.playing.bytes.data(), kMaxBoardBytes);
  }

  void play() override {
    if (!board_.has_value()) return;
    progress_.earlier_boards = chunk_.boards_agreed;
    const Comparison comparison = comparer_.compare({&board_, 1}, shortcuts_);
    chunk_.disagreement = comparison.disagreement;
    if (is_known_) return;  // It is played only for libFuzzer to see, and has been counted.
    --plan_.boards;
    chunk_.boards_agreed += comparison.boards_agreed;
    chunk_.turns += comparison.turns;
  }

 private:
  static constexpr int kNewPercent = 30;

  static bool is_blank(std::string_view text) { return text.empty() || text == "\n"; }

  Plan plan_;
  const Worker::Send& send_;
  Shortcuts shortcuts_;
  Comparer comparer_;
  Input input_;
  Progress& progress_;
  AnyBoard board_;
  bool is_known_ = false;
  Comparison chunk_;
};

struct GuidedJob {
  GuidedJob(const Arena& arena, const Deadline& deadline, std::span<const AnyBoard> known,
            Shard job)
      : worker(
            [&](Progress& progress, const Worker::Send& send) {
              const Campaign& campaign = arena.campaign;
              const std::uint64_t boards =
                  job.share_of(campaign.shard.share_of(campaign.cases.value_or(UINT64_MAX)));
              GuidedSearch search(arena, {known, boards, deadline, *playing}, progress, send);
              Random random(campaign.seed, campaign.shard.number_of(job.remainder));
              run_libfuzzer(search, static_cast<std::uint32_t>(random.next()), kMaxBoardBytes);
            },
            {arena.rules.patience}) {}

  os::Shared<BoardText> playing;
  Worker worker;
  bool is_done = false;
};

}  // namespace

void play_guided(const Arena& arena, const Deadline& deadline, std::span<const AnyBoard> known) {
  const auto count = static_cast<std::uint64_t>(arena.campaign.jobs);
  std::deque<GuidedJob> jobs;
  for (std::uint64_t job = 0; job < count; ++job)
    jobs.emplace_back(arena, deadline, known, Shard{job, count});
  for (std::uint64_t next = 0, left = count; left > 0; ++next) {
    GuidedJob& job = jobs[next % count];
    if (job.is_done) continue;
    const Message message = job.worker.next();
    if (const auto* failure = std::get_if<WorkerFailure>(&message))
      arena.report.boards += failure->earlier_boards;
    Comparison comparison = arena.take(message, arena.report.boards);
    if (comparison.disagreement) {
      const AnyBoard board =
          parse_board(arena.game.input, {job.playing->bytes.data(), job.playing->size}, "board");
      jobs.clear();
      comparison.boards_agreed = 0;
      return arena.note_finding({&board, 1}, comparison);
    }
    job.is_done = comparison.boards_agreed < kChunk;
    left -= job.is_done ? 1 : 0;
  }
}

}  // namespace lockstep::fuzz
