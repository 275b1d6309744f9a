#include "cli/terminal/fuzz_text.h"

#include "base/text.h"
#include "cli/terminal/drawing.h"

namespace lockstep::cli {

std::string describe_finding(const AnyGame& game, const AnyEngine& engine,
                             const fuzz::Finding& finding, const Style& style) {
  const fuzz::Disagreement& found = finding.disagreement;
  std::string text = game.write(finding.board) + '\n';
  text += style.strong(found.turn > 0 ? say("Turn {turn}", found.turn) : say("Outside any turn"));
  text += ": " + found.difference + "\n\n";
  if (found.expected && found.actual) {
    Drawer drawer(style);
    text += drawer.draw_both({game.reference.name, *found.expected}, {engine.name, *found.actual});
    text += "\n  " + style.faint(drawer.key()) + "\n\n";
  }
  if (!finding.repeats_alone) {
    text += say("The engine gets this board right when it plays it alone, so the board is not "
                "shrunk.") +
            '\n';
    text +=
        say("Look for something that is carried over from other boards, such as a stale buffer.") +
        '\n';
  }
  return text;
}

}  // namespace lockstep::cli
