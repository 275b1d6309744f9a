#include "fuzz/corpus/branches.h"

#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "fuzz/corpus/instrumentation.h"

namespace lockstep::fuzz {
namespace {

/// A shortcut gets several copies of a board, as some of its code runs only while other boards
/// wait.
constexpr std::size_t kCopies = 6;

const std::vector<Branch>& branches() {
  static const std::vector<Branch> kBranches =
      &find_branches != nullptr ? find_branches() : std::vector<Branch>();
  return kBranches;
}

void play_every_way(const Rules& rules, const AnyBoard& board) {
  for (const AnyEngine* engine : {&rules.reference, &rules.optimized}) {
    const auto play = engine->start(board);
    while (play->state() != nullptr && !play->over()) play->advance();
    static_cast<void>(play->answer());
  }
  const std::vector<AnyBoard> batch(kCopies, board);
  for (const detail::AnyShortcut& shortcut : rules.optimized.shortcuts) {
    if (shortcut.takes_batches) shortcut.solve(batch);
  }
}

}  // namespace

std::size_t branch_count() { return branches().size(); }

const os::Frame& frame_of(std::size_t branch) { return branches()[branch].frame; }

std::vector<std::size_t> branches_reached(const Rules& rules, const AnyBoard& board) {
  const std::vector<Branch>& all = branches();
  if (all.empty()) return {};
  static const os::Image kImage = os::own_image();
  thread_local std::vector<std::uint8_t> flags(kImage.code_size / kBytesPerFlag + 1);
  branch_recording = {kImage.code_start, kImage.code_size, flags.data()};
  play_every_way(rules, board);
  branch_recording = {};
  std::vector<std::size_t> reached;
  for (std::size_t branch = 0; branch < all.size(); ++branch) {
    if (std::exchange(flags[all[branch].flag], 0) != 0) reached.push_back(branch);
  }
  return reached;
}

BranchCoverage branch_coverage(const std::vector<bool>& is_reached) {
  const std::vector<Branch>& all = branches();
  std::set<void*> entered;
  for (std::size_t branch = 0; branch < all.size(); ++branch) {
    if (is_reached[branch]) entered.insert(all[branch].function);
  }
  std::map<std::tuple<std::string, int, int>, bool> places;
  std::set<std::pair<std::string, int>> lines;
  for (std::size_t branch = 0; branch < all.size(); ++branch) {
    const os::Frame& frame = all[branch].frame;
    if (!entered.contains(all[branch].function)) continue;
    places[{frame.file, frame.line, frame.column}] |= is_reached[branch];
    lines.emplace(frame.file, frame.line);
  }
  BranchCoverage coverage{.branches = places.size(), .lines = lines.size()};
  for (const auto& [place, was_reached] : places) {
    const auto& [file, line, column] = place;
    if (!was_reached) coverage.not_reached.push_back({"", file, line, column});
  }
  return coverage;
}

}  // namespace lockstep::fuzz
