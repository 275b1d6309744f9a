#include "fuzz/campaign/health.h"

#include <algorithm>

#include "base/format/enumeration.h"
#include "base/text.h"
#include "fuzz/campaign/stats.h"

namespace lockstep::fuzz {
namespace {

constexpr std::uint64_t kFirstSample = 50;

std::uint64_t percent_of(std::uint64_t part, std::uint64_t whole) { return 100 * part / whole; }

void check_rejections(const Stats& stats, Complaints& into) {
  if (5 * stats.rejected_draws <= 4 * stats.draws) return;
  into.push_back(
      say("{percent}% of the boards that are drawn are rejected, most often because {cause}",
          percent_of(stats.rejected_draws, stats.draws), stats.commonest_rejection.example));
}

void check_variety(const Input& input, const Stats& stats, Complaints& into) {
  const bool is_mostly_one = 2 * stats.copies_of_commonest > stats.boards;
  // A game that has few boards cannot help repeating them, and only a format says how many it has.
  const bool has_few = input.format && 10 * stats.different_boards < stats.boards;
  if (!is_mostly_one && !has_few) return;
  const auto seen = static_cast<double>(stats.different_boards);
  if (input.format && estimate(*input.format, {}).walks <= 4 * seen) return;
  into.push_back(
      say("the boards are mostly alike: of {boards}, {different} are different, and one comes "
          "{copies} times",
          count_boards(stats.boards), stats.different_boards, stats.copies_of_commonest));
}

void check_limits(const Stats& stats, Complaints& into) {
  const Tally& cause = stats.commonest_drop.times > stats.commonest_rejection.times
                           ? stats.commonest_drop
                           : stats.commonest_rejection;
  for (const Spread& field : stats.fields) {
    if (!field.is_extent || 200 * field.sizeable >= field.values) continue;
    const std::string fact =
        say("{field} stays far short of its limit of {limit}: its median is {median}, and its "
            "greatest value {most}",
            field.name, field.limit, field.median, field.most);
    into.push_back(
        10 * cause.times < stats.boards
            ? fact
            : say("{fact}. What most often stops it is that {cause}", fact, cause.example));
  }
}

void check_games(const Stats& stats, const CampaignReport& report, Complaints& into) {
  const auto turns = std::ranges::find_if(stats.fields, &Spread::is_turns);
  const std::uint64_t played = report.turns - report.corpus_turns;
  if (turns == stats.fields.end() || turns->median < 5 || report.boards < kFirstSample ||
      played >= 2 * report.boards)
    return;
  into.push_back(
      say("the games end at once: they last {mean:.2f} turns on average, though {field} "
          "has a median of {median}",
          static_cast<double>(played) / static_cast<double>(report.boards), turns->name,
          turns->median));
}

Complaints complaints_about(const Input& input, const Stats& stats) {
  Complaints complaints;
  check_rejections(stats, complaints);
  check_variety(input, stats, complaints);
  check_limits(stats, complaints);
  return complaints;
}

}  // namespace

std::vector<std::string> check_health(const AnyGame& game, std::uint64_t seed,
                                      const CampaignReport& report) {
  const bool is_exhaustive = report.search == Search::exhaustive;
  if (is_exhaustive && report.boards == 0) return {say("no valid board was found to play")};
  if (is_exhaustive || report.boards == 0) return {};
  const Stats stats =
      take_stats(game, {.seed = seed,
                        .boards = std::min(kFirstSample, report.boards),
                        .complain = std::bind_front(complaints_about, std::cref(game.input))});
  Complaints complaints = stats.complaints;
  check_games(stats, report, complaints);
  return complaints;
}

}  // namespace lockstep::fuzz
