#include "fuzz/solve/solve.h"

#include <algorithm>
#include <exception>
#include <mutex>
#include <utility>
#include <vector>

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

}  // namespace

void solve_stream(const Input& input, const AnyEngine& engine, BoardReader& reader, int jobs,
                  const std::function<void(std::string_view lines)>& write) {
  SpareBatches spare;
  std::exception_ptr invalid;
  run_pipeline(jobs, [&]() -> Task {
    throw_if_interrupted();
    std::vector<AnyBoard> boards = spare.take();
    boards.resize(std::max<std::size_t>(1, engine.shortcuts.front().best_batch));
    std::size_t count = 0;
    try {
      for (; !invalid && count < boards.size() && reader.start_board(input.first_letters);
           ++count) {
        input.read(reader, boards[count]);
      }
    } catch (const Error&) {
      invalid = std::current_exception();
    }
    if (count == 0) return {};
    return [&, count, boards = std::move(boards)](int /*thread*/) mutable -> Commit {
      detail::AnswerTexts answers = engine.shortcuts.front().solve({boards.data(), count});
      spare.give_back(std::move(boards));
      return [&write, answers = std::move(answers)] {
        write(answers.all());
        return true;
      };
    };
  });
  if (invalid) std::rethrow_exception(invalid);
}

}  // namespace lockstep::fuzz
