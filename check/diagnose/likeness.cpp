#include "check/diagnose/likeness.h"

#include <algorithm>

#include "base/concatenate.h"
#include "base/text.h"

namespace lockstep::check {
namespace {

constexpr std::size_t kMostLikenesses = 3;
constexpr std::size_t kMostSamples = 400;
constexpr std::size_t kLeastAlike = 8;
/// A mistake may spoil one answer that matched without it for this many that it makes match.
constexpr std::size_t kAlikePerSpoilt = 30;

using Outcomes = std::vector<fuzz::Outcome>;

/// What one more mistake does to the answers.
struct Effect {
  Likeness likeness;
  std::size_t spoilt = 0;
};

Samples light_among(const Samples& samples) {
  Samples light = samples;
  std::erase_if(light, [](const Sample* sample) { return !sample->is_light(); });
  // The later ones were chosen to tell causes apart.
  if (light.size() > kMostSamples) light.erase(light.begin(), light.end() - kMostSamples);
  return light;
}

Outcomes outcomes_of(const Rules& rules, const Match& match, const Samples& samples) {
  const AnyEngine engine = match.empty() ? rules.reference : rules.mutate(match);
  Outcomes outcomes;
  for (const Sample* sample : samples) outcomes.push_back(fuzz::play_out(engine, sample->board));
  return outcomes;
}

/// It gives up on a mistake that has spoilt too many to be of use.
Effect effect_of(const Rules& rules, const Match& others, std::size_t mistake,
                 const Samples& samples, const Outcomes& without) {
  constexpr std::size_t kHopeless = 10;
  const AnyEngine engine = rules.mutate(concatenate({others, {mistake}}));
  Effect effect{{mistake}};
  for (std::size_t i = 0; i < samples.size() && effect.spoilt < kHopeless; ++i) {
    const fuzz::Outcome with = fuzz::play_out(engine, samples[i]->board);
    if (with.broke_off || with.answer == without[i].answer) continue;
    ++effect.likeness.boards;
    effect.likeness.alike += answers_like(*samples[i], with) ? 1U : 0U;
    effect.spoilt += answers_like(*samples[i], without[i]) ? 1U : 0U;
  }
  return effect;
}

}  // namespace

bool answers_like(const Sample& sample, const fuzz::Outcome& outcome) {
  return sample.reply.kind != Reply::Kind::failed &&
         tokens_of(outcome.answer) == tokens_of(sample.reply.answer);
}

Match find_likenesses(const Rules& rules, const DiagnosisPlan& plan, const Samples& samples) {
  const Samples light = light_among(samples);
  const auto failures = static_cast<std::size_t>(std::ranges::count_if(light, &Sample::fails));
  Match match;
  while (match.size() < kMostLikenesses) {
    const Outcomes without = outcomes_of(rules, match, light);
    Likeness best{.alike = std::max(kLeastAlike, failures / 10) - 1};
    for (std::size_t mistake = 0; mistake < rules.mistakes.size(); ++mistake) {
      if (rules.mistakes[mistake].name == plan.hidden_mistake ||
          std::ranges::count(match, mistake) > 0)
        continue;
      const auto [likeness, spoilt] = effect_of(rules, match, mistake, light, without);
      if (likeness.alike > best.alike && kAlikePerSpoilt * spoilt <= likeness.alike &&
          2 * likeness.alike >= likeness.boards)
        best = likeness;
    }
    if (best.boards == 0) break;
    match.push_back(best.mistake);
  }
  return match;
}

std::vector<Likeness> weigh_likenesses(const Rules& rules, const Match& match,
                                       const Samples& samples) {
  const Samples light = light_among(samples);
  std::vector<Likeness> likenesses;
  for (const std::size_t mistake : match) {
    Match others = match;
    std::erase(others, mistake);
    likenesses.push_back(
        effect_of(rules, others, mistake, light, outcomes_of(rules, others, light)).likeness);
  }
  return likenesses;
}

}  // namespace lockstep::check
