#include "cli/page/data/packer.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/language/language.h"
#include "base/text.h"

namespace lockstep::cli {
namespace {

constexpr std::size_t kTotals = 0;
constexpr std::size_t kPaints = 1;
constexpr std::size_t kNumbers = 2;
constexpr std::size_t kArea = 3;
constexpr std::size_t kFirstFigure = 4;

}  // namespace

std::string as_script_text(const Json& data) {
  return replaced_all(data.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c");
}

int Values::index_of(const Json& value) {
  const auto [known, is_new] =
      indices_.try_emplace(as_script_text(value), static_cast<int>(list_.size()));
  if (is_new) {
    list_.push_back(value);
    bytes_ += known->first.size() + 1;
  }
  return known->second;
}

Json Values::take(std::size_t count) && {
  list_.erase(list_.begin() + static_cast<std::ptrdiff_t>(count), list_.end());
  return std::move(list_);
}

Json Packer::pack(const fuzz::Step& step) {
  Json packed = Json::array(
      {values_.index_of(step.narration.sentence), values_.index_of(step.narration.rule)});
  if (step.totals) {
    Part totals;
    // As text, since a script's numbers do not hold 64 bits.
    for (const Total& total : *step.totals) {
      totals.emplace_back(values_.index_of(total.title() + ": " + total.shown()));
    }
    change(kTotals, std::move(totals), packed);
  }
  if (step.terrain) change_terrain(*step.terrain, packed);
  change(kArea, step.narration.area ? fields_of(*step.narration.area) : Part(), packed);
  for (const auto& [slot, figure] : step.figures) {
    change(kFirstFigure + slot, figure ? fields_of(*figure) : Part(), packed);
  }
  return packed;
}

void Packer::change(std::size_t part, Part fields, Json& step) {
  state_.resize(std::max(state_.size(), part + 1));
  Part& before = state_[part];
  const std::size_t size = std::max(before.size(), fields.size());
  before.resize(size);
  fields.resize(size);
  for (std::size_t field = 0; field < size; ++field) {
    const std::optional<int>& value = fields[field];
    if (value != before[field])
      step.insert(step.end(), {part, field, value ? Json(*value) : Json()});
  }
  before = std::move(fields);
}

void Packer::change_terrain(const Terrain& terrain, Json& step) {
  const Rectangle& area = picture_.area();
  Part paints(static_cast<std::size_t>(area.rows * area.columns));
  Part numbers = paints;
  // The first paint that lists a cell is the one that shows.
  const auto put = [&](Part& part, Cell cell, int value) {
    const std::optional<Cell> place = picture_.place_of(cell);
    if (!place || !area.contains(*place)) return;
    std::optional<int>& field =
        part[static_cast<std::size_t>((place->row - 1) * area.columns + place->column - 1)];
    if (!field) field = value;
  };
  for (const Paint& paint : terrain.paints) {
    if (paint.cells.empty()) continue;
    const int index = values_.index_of({{"name", paint.name}, {"tint", name_of(paint.tint)}});
    for (const Cell cell : paint.cells) put(paints, cell, index);
  }
  for (const auto& [cell, value] : terrain.numbers) put(numbers, cell, value);
  change(kPaints, std::move(paints), step);
  change(kNumbers, std::move(numbers), step);
}

Packer::Part Packer::fields_of(const Rectangle& area) const {
  const std::optional<Cell> near = picture_.place_of(area.corner);
  const std::optional<Cell> far = picture_.place_of(area.far_corner());
  if (!near || !far) return {};
  const Offset across = *far - *near;
  return {std::min(near->row, far->row), std::min(near->column, far->column),
          std::abs(across.down) + 1, std::abs(across.right) + 1};
}

Packer::Part Packer::fields_of(const Figure& figure) {
  Json facts = Json::array();
  for (const Fact& fact : figure.facts) facts.push_back(translated(fact.name));
  const std::optional<Cell> place = figure.cell ? picture_.place_of(*figure.cell) : std::nullopt;
  const Cell cell = place.value_or(Cell());
  // Each cell as the way from the one before, so that a shape that only moves is stored once.
  std::vector<int> body;
  Cell last = cell;
  for (const Cell covered : figure.body) {
    const std::optional<Cell> next = picture_.place_of(covered);
    if (!next) continue;
    const Offset way = *next - std::exchange(last, *next);
    body.insert(body.end(), {way.down, way.right});
  }
  Part fields{values_.index_of({{"name", figure.name},
                                {"label", figure.label},
                                {"facts", facts},
                                {"chain", figure.is_chain}}),
              place ? std::optional(cell.row) : std::nullopt,
              cell.column,
              figure.level,
              static_cast<int>(figure.facing),
              figure.resting ? 1 : 0,
              values_.index_of(body)};
  for (const Fact& fact : figure.facts) fields.emplace_back(fact.value);
  return fields;
}

}  // namespace lockstep::cli
