#include "base/pipeline.h"

#include <numeric>
#include <thread>

#include "testing/support.h"

namespace lockstep::test {
namespace {

/// Commits 0, 1, 2... into `seen`. Tasks finish out of order.
void count(int tasks, int stop_at, int throw_at, std::vector<int>& seen) {
  int next = 0;
  run_pipeline(4, [&]() -> Task {
    if (next == tasks) return {};
    return [&, mine = next++](int /*thread*/) -> Commit {
      std::this_thread::sleep_for(std::chrono::microseconds(mine * 37 % 5 * 100));
      if (mine == throw_at) throw Error("thrown");
      return [&, mine] {
        seen.push_back(mine);
        return mine != stop_at;
      };
    };
  });
}

std::vector<int> first(std::size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

TEST(Pipeline, CommitsInOrder) {
  std::vector<int> seen;
  count(200, -1, -1, seen);
  EXPECT_EQ(seen, first(200));
}

TEST(Pipeline, CommitsNothingAfterAStop) {
  std::vector<int> seen;
  count(1'000'000, 40, -1, seen);
  EXPECT_EQ(seen, first(41));
}

TEST(Pipeline, ThrowsAfterTheEarlierCommits) {
  std::vector<int> seen;
  EXPECT_EQ(error_of([&] { count(200, -1, 40, seen); }), "thrown");
  EXPECT_EQ(seen, first(40));
}

}  // namespace
}  // namespace lockstep::test
