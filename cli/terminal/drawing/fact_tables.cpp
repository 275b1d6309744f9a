#include "cli/terminal/drawing/fact_tables.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/language/language.h"
#include "base/text.h"
#include "cli/terminal/drawing/marks.h"
#include "fuzz/trace/panels.h"

namespace lockstep::cli {
namespace {

constexpr std::size_t kFactsPerLine = 10;
constexpr std::size_t kMostBriefFigures = 30;
constexpr std::size_t kMostBriefRows = 12;

bool has_rows_for(const Table& table, const std::vector<Fact>& facts) {
  return std::ranges::equal(
      std::span(table).subspan(1), facts, {}, [](const auto& row) { return row.front().text; },
      [](const Fact& fact) { return translated(fact.name); });
}

/// A figure, and its namesake in the other scene if it has one.
using Twins = std::pair<const Figure*, const Figure*>;

/// Of many, it keeps those that differ, and after them those near the excerpt's centres.
std::vector<Twins> figures_with_facts(const Scene& scene, const Scene& other, Excerpt& excerpt) {
  constexpr int kFar = 1'000'000;
  const std::vector<const Figure*> namesakes = fuzz::namesakes(scene.figures, other.figures);
  std::vector<Twins> all;
  std::vector<int> distances;
  for (std::size_t i = 0; i < scene.figures.size(); ++i) {
    const Figure& figure = scene.figures[i];
    if (figure.facts.empty()) continue;
    all.emplace_back(&figure, namesakes[i]);
    int distance = kFar;
    for (const Cell centre : excerpt.centres)
      distance = std::min(distance, figure.cell ? steps_between(*figure.cell, centre) : kFar);
    const bool is_alike = namesakes[i] != nullptr && *namesakes[i] == figure;
    distances.push_back(is_alike ? kFar + distance : distance);
  }
  std::vector<Twins> chosen;
  for (const std::size_t index : excerpt.choose(distances, kMostBriefFigures, kFactsPerLine))
    chosen.push_back(all[index]);
  return chosen;
}

/// A column for each figure, in as many tables as it takes.
std::vector<Table> figure_tables(std::span<const Twins> figures) {
  std::vector<Table> tables;
  for (const auto& [one, twin] : figures) {
    const Figure& figure = *one;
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
Table hidden_differences(const MarkedScene& drawn, const MarkedScene& other) {
  const Scene& scene = drawn.scene;
  const auto shows_difference = [&](const Figure& figure) {
    std::vector<Cell> cells = figure.body;
    if (figure.cell) cells.push_back(*figure.cell);
    return std::ranges::any_of(cells, [&](Cell cell) {
      return fuzz::is_drawn(scene.terrain, cell) &&
             entry_at(drawn.marks, cell).text != entry_at(other.marks, cell).text;
    });
  };
  const std::vector<const Figure*> namesakes = fuzz::namesakes(scene.figures, other.scene.figures);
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

/// Of many rows, it keeps those that differ, and after them the last ones.
Table rows_to_show(const Table& table, Excerpt& excerpt) {
  std::vector<int> distances;
  for (auto row = table.begin(); row != table.end(); ++row)
    distances.push_back(row->back().marked ? 0 : static_cast<int>(table.end() - row));
  Table shown;
  for (const std::size_t index : excerpt.choose(distances, kMostBriefRows, kMostBriefRows))
    shown.push_back(table[index]);
  return shown;
}

}  // namespace

std::vector<Table> fact_tables(const MarkedScene& drawn, const MarkedScene& other,
                               Excerpt& excerpt) {
  std::vector<Table> tables = figure_tables(figures_with_facts(drawn.scene, other.scene, excerpt));
  for (const Table& table :
       {totals_table(drawn.scene, other.scene), hidden_differences(drawn, other)}) {
    if (!table.empty()) tables.push_back(rows_to_show(table, excerpt));
  }
  return tables;
}

}  // namespace lockstep::cli
