#include "check/diagnose/examples.h"

#include <algorithm>

#include "check/diagnose/likeness.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::check {
namespace {

constexpr int kTriesPerExample = 250;

/// `suits` needs no run of the program, and `shows_it` looks at one.
std::optional<Example> smallest(const Input& input, Evidence& evidence, const fuzz::Property& suits,
                                const std::function<bool(const Sample&)>& shows_it) {
  const auto holds = [&](const AnyBoard& board) {
    const Sample* const sample = suits(board) ? evidence.sample_of(board) : nullptr;
    return sample != nullptr && sample->fails() && shows_it(*sample);
  };
  Samples failures = evidence.failures();
  std::ranges::sort(failures, {},
                    [](const Sample* each) { return std::pair(each->effort, each->number); });
  const auto first = std::ranges::find_if(failures, holds, &Sample::board);
  if (first == failures.end()) return std::nullopt;
  const Sample& sample = *evidence.sample_of(
      fuzz::shrink_greedily(input, (*first)->board, holds, {0, kTriesPerExample}).board);
  return Example{sample.board, sample.right.answer, sample.reply.answer};
}

}  // namespace

void find_examples(const Input& input, const Rules& rules, Evidence& evidence,
                   Diagnosis& diagnosis) {
  std::vector<AnyEngine> mutants;
  for (const Likeness& likeness : diagnosis.likenesses)
    mutants.push_back(rules.mutate({likeness.mistake}));
  const auto faults_on = [&](const AnyBoard& board) {
    const std::string right = fuzz::right_answer(rules, board);
    const FirstTurns turns = rules.situations.survey(board);
    std::vector<bool> has;
    for (const AnyEngine& mutant : mutants)
      has.push_back(fuzz::play_out(mutant, board).answer != right);
    for (const Suspect& suspect : diagnosis.suspects)
      has.push_back(suspect.situation && turns[*suspect.situation] != kNever);
    return has;
  };
  // One fault's situation may be needed for another's, so those before it are the ones to avoid.
  const auto starts_with = [&](std::size_t fault) {
    return [&, fault](const AnyBoard& board) {
      const std::vector<bool> has = faults_on(board);
      return std::ranges::find(has, true) - has.begin() == static_cast<std::ptrdiff_t>(fault);
    };
  };
  std::size_t fault = 0;
  for (Likeness& likeness : diagnosis.likenesses) {
    likeness.example = smallest(input, evidence, starts_with(fault), [&](const Sample& sample) {
      return answers_like(sample, fuzz::play_out(mutants[fault], sample.board));
    });
    ++fault;
  }
  for (Suspect& suspect : diagnosis.suspects)
    suspect.example =
        smallest(input, evidence, starts_with(fault++), [](const Sample&) { return true; });
}

}  // namespace lockstep::check
