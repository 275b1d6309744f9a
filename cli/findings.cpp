#include "cli/findings.h"

#include "cli/drawing.h"

namespace lockstep::cli {

std::string describe_finding(const AnyGame& game, const AnyEngine& engine,
                             const fuzz::Finding& finding, const Style& style) {
  const fuzz::Disagreement& found = finding.disagreement;
  std::string text = game.write(finding.board) + '\n';
  text += fmt::format(
      "{}: {}\n\n",
      style.strong(found.turn > 0 ? fmt::format("Turn {}", found.turn) : "Outside any turn"),
      found.difference);
  if (!found.expected.empty()) {
    const Terrain terrain = game.terrain(finding.board);
    text += draw_both(terrain, {"reference", found.expected}, {engine.name, found.actual}, style);
    text += fmt::format("\n{}\n", style.faint("  [ ] differs; " + legend(terrain, found.expected)));
    text += '\n';
  }
  if (!finding.repeats_alone) {
    text +=
        "The engine gets this board right when it plays it alone, so the board is not shrunk.\n"
        "Look for something that is carried over from other boards, such as a stale buffer.\n";
  }
  return text;
}

}  // namespace lockstep::cli
