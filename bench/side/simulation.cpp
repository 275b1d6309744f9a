#include "bench/side/simulation.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/error.h"
#include "base/os/foreground.h"
#include "base/text.h"
#include "bench/side/player.h"

namespace lockstep::bench {
namespace {

/// Callgrind with both of its simulations is some hundred times slower than the machine.
constexpr double kSecondsWorthSimulating = 0.015;
constexpr std::size_t kMaxCallgrindBytes = std::size_t{256} << 20;

os::Command callgrind_command(const fs::path& report) {
  return {"valgrind", "--tool=callgrind", "--quiet", "--vgdb=no", "--branch-sim=yes",
          "--cache-sim=yes",
          // With caches of fixed sizes, the counts do not depend on the machine.
          "--I1=32768,8,64", "--D1=32768,8,64", "--LL=8388608,16,64",
          fmt::format("--toggle-collect={}*", kSliceFunction), "--dump-instr=yes", "--dump-line=no",
          "--compress-pos=no", "--compress-strings=no",
          "--callgrind-out-file=" + replaced_all(report.native(), "%", "%%")};
}

}  // namespace

std::size_t boards_to_simulate(std::size_t all, double seconds) {
  if (seconds <= kSecondsWorthSimulating) return all;
  return std::max<std::size_t>(
      1, static_cast<std::size_t>(static_cast<double>(all) * kSecondsWorthSimulating / seconds));
}

Simulation simulate(const Contender& contender, const SharedBoards& boards,
                    const std::string& shortcut) {
  os::require_program("valgrind", "valgrind");
  const ScratchFolder folder;
  const fs::path file = folder.path() / "callgrind.out";
  // The pass that is counted finds the caches warm, as a timed one does.
  Side side({say("under Valgrind, which has no AVX-512, {side}", contender.title),
             contender.program,
             {.game = contender.assignment.game,
              .loop = contender.assignment.loop,
              .warm_up_boards = boards.count}},
            boards, callgrind_command(file));
  side.play({0, boards.count});
  side.finish();

  CallgrindReport report = parse_callgrind(read_file(file, kMaxCallgrindBytes));
  std::map<std::string, double>& totals = report.totals;
  if (totals["Ir"] == 0)
    fail("{program} is stripped, so Valgrind cannot find its loop", contender.program.native());
  Simulation simulation{{{"instructions", totals["Ir"]},
                         {"branch_misses", totals["Bcm"] + totals["Bim"]},
                         {"first_cache_misses", totals["D1mr"]},
                         {"last_cache_misses", totals["ILmr"] + totals["DLmr"] + totals["DLmw"]}},
                        std::move(report.branches),
                        ""};
  if (side.readiness().shortcut != shortcut) {
    simulation.caveat = say("Valgrind has no AVX-512, so it ran {simulated} in place of {real}.",
                            side.readiness().shortcut, shortcut);
  }
  return simulation;
}

}  // namespace lockstep::bench
