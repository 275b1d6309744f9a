#include "fuzz/solve.h"

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "base/interrupt.h"
#include "base/pipeline.h"

namespace lockstep::fuzz {
namespace {

/// Enough to keep vector lanes full, and few enough to stay in the cache.
constexpr std::size_t kBatch = 2048;

}  // namespace

void solve_stream(const AnyGame& game, const AnyEngine& engine, BoardReader& reader, int jobs,
                  const std::function<void(std::string_view lines)>& write) {
  std::exception_ptr invalid;
  run_pipeline(jobs, [&]() -> Task {
    throw_if_interrupted();
    std::vector<AnyBoard> boards;
    boards.reserve(kBatch);
    try {
      while (!invalid && boards.size() < kBatch && reader.start_board()) {
        boards.push_back(game.read(reader));
      }
    } catch (const Error&) {
      invalid = std::current_exception();
    }
    if (boards.empty()) return {};
    return [&, boards = std::move(boards)](int /*thread*/) -> Commit {
      std::string lines;
      for (const std::string& answer : engine.shortcuts.front().solve(boards)) {
        (lines += answer) += '\n';
      }
      return [&write, lines = std::move(lines)] {
        write(lines);
        return true;
      };
    };
  });
  if (invalid) std::rethrow_exception(invalid);
}

}  // namespace lockstep::fuzz
