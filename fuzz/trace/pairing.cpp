#include "fuzz/trace/pairing.h"

#include <algorithm>
#include <cctype>
#include <functional>

namespace lockstep::fuzz {
namespace {

/// Weighing costs the square of the moves, so a long turn is weighed this many at a time.
constexpr std::size_t kMostWeighed = 320;

/// Its texts are hashed, as each is compared hundreds of times.
struct Move {
  std::size_t sentence;
  std::size_t kind;
  std::size_t actor;  ///< 0 for none.
};

std::vector<Move> hashed(std::span<const Step> steps, const Cast& cast) {
  const std::hash<std::string_view> hash;
  std::vector<Move> moves;
  for (const Step& step : steps) {
    const std::string_view actor = cast.actor_of(step.narration);
    moves.push_back({hash(step.narration.sentence), hash(step.narration.kind),
                     actor.empty() ? 0 : hash(actor)});
  }
  return moves;
}

/// 0 for two that cannot be a pair.
int likeness(const Move& a, const Move& b) {
  if (a.sentence == b.sentence) return 8;
  if (a.actor != b.actor) return a.actor == 0 || b.actor == 0 ? 1 : 0;
  return (a.actor == 0 ? 2 : 4) + (a.kind == b.kind ? 2 : 0);
}

/// At [i][j], the greatest likeness that the moves from i and from j on can reach.
std::vector<std::vector<int>> best_likenesses(std::span<const Move> a, std::span<const Move> b) {
  std::vector best(a.size() + 1, std::vector<int>(b.size() + 1));
  for (std::size_t i = a.size(); i-- > 0;) {
    for (std::size_t j = b.size(); j-- > 0;)
      best[i][j] =
          std::max({best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + likeness(a[i], b[j])});
  }
  return best;
}

/// Pairs the next moves from `right` and `other` on, and advances those. The later half of a
/// stretch may have partners beyond its end, and is weighed again with the next.
void pair_stretch(std::span<const Move> rights, std::span<const Move> others, std::size_t& right,
                  std::size_t& other, std::vector<StepPair>& pairs) {
  const std::span a = rights.subspan(right, std::min(rights.size() - right, kMostWeighed));
  const std::span b = others.subspan(other, std::min(others.size() - other, kMostWeighed));
  const bool is_last = right + a.size() == rights.size() && other + b.size() == others.size();
  const std::size_t most = is_last ? kMostWeighed : kMostWeighed / 2;
  const std::vector<std::vector<int>> best = best_likenesses(a, b);
  for (std::size_t i = 0, j = 0; (i < a.size() || j < b.size()) && std::max(i, j) < most;) {
    const int here = i < a.size() && j < b.size() ? likeness(a[i], b[j]) : 0;
    const bool are_a_pair = here > 0 && best[i][j] == best[i + 1][j + 1] + here;
    const bool is_lacking = !are_a_pair && i < a.size() && best[i][j] == best[i + 1][j];
    StepPair& pair = pairs.emplace_back();
    if (are_a_pair || is_lacking) {
      pair.right = right++;
      ++i;
    }
    if (!is_lacking) {
      pair.other = other++;
      ++j;
    }
  }
}

}  // namespace

Cast::Cast(std::initializer_list<const Scene*> scenes) {
  for (const Scene* scene : scenes) {
    for (const Figure& figure : scene->figures) {
      names_.insert(figure.name);
      lengths_.insert(figure.name.size());
    }
  }
}

std::string_view Cast::actor_of(const Narration& move) const {
  const std::string_view sentence = move.sentence;
  const auto is_digit = [&](std::size_t at) {
    return at < sentence.size() && std::isdigit(static_cast<unsigned char>(sentence[at])) != 0;
  };
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    for (const std::size_t length : lengths_) {
      // "Santa 1" is not in "Santa 12", nor "2번 산타" in "12번 산타".
      if (is_digit(at - 1) || is_digit(at + length)) continue;
      if (const auto name = names_.find(sentence.substr(at, length)); name != names_.end())
        return *name;
    }
  }
  return "";
}

std::vector<StepPair> pair_steps(std::span<const Step> right, std::span<const Step> other,
                                 const Cast& cast) {
  std::vector<StepPair> pairs;
  if (std::ranges::equal(right, other, {}, &Step::narration, &Step::narration)) {
    for (std::size_t i = 0; i < right.size(); ++i) pairs.push_back({i, i});
    return pairs;
  }
  const std::vector<Move> rights = hashed(right, cast);
  const std::vector<Move> others = hashed(other, cast);
  for (std::size_t i = 0, j = 0; i < rights.size() || j < others.size();)
    pair_stretch(rights, others, i, j, pairs);
  return pairs;
}

}  // namespace lockstep::fuzz
