#include "check/submit/packages.h"

#include <sstream>

#include "base/text.h"
#include "check/recognize/probe.h"

namespace lockstep::check {

std::vector<NeededEdit> package_edits(const Solution& solution, const Judge& plain,
                                      std::uint32_t hash_seed) {
  constexpr std::size_t kMostPackages = 8;
  constexpr std::string_view kMark = "Error: lockstep-package ";
  if (!solution.program.without_packages) return {};
  const Judge judge = solution.judge(*solution.program.without_packages, plain, 1);
  const TestCase tiny{probe_boards(judge, 1), hash_seed};
  RunOptions options{Mode::fresh};
  std::string& allowed = options.files["allowed-packages"];
  std::vector<NeededEdit> edits;
  while (edits.size() < kMostPackages) {
    const Judgement judgement = judge.run(tiny, options);
    const os::Run& run = judgement.run;
    const std::size_t mark = run.errors.rfind(kMark);
    if (mark == std::string::npos || judgement.agrees()) break;
    std::size_t line = 0;
    std::string package;
    std::istringstream(run.errors.substr(mark + kMark.size())) >> line >> package;
    edits.push_back({line, say("the package {package} is outside the standard library", package)});
    allowed += package + '\n';
  }
  return edits;
}

}  // namespace lockstep::check
