#include "check/diagnose/suspects.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lockstep::check {
namespace {

constexpr std::size_t kMostSuspects = 3;
/// The share of the failures that an explanation must account for.
constexpr double kLeastCoverage = 0.93;
/// A log-likelihood ratio that chance gives far less than once in a thousand tries over a hundred
/// situations.
constexpr double kLeastGain = 12;
/// A rival is worth naming if its gain is this share of the best one's.
constexpr double kRivalShare = 0.6;

using Samples = std::vector<const Sample*>;

double ratio(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

double log_likelihood(std::size_t failed, std::size_t boards) {
  if (failed == 0 || failed == boards) return 0;
  const double rate = ratio(failed, boards);
  return static_cast<double>(boards) * (rate * std::log(rate) + (1 - rate) * std::log(1 - rate));
}

/// How much better two failure rates, with and without the situation, fit than one. A situation
/// that nearly every game has gains little, so the specific one wins.
double gain(const Suspect& s) {
  if (ratio(s.failed_with, s.with) <= ratio(s.failed_without, s.without)) return 0;
  return log_likelihood(s.failed_with, s.with) + log_likelihood(s.failed_without, s.without) -
         log_likelihood(s.failed_with + s.failed_without, s.with + s.without);
}

double coverage(const Suspect& s) { return ratio(s.failed_with, s.failed_with + s.failed_without); }

/// A cause is there in every failure, so each failure without it counts heavily against it.
double merit(const Suspect& s) { return gain(s) * std::pow(coverage(s), 20); }

Suspect tally(std::size_t situation, const Samples& samples) {
  Suspect suspect{situation};
  for (const Sample* sample : samples) {
    const bool has_it = sample->shows(situation);
    ++(has_it ? suspect.with : suspect.without);
    if (sample->fails()) ++(has_it ? suspect.failed_with : suspect.failed_without);
  }
  return suspect;
}

Samples all_of(const Evidence& evidence) {
  Samples samples;
  for (const Sample& sample : evidence.samples()) samples.push_back(&sample);
  return samples;
}

std::vector<Suspect> ranked(const AnyGame& game, const Samples& samples,
                            double (*score)(const Suspect&)) {
  std::vector<Suspect> suspects;
  for (std::size_t situation = 0; situation < game.situations.size(); ++situation) {
    const Suspect suspect = tally(situation, samples);
    if (gain(suspect) > 0) suspects.push_back(suspect);
  }
  std::ranges::sort(suspects, {},
                    [&](const Suspect& s) { return std::pair(-score(s), s.situation); });
  return suspects;
}

}  // namespace

std::vector<Suspect> rank_situations(const AnyGame& game, const Evidence& evidence) {
  return ranked(game, all_of(evidence), merit);
}

std::vector<Suspect> sole_suspects(const AnyGame& game, const Evidence& evidence) {
  const Samples everything = all_of(evidence);
  std::vector<Suspect> named;
  const auto qualifies = [&](const Suspect& suspect) {
    const auto same_rule = [&](const Suspect& other) {
      return game.situations[other.situation].rule == game.situations[suspect.situation].rule;
    };
    return named.size() < kMostSuspects && coverage(suspect) >= kLeastCoverage &&
           gain(suspect) >= kLeastGain && std::ranges::none_of(named, same_rule);
  };
  const std::vector<Suspect> suspects = ranked(game, everything, merit);
  const auto best = std::ranges::find_if(suspects, qualifies);
  if (best == suspects.end()) return {};
  named.push_back(*best);

  // The best may be only what lets a fault show, such as that pieces meet at all. So next comes
  // what failures need besides, judged among the boards that have the best one.
  Samples with_best = everything;
  std::erase_if(with_best, [&](const Sample* sample) { return !sample->shows(best->situation); });
  for (const Suspect& besides : ranked(game, with_best, merit)) {
    const Suspect overall = tally(besides.situation, everything);
    const bool is_nearly_everywhere = overall.with >= 4 * overall.without;
    if (is_nearly_everywhere && !best->is_common()) continue;
    if (qualifies(besides) && coverage(overall) >= coverage(*best)) named.push_back(overall);
  }
  for (const Suspect& rival : suspects) {
    if (qualifies(rival) && merit(rival) >= kRivalShare * merit(*best)) named.push_back(rival);
  }
  return named;
}

std::vector<Suspect> joint_suspects(const AnyGame& game, const Evidence& evidence) {
  const auto specific_gain = [](const Suspect& s) {
    return gain(s) * ratio(s.failed_with, s.with);
  };
  const Samples everything = all_of(evidence);
  const std::size_t failures = evidence.failures().size();
  Samples rest = everything;
  std::vector<Suspect> parts;
  while (parts.size() < kMostSuspects) {
    const std::vector<Suspect> suspects = ranked(game, rest, specific_gain);
    if (suspects.empty() || gain(suspects.front()) < kLeastGain) break;
    const Suspect& best = suspects.front();
    parts.push_back(tally(best.situation, everything));
    std::erase_if(rest, [&](const Sample* sample) { return sample->shows(best.situation); });
    if (1 - ratio(best.failed_without, failures) < kLeastCoverage) continue;
    for (Suspect& part : parts) {
      part.without = best.without;
      part.failed_without = best.failed_without;
    }
    if (parts.size() > 1) return parts;
    break;
  }
  return {};
}

}  // namespace lockstep::check
