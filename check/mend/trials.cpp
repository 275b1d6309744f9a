#include "check/mend/trials.h"

#include <algorithm>
#include <utility>

#include "base/pipeline.h"

namespace lockstep::check {

Trials::Trials(const Editable& editable, Judge judge, std::uint32_t hash_seed)
    : editable_(editable), judge_(std::move(judge)), hash_seed_(hash_seed) {}

void Trials::add(std::span<const AnyBoard> boards, bool fail, double seconds) {
  const std::vector<Judgement> judgements =
      in_parallel(judge_.threads(), boards.size(),
                  [&](std::size_t i, int thread) { return run({}, boards[i], seconds, thread); });
  std::vector<double> times{usual_seconds_};
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (judgements[i].is_dropped || judgements[i].agrees() == fail) continue;
    times.push_back(judgements[i].has_run_away() ? 0 : judgements[i].run.seconds);
    (fail ? failing_ : passing_)
        .push_back({boards[i], judge_.oracle().answer(boards[i]), times.back()});
  }
  std::ranges::sort(times);
  usual_seconds_ = std::max(usual_seconds_, times[(times.size() - 1) / 2]);
}

Verdict Trials::screen(const Edit& edit, std::size_t failing, int thread) const {
  return verdict_on(failing_[failing], edit, thread);
}

std::optional<Trial> Trials::try_out(const Edit& edit, int thread) const {
  // Most edits that come this far were only lucky, and show it within a few boards.
  constexpr std::size_t kFailingToTellBy = 8;
  Trial trial;
  for (std::size_t i = 0; i < std::max(failing_.size(), passing_.size()); ++i) {
    if (i < passing_.size())
      trial.add(false, verdict_on(passing_[i], edit, thread) == Verdict::agrees);
    if (trial.spoiled > trial.mended / 4 + (trial.mended > 1 ? 1 : 0)) return std::nullopt;
    if (i < failing_.size())
      trial.add(true, verdict_on(failing_[i], edit, thread) == Verdict::agrees);
    if (trial.failing == kFailingToTellBy && trial.mended < 2) return std::nullopt;
  }
  return trial;
}

Judgement Trials::run(const Edit& edit, const AnyBoard& board, double seconds, int thread) const {
  return judge_.run({{board}, hash_seed_}, options_for(edit, seconds, thread));
}

Verdict Trials::verdict_on(const Witness& witness, const Edit& edit, int thread) const {
  // A program that ends too early takes longer once it is mended.
  constexpr double kLeastSeconds = 0.008;
  const double seconds = kLeastSeconds + 3 * std::max(witness.seconds, usual_seconds_);
  return judge_
      .compare({{witness.board}, hash_seed_}, witness.right, options_for(edit, seconds, thread))
      .verdict;
}

RunOptions Trials::options_for(const Edit& edit, double seconds, int thread) const {
  // The build ends a long run by itself, which costs far less than to end it and start it again.
  constexpr double kLastResort = 0.25;
  return {Mode::fastest,
          thread,
          kLastResort + 2 * seconds,
          {{"edit", editable_.request(edit, seconds).value()}}};
}

}  // namespace lockstep::check
