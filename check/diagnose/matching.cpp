#include "check/diagnose/matching.h"

#include <algorithm>

#include "check/diagnose/likeness.h"

namespace lockstep::check {
namespace {

/// With fewer, a match could be luck.
constexpr std::size_t kLeastFailures = 10;
constexpr std::size_t kLeastBoards = 30;
constexpr int kRounds = 3;
constexpr std::size_t kBoardsPerRound = 16;
constexpr int kDraws = 600;

struct Hypothesis {
  Match match;
  AnyEngine engine;
};

bool fits(const AnyEngine& engine, const Evidence& evidence, const Samples& failures) {
  const auto answers_alike = [&](const Sample* sample) {
    const fuzz::Outcome outcome = fuzz::play_out(engine, sample->board);
    return outcome.broke_off || answers_like(*sample, outcome);
  };
  // Failures first: nearly every hypothesis falls at the first of them.
  return std::ranges::all_of(failures, answers_alike) &&
         std::ranges::all_of(evidence.samples(), [&](const Sample* sample) {
           return sample->fails() || answers_alike(sample);
         });
}

std::vector<Hypothesis> fitting(const Rules& rules, const std::vector<Match>& matches,
                                const Evidence& evidence) {
  constexpr std::size_t kMostHypotheses = 12;
  const Samples failures = evidence.failures();
  std::vector<Hypothesis> hypotheses;
  for (const Match& match : matches) {
    AnyEngine engine = rules.mutate(match);
    if (fits(engine, evidence, failures)) hypotheses.push_back({match, std::move(engine)});
    if (hypotheses.size() == kMostHypotheses) break;
  }
  return hypotheses;
}

/// Boards that would show the hypotheses up: where two of them differ, or else where the first
/// says that the program fails.
std::vector<AnyBoard> telling_boards(const Input& input, const Rules& rules,
                                     const std::vector<Hypothesis>& hypotheses,
                                     const Evidence& evidence, Random& random) {
  const Samples failures = evidence.failures();
  std::vector<AnyBoard> telling;
  std::vector<AnyBoard> failing;
  for (int draw = 0; draw < kDraws && !evidence.is_out_of_time(); ++draw) {
    if (failing.size() >= kBoardsPerRound && hypotheses.size() == 1) break;
    const AnyBoard board = draw % 2 == 0
                               ? fuzz::variation_of(input, random.pick(failures)->board, random)
                               : input.generate(random, random.between(0, 60));
    const std::string answer = fuzz::play_out(hypotheses.front().engine, board).answer;
    const auto differs = [&](const Hypothesis& other) {
      return fuzz::play_out(other.engine, board).answer != answer;
    };
    if (std::any_of(hypotheses.begin() + 1, hypotheses.end(), differs)) {
      telling.push_back(board);
      if (telling.size() == kBoardsPerRound) break;
    } else if (failing.size() < kBoardsPerRound && answer != fuzz::right_answer(rules, board)) {
      failing.push_back(board);
    }
  }
  telling.insert(telling.end(), failing.begin(), failing.end());
  return telling;
}

std::vector<Match> survivors(const Input& input, const Rules& rules, std::vector<Match> matches,
                             Evidence& evidence, Random& random) {
  std::vector<Hypothesis> hypotheses = fitting(rules, matches, evidence);
  for (int round = 0; round < kRounds && !hypotheses.empty(); ++round) {
    evidence.gather(telling_boards(input, rules, hypotheses, evidence, random));
    hypotheses = fitting(rules, matches, evidence);
    if (hypotheses.size() == 1 && evidence.failures().size() >= 2 * kLeastFailures) break;
  }
  matches.clear();
  for (const Hypothesis& hypothesis : hypotheses) matches.push_back(hypothesis.match);
  return matches;
}

std::size_t failures_foretold(const AnyEngine& engine, const Evidence& evidence) {
  return static_cast<std::size_t>(std::ranges::count_if(
      evidence.failures(),
      [&](const Sample* sample) { return !fuzz::play_out(engine, sample->board).broke_off; }));
}

}  // namespace

std::vector<Match> find_matches(const Input& input, const Rules& rules, const DiagnosisPlan& plan,
                                Evidence& evidence, Random& random) {
  std::vector<Match> singles;
  std::vector<Match> pairs;
  for (std::size_t mistake = 0; mistake < rules.mistakes.size(); ++mistake) {
    if (rules.mistakes[mistake].name == plan.hidden_mistake) continue;
    for (const Match& earlier : singles) pairs.push_back({earlier.front(), mistake});
    singles.push_back({mistake});
  }
  std::vector<Match> matches = survivors(input, rules, singles, evidence, random);
  if (matches.empty()) matches = survivors(input, rules, pairs, evidence, random);
  std::erase_if(matches, [&](const Match& match) {
    return evidence.samples().size() < kLeastBoards ||
           failures_foretold(rules.mutate(match), evidence) < kLeastFailures;
  });
  return matches;
}

}  // namespace lockstep::check
