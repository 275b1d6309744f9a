#include "cli/json/trace_json.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/interrupt.h"
#include "cli/json/json_value.h"

namespace lockstep::cli {
namespace {

using Write = std::function<void(std::string_view)>;

Json name_or_null(Facing facing) {
  constexpr std::array<const char*, 9> kNames{
      "", "right", "left", "up", "down", "up-right", "up-left", "down-right", "down-left"};
  return text_or_null(kNames.at(static_cast<std::size_t>(facing)));
}

Json cells_of(std::span<const Cell> cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back({cell.row, cell.column});
  return list;
}

Json terrain_of(const Terrain& terrain) {
  Json paints = Json::array();
  for (const Paint& paint : terrain.paints) {
    paints.push_back(
        {{"name", paint.name}, {"tint", name_of(paint.tint)}, {"cells", cells_of(paint.cells)}});
  }
  Json numbers = Json::array();
  for (const auto& [cell, value] : terrain.numbers)
    numbers.push_back({cell.row, cell.column, value});
  return {{"rows", terrain.rows},
          {"columns", terrain.columns},
          {"rows_above", terrain.rows_above},
          {"paints", std::move(paints)},
          {"numbers", std::move(numbers)},
          {"numbering", name_of(terrain.numbering)},
          {"panels", panels_json(terrain.panels)}};
}

Json state_of(const Scene& scene) {
  Json state = Json::array();
  for (const Figure& figure : scene.figures) {
    Json entry{{"name", figure.name},
               {"row", figure.cell ? Json(figure.cell->row) : Json()},
               {"column", figure.cell ? Json(figure.cell->column) : Json()},
               {"level", figure.level},
               {"facing", name_or_null(figure.facing)}};
    if (!figure.body.empty()) entry["body"] = cells_of(figure.body);
    for (const Fact& fact : figure.facts) entry[fact.name] = fact.value;
    state.push_back(std::move(entry));
  }
  return state;
}

Json totals_of(const Scene& scene) {
  Json totals = Json::object();
  for (const Total& total : scene.totals) totals[total.key()] = total.value;
  return totals;
}

Json json_of(const std::optional<fuzz::Divergence>& divergence) {
  if (!divergence) return nullptr;
  return {{"turn", divergence->turn},
          {"event", divergence->move.right.value_or(divergence->move.other.value_or(0))},
          {"difference", divergence->difference}};
}

/// An object's fields without its braces, for one whose other fields are written later.
std::string fields_of(const Json& object) {
  const std::string text = dump(object);
  return text.substr(1, text.size() - 2);
}

void write_fields(const fuzz::Playthrough& game, TurnRange range, const Write& write) {
  const Scene start = game.scene_after(0);
  write(fields_of({{"engine", game.engine.name},
                   {"answer", game.answer},
                   {"start", state_of(start)},
                   {"totals", totals_of(start)}}) +
        R"(,"turns":[)");
  fuzz::Replay replay(game, range.first - 1);
  Terrain last_given = start.terrain;
  for (int turn = range.first; turn <= std::min(range.last, game.turn_count); ++turn) {
    Json events = Json::array();
    for (const Narration& move : replay.tell_turn()) {
      if (game.has_events)
        events.push_back({{"kind", move.kind}, {"rule", move.rule}, {"sentence", move.sentence}});
    }
    throw_if_interrupted();
    const Scene& scene = replay.scene();
    const bool is_new_terrain = std::exchange(last_given, scene.terrain) != scene.terrain;
    write((turn == range.first ? "" : ",") +
          dump({{"turn", turn},
                {"events", std::move(events)},
                {"state", state_of(scene)},
                {"totals", totals_of(scene)},
                {"terrain", is_new_terrain ? terrain_of(scene.terrain) : Json()}}));
  }
  write("]");
}

}  // namespace

void write_json(const AnyGame& game, const Trace& trace, std::optional<TurnRange> turns,
                const Write& write) {
  const TurnRange range = turns.value_or(TurnRange{1, trace.turn_count()});
  write('{' +
        fields_of({{"game", game.name},
                   {"input", game.input.write(trace.right.board)},
                   {"terrain", terrain_of(trace.right.scene_after(0).terrain)}}) +
        ',');
  write_fields(trace.right, range, write);
  if (trace.other) {
    write(R"(,"other":{)");
    write_fields(*trace.other, range, write);
    write("}");
  } else {
    write(R"(,"other":null)");
  }
  write(R"(,"parting":)" + dump(json_of(trace.divergence)) + "}\n");
}

}  // namespace lockstep::cli
