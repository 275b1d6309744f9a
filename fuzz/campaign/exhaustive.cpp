#include "fuzz/campaign/exhaustive.h"

#include <optional>
#include <utility>

#include "base/error.h"
#include "fuzz/campaign/widening.h"

namespace lockstep::fuzz {
namespace {

/// Choosing bounds runs the game's code. So it is first done in a worker, which may die of that.
template <class Step>
auto rehearsed(const Arena& arena, const Step& step) {
  const auto rehearse = [&](Progress& progress) {
    progress.enter(Activity::generate);
    step();
    return encode(Comparison());
  };
  std::uint64_t no_boards = 0;
  arena.take(run_apart(rehearse, {arena.rules.patience}), no_boards);
  return step();
}

}  // namespace

void play_every_board(const Arena& arena, const Deadline& deadline) {
  const Input& input = arena.game.input;
  if (!input.format) fail("{game} has no format, and --exhaustive needs one", arena.game.name);
  const Shard& shard = arena.campaign.shard;
  const std::uint64_t enough = shard.share_of(arena.campaign.cases.value_or(UINT64_MAX));
  Reach& reach = arena.report.reach;
  Widening widening = rehearsed(arena, [&] { return Widening(input); });
  if (widening.box().centre) reach.centre = input.write(*widening.box().centre);
  std::optional<detail::Box> inner;
  do {
    reach.next = widening.describe();
    reach.boards_of_next = widening.boards();
    detail::Enumeration enumeration(*input.format, widening.box(), inner);
    const auto deal = [&](const Input&, std::uint64_t job, const Phase::Take& take) {
      // Large and small parts tend to alternate, so the shards take their turns in another order in
      // each round.
      const Shard turn{(shard.remainder + Random(job).next() % shard.count) % shard.count,
                       shard.count};
      return enumeration.deal(turn.number_of(job), take);
    };
    if (!arena.play({UINT64_MAX, deal}, deadline, arena.report.boards, enough)) return;
    reach.finished.push_back({std::exchange(reach.next, ""), arena.report.boards});
    inner = widening.box();
  } while (rehearsed(arena, [&] { return widening.widen(); }));
  reach.is_everything = !widening.box().centre;
}

}  // namespace lockstep::fuzz
