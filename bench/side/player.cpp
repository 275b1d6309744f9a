#include "bench/side/player.h"

#include <exception>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "base/os/counters.h"
#include "base/os/placement.h"
#include "base/text.h"
#include "bench/boards.h"
#include "bench/loop.h"
#include "fuzz/game/names.h"

extern "C" [[gnu::noinline]] void lockstep_play_slice(lockstep::bench::Loop& loop,
                                                      std::size_t repeats) {
  for (std::size_t i = 0; i < repeats; ++i) loop.run();
}

namespace lockstep::bench {
namespace {

// These are the descriptors that os::Launch gives a program.
constexpr int kRequests = 3;
constexpr int kReplies = 4;
/// Even with every byte escaped, an error of this length fits one message.
constexpr std::size_t kLongestErrorBytes = 600;

class Player {
 public:
  Player(std::span<const AnyGame> games, const Assignment& assignment)
      : game_(fuzz::find_game(games, assignment.game)), loop_(find_loop(game_, assignment.loop)) {
    const double started = os::own_processor_seconds();
    boards_ = fuzz::parse_boards(game_.input, read_file("/dev/stdin", kMaxBoardsBytes), "boards");
    readiness_.digest = digest_of(game_.input, boards_);
    readiness_.reading_seconds = os::own_processor_seconds() - started;

    Loop warm_up(game_, loop_, std::span(boards_).first(assignment.warm_up_boards));
    warm_up.run();
    readiness_.shortcut = warm_up.shortcut_name();
    readiness_.least_batch = warm_up.least_batch();

    for (std::size_t i = 0; assignment.counts_events && i < kEvents.size(); ++i) {
      if (std::optional<os::Counter> counter =
              os::Counter::open(static_cast<os::Counter::Event>(i)))
        counters_.emplace(kEvents[i], std::move(*counter));
    }
  }

  [[nodiscard]] const Readiness& readiness() const { return readiness_; }

  Played play(const Slice& slice) {
    const std::span<const AnyBoard> boards = std::span(boards_).subspan(slice.start, slice.boards);
    Loop& loop =
        loops_.try_emplace({slice.start, slice.boards}, game_, loop_, boards).first->second;
    Played played;
    // The map allocates first, so that this is not counted.
    for (const auto& [event, counter] : counters_) played.counts[event] = 0;
    for (const auto& [event, counter] : counters_) played.counts[event] -= counter.count();
    const double started = os::own_processor_seconds();
    lockstep_play_slice(loop, slice.repeats);
    played.seconds = os::own_processor_seconds() - started;
    for (const auto& [event, counter] : counters_) played.counts[event] += counter.count();
    played.checksum = loop.checksum();
    return played;
  }

 private:
  /// The kernel moves the heap by whole pages. This moves the boards within one, where their place
  /// would otherwise follow from the length of the program's path.
  std::string padding_ = std::string(std::random_device()() % 4096, ' ');
  const AnyGame& game_;
  std::string loop_;
  std::vector<AnyBoard> boards_;
  Readiness readiness_;
  std::map<std::string, os::Counter> counters_;
  std::map<std::pair<std::size_t, std::size_t>, Loop> loops_;
};

}  // namespace

int play_slices(std::span<const AnyGame> games) {
  os::unshare_program_pages();
  send_message(kReplies, {{"protocol", kProtocol}});
  std::optional<Player> player;
  for (nlohmann::json request; !(request = receive_message(kRequests)).is_discarded();) {
    try {
      if (player) {
        send_message(kReplies, player->play(request.get<Slice>()));
      } else {
        send_message(kReplies, player.emplace(games, request.get<Assignment>()).readiness());
      }
    } catch (const std::exception& error) {
      send_message(kReplies, {{"error", shortened(error.what(), kLongestErrorBytes)}});
    }
  }
  return 0;
}

}  // namespace lockstep::bench
