#include "fuzz/shrink/batch.h"

#include <utility>

namespace lockstep::fuzz {
namespace {

constexpr int kTriesPerBoard = 100;

class BatchShrinker {
 public:
  BatchShrinker(const Input& input, std::vector<AnyBoard> batch, const BatchProperty& holds,
                const Budget& budget, const KeepBatch& keep)
      : input_(input), batch_(std::move(batch)), holds_(holds), budget_(budget), keep_(keep) {}

  [[nodiscard]] bool can_go_on() const {
    return tried_ < budget_.tries && !budget_.deadline.passed();
  }

  /// Drops long runs of boards first, and then single ones until none can go.
  void drop_boards() {
    for (std::ptrdiff_t run = std::ssize(batch_) / 2; run > 0;) {
      const std::size_t before = batch_.size();
      for (std::ptrdiff_t first = 0;
           first + run <= std::ssize(batch_) && run < std::ssize(batch_);) {
        std::vector<AnyBoard> fewer = batch_;
        fewer.erase(fewer.begin() + first, fewer.begin() + first + run);
        if (!take(std::move(fewer))) first += run;
      }
      if (run > 1 || batch_.size() == before) run /= 2;
    }
  }

  void shrink_boards() {
    const Budget each{budget_.seed, kTriesPerBoard, budget_.deadline};
    const AnyBoard plain =
        shrink_greedily(input_, batch_.front(), [](const AnyBoard&) { return true; }, each).board;
    std::vector<std::size_t> needed;
    for (std::size_t i = 0; i < batch_.size(); ++i) {
      if (!take_at(i, plain)) needed.push_back(i);
    }
    for (const std::size_t i : needed) {
      if (can_go_on())
        shrink_greedily(
            input_, batch_[i], [&](const AnyBoard& board) { return take_at(i, board); }, each);
    }
  }

 private:
  bool take_at(std::size_t index, const AnyBoard& board) {
    std::vector<AnyBoard> changed = batch_;
    changed[index] = board;
    return take(std::move(changed));
  }

  bool take(std::vector<AnyBoard> candidate) {
    if (!can_go_on()) return false;
    ++tried_;
    if (!holds_(candidate)) return false;
    batch_ = std::move(candidate);
    keep_(batch_);
    return true;
  }

  const Input& input_;
  std::vector<AnyBoard> batch_;
  const BatchProperty& holds_;
  const Budget& budget_;
  const KeepBatch& keep_;
  int tried_ = 0;
};

}  // namespace

bool shrink_batch(const Input& input, std::vector<AnyBoard> batch, const BatchProperty& holds,
                  const Budget& budget, const KeepBatch& keep) {
  BatchShrinker shrinker(input, std::move(batch), holds, budget, keep);
  shrinker.drop_boards();
  shrinker.shrink_boards();
  shrinker.drop_boards();
  return !shrinker.can_go_on();
}

}  // namespace lockstep::fuzz
