#include "fuzz/solve/solve.h"

#include <algorithm>
#include <exception>
#include <mutex>
#include <utility>
#include <vector>

#include <lockstep/message.h>

#include "base/interrupt.h"
#include "base/pipeline.h"

namespace lockstep::fuzz {
namespace {

/// Batches that have been answered. Reading into their boards saves most of the allocations.
class SpareBatches {
 public:
  std::vector<AnyBoard> take() {
    const std::scoped_lock lock(mutex_);
    if (spare_.empty()) return {};
    std::vector<AnyBoard> boards = std::move(spare_.back());
    spare_.pop_back();
    return boards;
  }

  void give_back(std::vector<AnyBoard> boards) {
    const std::scoped_lock lock(mutex_);
    spare_.push_back(std::move(boards));
  }

 private:
  std::mutex mutex_;
  std::vector<std::vector<AnyBoard>> spare_;
};

std::string no_answer_from(const AnyEngine& engine) {
  return say(
      "the {engine} engine has no answer to this board, which is valid; `fuzz` looks for such "
      "faults",
      engine.name);
}

/// The engine has only seen that something is wrong, and the reference has the words for it.
std::string why_unanswered(const Input& input, const AnyEngine& engine, const AnyBoard& board) {
  const std::string problem = input.format->promise_broken_by(board);
  return problem.empty() ? no_answer_from(engine) : problem;
}

}  // namespace

void solve_stream(const Input& input, const AnyEngine& engine, BoardReader& reader, int jobs,
                  const std::function<void(std::string_view lines)>& write) {
  const detail::AnyShortcut& shortcut = engine.shortcuts.front();
  const bool leaves_promises = sees_promises(input, engine);
  const auto& read = leaves_promises ? input.read_unchecked : input.read;
  SpareBatches spare;
  std::exception_ptr invalid;
  run_pipeline(jobs, [&]() -> Task {
    throw_if_interrupted();
    std::vector<AnyBoard> boards = spare.take();
    boards.resize(std::max<std::size_t>(1, shortcut.best_batch));
    std::vector<BoardReader::Place> places;
    std::size_t count = 0;
    try {
      for (; !invalid && count < boards.size() && reader.start_board(input.first_letters);
           ++count) {
        read(reader, boards[count]);
        if (leaves_promises) places.push_back(reader.place());
      }
    } catch (const Error&) {
      invalid = std::current_exception();
    }
    if (count == 0) return {};
    return [&, count, boards = std::move(boards),
            places = std::move(places)](int /*thread*/) mutable -> Commit {
      detail::AnswerTexts answers = shortcut.solve({boards.data(), count});
      std::string refusal;
      if (const std::size_t next = answers.size(); next < places.size())
        refusal = reader.with_place(why_unanswered(input, engine, boards[next]), places[next]);
      spare.give_back(std::move(boards));
      return [&write, answers = std::move(answers), refusal = std::move(refusal)] {
        write(answers.all());
        if (!refusal.empty()) throw Error(refusal);
        return true;
      };
    };
  });
  if (invalid) std::rethrow_exception(invalid);
}

detail::AnswerTexts solve_one(const AnyEngine& engine, const AnyBoard& board) {
  detail::AnswerTexts answers = engine.shortcuts.front().solve({&board, 1});
  if (answers.size() == 0) throw Error(no_answer_from(engine));
  return answers;
}

}  // namespace lockstep::fuzz
