#include "cli/page/packer.h"

#include <algorithm>
#include <utility>

#include "base/language/language.h"
#include "fuzz/game/names.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::cli {
namespace {

constexpr std::size_t kTotals = 0;
constexpr std::size_t kPaints = 1;
constexpr std::size_t kNumbers = 2;
constexpr std::size_t kFirstFigure = 3;

}  // namespace

Json Packer::pack(const fuzz::Recording& recording) {
  state_.clear();
  Json packed{{"engine", fuzz::title_of_engine(recording.engine)},
              {"answer", recording.answer},
              {"narrated", recording.has_events},
              {"partial", recording.is_partial},
              {"start", pack(fuzz::Playback(Scene()).step_to(recording.start, {}))}};
  Json turns = Json::array();
  for (const fuzz::Turn& turn : recording.turns) {
    Json& steps = turns.emplace_back(Json::array());
    for (const fuzz::Step& step : turn) steps.push_back(pack(step));
  }
  packed["turns"] = std::move(turns);
  return packed;
}

Json Packer::pack(const fuzz::Step& step) {
  Json packed = Json::array({index_of(step.narration.sentence), index_of(step.narration.rule)});
  if (step.totals) {
    Part totals;
    // As text, since a script's numbers do not hold 64 bits.
    for (const Total& total : *step.totals) {
      totals.emplace_back(index_of(total.title() + ": " + total.shown()));
    }
    change(kTotals, std::move(totals), packed);
  }
  if (step.terrain) change_terrain(*step.terrain, packed);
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
  for (const auto& [cell, tile] : fuzz::tiles_of(terrain)) {
    const std::optional<Cell> place = picture_.place_of(cell);
    if (!place || !area.contains(*place)) continue;
    const auto field =
        static_cast<std::size_t>((place->row - 1) * area.columns + place->column - 1);
    numbers[field] = tile.number;
    if (tile.paint == nullptr) continue;
    paints[field] = index_of({{"name", tile.paint->name}, {"tint", name_of(tile.paint->tint)}});
  }
  change(kPaints, std::move(paints), step);
  change(kNumbers, std::move(numbers), step);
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
  Part fields{index_of({{"name", figure.name},
                        {"label", figure.label},
                        {"facts", facts},
                        {"chain", figure.is_chain}}),
              place ? std::optional(cell.row) : std::nullopt,
              cell.column,
              figure.level,
              static_cast<int>(figure.facing),
              figure.resting ? 1 : 0,
              index_of(body)};
  for (const Fact& fact : figure.facts) fields.emplace_back(fact.value);
  return fields;
}

int Packer::index_of(const Json& value) {
  const auto [known, is_new] = indices_.try_emplace(dump(value), static_cast<int>(values_.size()));
  if (is_new) values_.push_back(value);
  return known->second;
}

}  // namespace lockstep::cli
