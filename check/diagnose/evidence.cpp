#include "check/diagnose/evidence.h"

#include <utility>

#include "base/pipeline.h"
#include "fuzz/shrink/shrink.h"

namespace lockstep::check {

void Evidence::gather(std::span<const AnyBoard> boards, const Deadline& deadline) {
  std::vector<std::pair<const AnyBoard*, const Sample**>> questions;
  for (const AnyBoard& board : boards) {
    const auto [known, is_new] = asked_.try_emplace(game_.write(board));
    if (is_new) questions.emplace_back(&board, &known->second);
  }
  auto next = questions.begin();
  run_pipeline(questions.size() > 1 ? subject_.jobs : 1, [&]() -> Task {
    // The first board of all is the finding, and is asked about however late it is.
    const bool is_first = next == questions.begin() && asked_.size() == questions.size();
    if (next == questions.end() || (!is_first && (is_out_of_time() || deadline.passed()))) {
      return {};
    }
    return [this, question = *next++](int thread) -> Commit {
      const AnyBoard& board = *question.first;
      Sample sample{board, subject_.ask(board, thread), fuzz::survey(game_, board),
                    fuzz::play_out(game_.reference, board),
                    fuzz::weigh(game_, board, kLightEffort).effort};
      if (!sample.fails()) sample.reply.answer = sample.right.answer;
      return [this, question, sample] {
        has_gaps_ |= sample.reply.kind == Reply::Kind::unknown;
        if (sample.reply.kind >= Reply::Kind::unknown) return true;
        samples_.emplace_back(sample).number = known_.size();
        known_.push_back(*question.second = &samples_.back());
        return true;
      };
    };
  });
  has_gaps_ |= next != questions.end() || deadline.passed();
  for (; next != questions.end(); ++next) asked_.erase(game_.write(*next->first));
}

const Sample* Evidence::sample_of(const AnyBoard& board) {
  gather({&board, 1});
  const auto known = asked_.find(game_.write(board));
  return known != asked_.end() ? known->second : nullptr;
}

std::optional<bool> Evidence::fails_on(const AnyBoard& board) {
  const Sample* const sample = sample_of(board);
  return sample != nullptr ? std::optional(sample->fails()) : std::nullopt;
}

Samples Evidence::failures() const {
  Samples failures = known_;
  std::erase_if(failures, [](const Sample* sample) { return !sample->fails(); });
  return failures;
}

}  // namespace lockstep::check
