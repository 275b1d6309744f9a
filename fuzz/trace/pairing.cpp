#include "fuzz/trace/pairing.h"

#include <algorithm>
#include <cctype>

namespace lockstep::fuzz {
namespace {

/// Beyond this many possible pairs, the steps pair off in order.
constexpr std::size_t kMostWeighed = 100'000;

struct Move {
  const Narration* narration;
  std::string actor;
};

std::vector<Move> moves_in(std::span<const Step> steps, const Scene& scene) {
  std::vector<Move> moves;
  for (const Step& step : steps) moves.push_back({&step.narration, actor_of(step, scene)});
  return moves;
}

/// 0 for two that cannot be a pair.
int likeness(const Move& a, const Move& b) {
  if (*a.narration == *b.narration) return 8;
  if (a.actor != b.actor) return a.actor.empty() || b.actor.empty() ? 1 : 0;
  return (a.actor.empty() ? 2 : 4) + (a.narration->kind == b.narration->kind ? 2 : 0);
}

/// "Santa 1" is not in "Santa 12", nor "2번 산타" in "12번 산타".
std::size_t find_name(const std::string& sentence, const std::string& name) {
  const auto is_digit = [&](std::size_t at) {
    return at < sentence.size() && std::isdigit(static_cast<unsigned char>(sentence[at])) != 0;
  };
  std::size_t at = sentence.find(name);
  while (at != std::string::npos && (is_digit(at - 1) || is_digit(at + name.size())))
    at = sentence.find(name, at + 1);
  return at;
}

std::vector<StepPair> in_order(std::size_t right, std::size_t other) {
  std::vector<StepPair> pairs(std::max(right, other));
  for (std::size_t i = 0; i < right; ++i) pairs[i].right = i;
  for (std::size_t i = 0; i < other; ++i) pairs[i].other = i;
  return pairs;
}

}  // namespace

std::string actor_of(const Step& step, const Scene& scene) {
  const std::string& sentence = step.narration.sentence;
  std::string actor;
  std::size_t first = std::string::npos;
  for (const Figure& figure : scene.figures) {
    const std::size_t at = find_name(sentence, figure.name);
    if (at >= first) continue;
    first = at;
    actor = figure.name;
  }
  return actor;
}

std::vector<StepPair> pair_steps(std::span<const Step> right, std::span<const Step> other,
                                 const Scene& scene) {
  if (right.size() * other.size() > kMostWeighed ||
      std::ranges::equal(right, other, {}, &Step::narration, &Step::narration))
    return in_order(right.size(), other.size());
  const std::vector<Move> a = moves_in(right, scene);
  const std::vector<Move> b = moves_in(other, scene);
  // The greatest likeness that the steps from i and from j on can reach.
  std::vector best(a.size() + 1, std::vector<int>(b.size() + 1));
  for (std::size_t i = a.size(); i-- > 0;) {
    for (std::size_t j = b.size(); j-- > 0;)
      best[i][j] =
          std::max({best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + likeness(a[i], b[j])});
  }
  std::vector<StepPair> pairs;
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    const int here = i < a.size() && j < b.size() ? likeness(a[i], b[j]) : 0;
    if (here > 0 && best[i][j] == best[i + 1][j + 1] + here) {
      pairs.push_back({i++, j++});
    } else if (i < a.size() && best[i][j] == best[i + 1][j]) {
      pairs.push_back({i++, std::nullopt});
    } else {
      pairs.push_back({std::nullopt, j++});
    }
  }
  return pairs;
}

}  // namespace lockstep::fuzz
