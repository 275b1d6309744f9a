#include "check/watch/aspect.h"

#include <algorithm>
#include <charconv>
#include <functional>

#include "base/language/language.h"
#include "base/text.h"
#include "fuzz/trace/panels.h"
#include "fuzz/trace/scenes.h"

namespace lockstep::check {
namespace {

using Kind = Aspect::Kind;

constexpr GameValue kPresent{1, true};
/// Programs differ in what they keep of one who is out.
constexpr GameValue kBlankAndOut{1, true};

std::optional<int> number_of(const Figure& figure) {
  int number = 0;
  const std::string& label = figure.label;
  const auto [end, error] = std::from_chars(label.data(), label.data() + label.size(), number);
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

GameValue code_of(const std::string& words) {
  return {static_cast<std::int64_t>(std::hash<std::string>()(words) >> 2) + 2, true};
}

GameValue quantity_or_blank(std::int64_t value) { return value > 0 ? GameValue{value} : kBlank; }

std::map<Index, const Figure*> figures_of(const Aspect& aspect, const Scene& scene) {
  std::map<Index, const Figure*> figures;
  for (const Figure& figure : scene.figures) {
    const std::optional<int> number = number_of(figure);
    if (!aspect.label.empty()) {
      if (figure.label == aspect.label) figures[{}] = &figure;
    } else if (number && !aspect.is_packed) {
      figures[{*number}] = &figure;
    } else if (number && figure.cell) {
      figures.emplace(Index{static_cast<int>(figures.size()) + 1}, &figure);
    }
  }
  return figures;
}

fuzz::CellMap<std::vector<const Figure*>> occupants_in(const Scene& scene) {
  fuzz::CellMap<std::vector<const Figure*>> occupants;
  for (const Figure& figure : scene.figures) {
    if (!figure.cell) continue;
    occupants[*figure.cell].push_back(&figure);
    for (const Cell cell : figure.body) occupants[cell].push_back(&figure);
  }
  return occupants;
}

std::optional<int> fact_of(const Figure& figure, const std::string& name) {
  const auto fact = std::ranges::find(figure.facts, name, &Fact::name);
  return fact != figure.facts.end() ? std::optional(fact->value) : std::nullopt;
}

std::optional<GameValue> value_of_figure(const Aspect& aspect, const Terrain& terrain,
                                         const Figure& figure, int turn) {
  const std::optional<int> fact = fact_of(figure, aspect.name);
  if (aspect.kind == Kind::presence) return figure.cell ? kPresent : kBlank;
  if (aspect.kind == Kind::fact && fact)
    return *fact > 0 || figure.cell ? quantity_or_blank(*fact) : kBlankAndOut;
  if (!figure.cell) return std::nullopt;
  const Cell inside = fuzz::within_panel(terrain, *figure.cell);
  if (aspect.kind == Kind::row) return GameValue{inside.row};
  if (aspect.kind == Kind::column) return GameValue{inside.column};
  if (aspect.kind == Kind::facing) return GameValue{static_cast<int>(figure.facing), true};
  if (aspect.kind == Kind::expiry && fact > 0) return GameValue{*fact + turn};
  return std::nullopt;
}

/// It has no cells if this terrain lacks the aspect's panel.
Rectangle area_of(const Aspect& aspect, const Terrain& terrain) {
  for (const lockstep::Panel& panel : fuzz::panels_of(terrain)) {
    if (panel.name == aspect.panel) return panel.area;
  }
  return {};
}

Cell cell_of(const Aspect& aspect, const Terrain& terrain, Index index) {
  return area_of(aspect, terrain).corner + Offset{index[0] - 1, index[1] - 1};
}

/// What any program would tell apart: a figure with a name of its own, and how many others.
std::string company_of(const std::vector<const Figure*>& figures, Cell cell) {
  std::string words;
  for (const Figure* figure : figures)
    words += number_of(*figure) ? (figure->cell == cell ? "@" : "o") : figure->label;
  return words;
}

GameValue value_of_cell(Kind kind, Cell cell, const fuzz::Tile& tile,
                        const std::vector<const Figure*>& figures) {
  const std::string company = company_of(figures, cell);
  if (kind == Kind::number && tile.number > 0) return {*tile.number};
  if (kind == Kind::occupant && figures.size() == 1) {
    if (const std::optional<int> number = number_of(*figures.front())) return {*number};
  }
  if (kind == Kind::look && tile.paint != nullptr) return code_of(tile.paint->name + company);
  return company.empty() ? kBlank : code_of(company);
}

std::string state_of_cell(Kind kind, const Scene& scene, Cell cell) {
  const fuzz::Tile tile = fuzz::tiles_of(scene.terrain)[cell];
  const std::string place = fuzz::name_of_cell(scene.terrain, cell);
  std::vector<std::string> names;
  for (auto occupants = occupants_in(scene); const Figure* figure : occupants[cell])
    names.push_back(figure->name);
  if (kind == Kind::number && tile.number > 0)
    return say("{cell} should hold {number}", place, *tile.number);
  if (kind == Kind::look && tile.paint != nullptr)
    return say("{cell} should be {paint}", place, tile.paint->name);
  if (!names.empty()) return say("{cell} should hold {figures}", place, listed(names));
  return kind == Kind::occupant ? say("nobody should be on {cell}", place)
                                : say("{cell} should be empty", place);
}

void take_off(Cell cell, Scene& scene) {
  for (Figure& figure : scene.figures) {
    std::erase(figure.body, cell);
    if (figure.cell != cell) continue;
    figure.cell = figure.body.empty() ? std::nullopt : std::optional(figure.body.back());
    if (figure.cell) figure.body.pop_back();
  }
}

void draw_cell(Kind kind, Cell cell, GameValue game_value, Scene& scene) {
  Terrain& terrain = scene.terrain;
  if (kind == Kind::number) {
    std::erase_if(terrain.numbers, [&](const CellNumber& each) { return each.cell == cell; });
    if (!game_value.is_code) terrain.numbers.push_back({cell, static_cast<int>(game_value.value)});
    return;
  }
  take_off(cell, scene);
  if (kind == Kind::look) {
    for (Paint& paint : terrain.paints) std::erase(paint.cells, cell);
  }
  if (game_value == kBlank) return;
  const std::string label = game_value.is_code ? "?" : std::to_string(game_value.value);
  const auto owner = std::ranges::find(scene.figures, label, &Figure::label);
  if (game_value.is_code || owner == scene.figures.end()) {
    scene.figures.push_back(
        {say("what stands on {cell}", fuzz::name_of_cell(terrain, cell)), label, cell});
  } else if (owner->cell) {
    owner->body.push_back(cell);
  } else {
    owner->cell = cell;
  }
}

void draw_figure(const Aspect& aspect, const Terrain& terrain, GameValue game_value,
                 Figure& figure) {
  const auto value = static_cast<int>(game_value.value);
  const auto move_by = [&](Offset way) {
    figure.cell = *figure.cell + way;
    for (Cell& cell : figure.body) cell = cell + way;
  };
  if (aspect.kind == Kind::fact) {
    for (Fact& fact : figure.facts) {
      if (fact.name == aspect.name) fact.value = game_value.is_code ? 0 : value;
    }
  } else if (aspect.kind == Kind::facing) {
    figure.facing = static_cast<Facing>(value);
  } else if (game_value == kBlank && aspect.kind != Kind::expiry) {
    figure.cell.reset();
    figure.body.clear();
  } else if (aspect.kind == Kind::row && figure.cell) {
    move_by({value - fuzz::within_panel(terrain, *figure.cell).row, 0});
  } else if (aspect.kind == Kind::column && figure.cell) {
    move_by({0, value - fuzz::within_panel(terrain, *figure.cell).column});
  }
}

void add_aspects_of(const Figure& figure, const std::function<void(const Aspect&)>& add) {
  const std::string label = number_of(figure) ? "" : figure.label;
  for (const Kind kind : {Kind::row, Kind::column}) {
    add({kind, label});
    if (label.empty()) add({.kind = kind, .is_packed = true});
  }
  if (!figure.cell) add({Kind::presence, label});
  if (figure.facing != Facing::none) add({Kind::facing, label});
  for (const Fact& fact : figure.facts) {
    add({Kind::fact, label, fact.name});
    if (figure.resting) add({Kind::expiry, label, fact.name});
  }
}

}  // namespace

int Aspect::dimensions() const {
  if (kind >= Kind::number) return 2;
  return kind == Kind::total || !label.empty() ? 0 : 1;
}

GameValues Aspect::values_in(const Scene& scene, int turn) const {
  GameValues game_values;
  if (kind == Kind::total) {
    for (const Total& total : scene.totals) {
      if (total.key() == name) game_values[{}] = {total.value};
    }
  } else if (dimensions() == 2) {
    auto tiles = fuzz::tiles_of(scene.terrain);
    auto occupants = occupants_in(scene);
    const Rectangle area = area_of(*this, scene.terrain);
    for (const Cell cell : area) {
      const auto [down, right] = cell - area.corner;
      game_values[{down + 1, right + 1}] = value_of_cell(kind, cell, tiles[cell], occupants[cell]);
    }
  } else {
    for (const auto& [index, figure] : figures_of(*this, scene)) {
      if (const std::optional<GameValue> game_value =
              value_of_figure(*this, scene.terrain, *figure, turn))
        game_values[index] = *game_value;
    }
  }
  return game_values;
}

const Figure* Aspect::figure_at(const Scene& scene, Index index) const {
  if (kind == Kind::total) return nullptr;
  if (dimensions() < 2) return figures_of(*this, scene)[index];
  const std::vector<const Figure*> figures =
      occupants_in(scene)[cell_of(*this, scene.terrain, index)];
  return figures.empty() ? nullptr : figures.front();
}

std::string Aspect::state(const Scene& scene, Index index) const {
  if (dimensions() == 2) return state_of_cell(kind, scene, cell_of(*this, scene.terrain, index));
  if (kind == Kind::total) {
    const Total& total = *std::ranges::find(scene.totals, name, &Total::key);
    return say("the total \"{name}\" should be {value}", total.title(), total.value);
  }
  const Figure& figure = *figure_at(scene, index);
  if (kind == Kind::fact || kind == Kind::expiry) {
    return say("{figure} should have {fact} {value}", figure.name, translated(name),
               fact_of(figure, name).value_or(0));
  }
  if (kind == Kind::facing)
    return say("{figure} should face {way}", figure.name, to_string(figure.facing));
  if (!figure.cell) return say("{figure} should be off the board", figure.name);
  return say("{figure} should be on {cell}", figure.name,
             fuzz::name_of_cell(scene.terrain, *figure.cell));
}

std::optional<std::int64_t> Aspect::number_stated(const Scene& scene, Index index) const {
  if (kind < Kind::fact) return std::nullopt;
  const GameValue game_value = values_in(scene, 0).at(index);
  if (!game_value.is_code) return game_value.value;
  return kind == Kind::fact ? std::optional(0) : std::nullopt;
}

void Aspect::draw(const Scene& right, Index index, GameValue game_value, Scene& copy) const {
  if (dimensions() == 2)
    return draw_cell(kind, cell_of(*this, right.terrain, index), game_value, copy);
  for (Total& total : copy.totals) {
    if (kind == Kind::total && total.key() == name) total.value = game_value.value;
  }
  if (const Figure* figure = figure_at(right, index))
    draw_figure(*this, right.terrain, game_value,
                copy.figures[static_cast<std::size_t>(figure - right.figures.data())]);
}

std::vector<Aspect> aspects_of(std::span<const Scene> scenes) {
  std::vector<Aspect> aspects;
  const auto add = [&](const Aspect& aspect) {
    if (std::ranges::count(aspects, aspect) == 0) aspects.push_back(aspect);
  };
  for (const Scene& scene : scenes) {
    const auto add_for_each_panel = [&](Kind kind) {
      for (const lockstep::Panel& panel : fuzz::panels_of(scene.terrain))
        add({.kind = kind, .panel = panel.name});
    };
    for (const Figure& figure : scene.figures) {
      add_aspects_of(figure, add);
      add_for_each_panel(Kind::occupant);
    }
    for (const Total& total : scene.totals) add({.kind = Kind::total, .name = total.key()});
    if (!scene.terrain.numbers.empty()) add_for_each_panel(Kind::number);
    if (!scene.terrain.paints.empty()) add_for_each_panel(Kind::look);
  }
  return aspects;
}

}  // namespace lockstep::check
