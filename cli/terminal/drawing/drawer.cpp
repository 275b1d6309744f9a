#include "cli/terminal/drawing/drawer.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "cli/terminal/drawing/board_block.h"
#include "cli/terminal/drawing/fact_tables.h"
#include "fuzz/trace/panels.h"

namespace lockstep::cli {

Block Drawer::block_of(std::string_view title, const MarkedScene& drawn, const MarkedScene& other,
                       Excerpt& excerpt) const {
  Block block;
  if (!title.empty()) block.add_line(title, "1", style_);
  const bool has_board = drawn.scene.terrain.rows > 0;
  if (has_board) block.paste(board_block(drawn, other, excerpt, style_), block.height(), 0);
  for (const Table& table : fact_tables(drawn, other, excerpt)) {
    if (has_board) block.add_line("", "", style_);
    block.add_table(table, false, style_);
  }
  return block;
}

std::string Drawer::draw(const Scene& scene, std::string_view figure) {
  note_marks(scene);
  const MarkedScene drawn(scene);
  Excerpt excerpt{extent_, centres_of(drawn, drawn, figure)};
  const Block block = block_of("", drawn, drawn, excerpt);
  note_cut(excerpt);
  return block.text();
}

std::string Drawer::draw_both(const View& left, const View& right, std::string_view figure) {
  note(say("[ ] differs"));
  note_marks(left.scene);
  note_marks(right.scene);
  const MarkedScene on_left(left.scene);
  const MarkedScene on_right(right.scene);
  Excerpt excerpt{extent_, centres_of(on_left, on_right, figure)};
  const Block first = block_of(left.title, on_left, on_right, excerpt);
  const Block second = block_of(right.title, on_right, on_left, excerpt);
  note_cut(excerpt);
  return first.text_beside(second);
}

std::string Drawer::take_key() {
  const std::span fresh = std::span(key_).subspan(std::exchange(explained_, key_.size()));
  return joined(fresh, "; ");
}

void Drawer::note_marks(const Scene& scene) {
  for (const Paint& paint : scene.terrain.paints) {
    if (!paint.cells.empty()) note(say("{symbol} is {paint}", paint.symbol, paint.name));
  }
  for (const Figure& figure : scene.figures) {
    if (figure.cell && !scene.terrain.numbers.empty()) note(say("@ marks a figure"));
    if (figure.facing != Facing::none) note(say("> < ^ v show who faces where"));
    if (figure.facing > Facing::down) note(say("two of them together are a diagonal"));
    if (figure.level > 0) note(say("a stack reads from bottom to top"));
    if (figure.resting) note(say("z marks one who must rest"));
    if (figure.is_chain && !figure.body.empty())
      note(say("o is the body of {figure}", figure.name));
  }
  for (const Panel& panel : fuzz::panels_of(scene.terrain)) {
    if (std::max(panel.area.rows, panel.area.columns) > kLargestDrawnWhole)
      note(say("rows and columns with no figure may be left out"));
  }
}

void Drawer::note_cut(const Excerpt& excerpt) {
  has_cut_ = excerpt.has_cut;
  if (has_cut_)
    note(say("a crowded board or a long table is cut, and trace with --turns has it whole"));
}

void Drawer::note(std::string explanation) {
  if (std::ranges::count(key_, explanation) == 0) key_.push_back(std::move(explanation));
}

}  // namespace lockstep::cli
