#include "cli/terminal/drawing.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/language/language.h"
#include "base/sort_stably.h"
#include "base/text.h"
#include "cli/terminal/arrangement.h"
#include "cli/terminal/table.h"
#include "fuzz/trace/panels.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::cli {
namespace {

constexpr int kLargestDrawnWhole = 12;
/// On a larger board, more tiles than this do not bring their rows and columns into view.
constexpr std::size_t kMostTilesInView = 12;
constexpr std::size_t kFactsPerLine = 10;

/// What is drawn on each cell that is not plain and empty.
using Marks = fuzz::CellMap<Entry>;

std::string head_of(const Figure& figure) {
  constexpr std::array<const char*, 9> kArrows{"", ">", "<", "^", "v", "^>", "<^", "v>", "<v"};
  return figure.label + kArrows.at(static_cast<std::size_t>(figure.facing)) +
         (figure.resting ? "z" : "");
}

/// The figures on each cell, bottom first: "1>2^". Those side by side have a "+" between them.
fuzz::CellMap<std::string> stacks_of(std::vector<Figure> figures) {
  sort_stably(figures, &Figure::level);
  fuzz::CellMap<std::string> stacks;
  for (const Figure& figure : figures) {
    if (!figure.cell) continue;
    const auto put = [&](Cell cell, const std::string& text) {
      std::string& stack = stacks[cell];
      const bool is_clear = stack.empty() || (figure.level > 0 && figure.facing != Facing::none);
      stack += is_clear ? text : "+" + text;
    };
    put(*figure.cell, head_of(figure));
    for (const Cell cell : figure.body) put(cell, figure.is_chain ? "o" : figure.label);
  }
  return stacks;
}

Marks marks_of(const Scene& scene) {
  constexpr std::array<std::string_view, 4> kTints{"31", "34", "32", "33"};
  Marks marks;
  for (const auto& [cell, tile] : fuzz::tiles_of(scene.terrain)) {
    Entry& entry = marks[cell];
    if (tile.paint != nullptr) {
      entry = {{tile.paint->symbol}, kTints.at(static_cast<std::size_t>(tile.paint->tint))};
    }
    if (tile.number) entry.text += std::to_string(*tile.number);
  }
  for (const auto& [cell, stack] : stacks_of(scene.figures)) {
    Entry& entry = marks[cell];
    entry.text += scene.terrain.numbers.empty() ? stack : "@" + stack;
    if (entry.colour.empty()) entry.colour = "1";
  }
  return marks;
}

Entry entry_at(const Marks& marks, Cell cell) {
  const auto found = marks.find(cell);
  return found != marks.end() ? found->second : Entry{cell.row >= 1 ? "." : "", "2"};
}

/// The cells whose rows and columns a large board shows.
std::vector<Cell> cells_in_view(const Scene& scene, const Marks& marks, const Marks& others) {
  std::vector<Cell> cells;
  for (const auto& [cell, stack] : stacks_of(scene.figures)) cells.push_back(cell);
  const bool has_few_tiles = fuzz::tiles_of(scene.terrain).size() <= kMostTilesInView;
  for (const auto& [cell, entry] : marks) {
    if (has_few_tiles || entry.text != entry_at(others, cell).text) cells.push_back(cell);
  }
  return cells;
}

/// The rows or the columns.
using Axis = int Cell::*;

std::vector<int> lines_to_show(const Rectangle& area, Axis axis, const std::vector<Cell>& in_view) {
  const int first = area.corner.*axis;
  const int last = area.far_corner().*axis;
  std::set<int> lines{first, last};
  for (int i = first; i <= last && last - first < kLargestDrawnWhole; ++i) lines.insert(i);
  for (const Cell cell : in_view) lines.insert(cell.*axis);
  return {lines.begin(), lines.end()};
}

/// Turns a table with y downward into a graph, whose axes are named and meet at the bottom left.
void turn_into_graph(Table& table) {
  table.emplace_back(table.front().size()).front() = {"y", "2"};
  for (auto& row : table) row.emplace_back();
  table.front().back() = {"x", "2"};
  std::ranges::reverse(table);
}

Table panel_table(const Terrain& terrain, const Rectangle& area, std::vector<Cell> in_view,
                  const Marks& marks, const Marks& others) {
  // A board that is one piece also shows the figures that have left it.
  if (!terrain.panels.empty())
    std::erase_if(in_view, [&](Cell cell) { return !area.contains(cell); });
  const bool is_graph = terrain.numbering == Numbering::x_and_y;
  const Axis down = is_graph ? &Cell::column : &Cell::row;
  const Axis across = is_graph ? &Cell::row : &Cell::column;
  const Cell first = fuzz::numbered(terrain, area.corner);
  const auto number_of = [&](Axis axis, int line) {
    return Entry{std::to_string(first.*axis + line - area.corner.*axis), "2"};
  };

  const std::vector<int> columns = lines_to_show(area, across, in_view);
  Table table{{{""}}};
  for (const int column : columns) table.back().push_back(number_of(across, column));
  for (const int row : lines_to_show(area, down, in_view)) {
    table.push_back({number_of(down, row)});
    for (const int column : columns) {
      const Cell cell = is_graph ? Cell{column, row} : Cell{row, column};
      Entry& entry = table.back().emplace_back(entry_at(marks, cell));
      entry.marked = entry.text != entry_at(others, cell).text;
    }
  }
  if (is_graph) turn_into_graph(table);
  return table;
}

Block board_block(const Scene& scene, const Scene& other, const Style& style) {
  const Marks marks = marks_of(scene);
  const Marks others = marks_of(other);
  std::vector<Cell> in_view = cells_in_view(scene, marks, others);
  for (const Cell cell : cells_in_view(other, others, marks)) in_view.push_back(cell);

  std::vector<DrawnPanel> panels;
  for (const auto& [name, area] : fuzz::panels_of(scene.terrain)) {
    DrawnPanel panel{fuzz::pictured(scene.terrain, area), {}};
    if (!name.empty()) panel.block.add_line(name, "", style);
    panel.block.add_table(panel_table(scene.terrain, area, in_view, marks, others),
                          panel.area.columns <= 6, style);
    panels.push_back(std::move(panel));
  }
  return arranged(std::move(panels));
}

bool has_rows_for(const Table& table, const std::vector<Fact>& facts) {
  return std::ranges::equal(
      std::span(table).subspan(1), facts, {}, [](const auto& row) { return row.front().text; },
      [](const Fact& fact) { return translated(fact.name); });
}

/// A column for each figure that has facts, in as many tables as it takes.
std::vector<Table> fact_tables(const Scene& scene, const Scene& other) {
  const std::vector<const Figure*> namesakes = fuzz::namesakes(scene.figures, other.figures);
  std::vector<Table> tables;
  for (std::size_t i = 0; i < scene.figures.size(); ++i) {
    const Figure& figure = scene.figures[i];
    const Figure* const twin = namesakes[i];
    if (figure.facts.empty()) continue;
    if (tables.empty() || tables.back().front().size() > kFactsPerLine ||
        !has_rows_for(tables.back(), figure.facts)) {
      Table& table = tables.emplace_back(Table{{{""}}});
      for (const Fact& fact : figure.facts) table.push_back({{translated(fact.name), "2"}});
    }
    Table& table = tables.back();
    table[0].push_back({figure.cell ? figure.label : say("{label}:out", figure.label), "1",
                        twin == nullptr || figure.cell.has_value() != twin->cell.has_value()});
    for (std::size_t k = 0; k < figure.facts.size(); ++k) {
      const bool differs =
          twin == nullptr || k >= twin->facts.size() || twin->facts[k] != figure.facts[k];
      table[k + 1].push_back({std::to_string(figure.facts[k].value), "", differs});
    }
  }
  return tables;
}

Table totals_table(const Scene& scene, const Scene& other) {
  Table table;
  for (const Total& total : scene.totals) {
    const bool differs = std::ranges::count(other.totals, total) == 0;
    table.push_back({{total.title(), "2"}, {total.shown(), "", differs}});
  }
  return table;
}

/// A picture has no room for a cell off the board, a height with nothing under it, or the order of
/// a body. A figure that differs only in such a way gets a line that spells it out.
Table hidden_differences(const Scene& scene, const Scene& other) {
  const Marks marks = marks_of(scene);
  const Marks others = marks_of(other);
  const auto shows_difference = [&](const Figure& figure) {
    std::vector<Cell> cells = figure.body;
    if (figure.cell) cells.push_back(*figure.cell);
    return std::ranges::any_of(cells, [&](Cell cell) {
      return fuzz::is_drawn(scene.terrain, cell) &&
             entry_at(marks, cell).text != entry_at(others, cell).text;
    });
  };
  const std::vector<const Figure*> namesakes = fuzz::namesakes(scene.figures, other.figures);
  Table table;
  for (std::size_t i = 0; i < scene.figures.size(); ++i) {
    const Figure& figure = scene.figures[i];
    const Figure* const twin = namesakes[i];
    if (twin == nullptr) continue;
    const auto add = [&](std::string what) {
      table.push_back({{figure.name, "2"}, {std::move(what), "", true}});
    };
    if (shows_difference(figure) && shows_difference(*twin)) continue;
    if (figure.cell != twin->cell && (figure.cell && twin->cell))
      add(say("on {cell}", fuzz::name_of_cell(scene.terrain, *figure.cell)));
    if (figure.level != twin->level) add(say("height {height}", figure.level + 1));
    if (figure.facing != twin->facing) add(say("faces {way}", to_string(figure.facing)));
    if (const auto part = std::ranges::mismatch(figure.body, twin->body).in1;
        figure.body != twin->body) {
      add(part == figure.body.end()
              ? counted(figure.body.size() + 1, "{count} cell", "{count} cells")
              : say("part {number} on {cell}", part - figure.body.begin() + 2,
                    fuzz::name_of_cell(scene.terrain, *part)));
    }
  }
  return table;
}

Block block_of(const View& view, const Scene& other, const Style& style) {
  Block block;
  if (!view.title.empty()) block.add_line(view.title, "1", style);
  const bool has_board = view.scene.terrain.rows > 0;
  if (has_board) block.paste(board_block(view.scene, other, style), block.height(), 0);
  std::vector<Table> tables = fact_tables(view.scene, other);
  if (!view.scene.totals.empty()) tables.push_back(totals_table(view.scene, other));
  if (Table hidden = hidden_differences(view.scene, other); !hidden.empty())
    tables.push_back(std::move(hidden));
  for (const Table& table : tables) {
    if (has_board) block.add_line("", "", style);
    block.add_table(table, false, style);
  }
  return block;
}

}  // namespace

std::string Drawer::draw(const Scene& scene) {
  note_marks(scene);
  return block_of({"", scene}, scene, style_).text();
}

std::string Drawer::draw_both(const View& left, const View& right) {
  note(say("[ ] differs"));
  note_marks(left.scene);
  note_marks(right.scene);
  return block_of(left, right.scene, style_).text_beside(block_of(right, left.scene, style_));
}

std::string Drawer::key() const { return joined(key_, "; "); }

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

void Drawer::note(std::string explanation) {
  if (std::ranges::count(key_, explanation) == 0) key_.push_back(std::move(explanation));
}

}  // namespace lockstep::cli
