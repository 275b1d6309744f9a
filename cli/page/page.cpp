#include "cli/page/page.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/language/language.h"
#include "base/text.h"
#include "cli/page/packer.h"
#include "cli/page/picture.h"
#include "cli/terminal/check_text.h"
#include "cli/terminal/diagnosis_text.h"
#include "fuzz/trace/pairing.h"

namespace lockstep::cli {
namespace {

Json index_or_null(std::optional<std::size_t> index) { return index ? Json(*index) : Json(); }

Json pair_data(const fuzz::StepPair& pair) {
  return {index_or_null(pair.right), index_or_null(pair.other)};
}

/// By turn, for those in which the two games' moves do not simply pair off in order.
Json pairs_data(const Trace& trace) {
  Json turns = Json::object();
  if (!trace.other || !trace.other->has_events || !trace.right.has_events) return turns;
  fuzz::Playback playback(trace.right.start);
  for (int turn = 1; turn <= trace.turn_count(); ++turn) {
    const auto steps = trace.right.steps_of(turn);
    const std::vector<fuzz::StepPair> pairs =
        fuzz::pair_steps(steps, trace.other->steps_of(turn), playback.scene());
    playback.apply(steps);
    if (std::ranges::all_of(pairs,
                            [](const fuzz::StepPair& pair) { return pair.right == pair.other; }))
      continue;
    for (const fuzz::StepPair& pair : pairs) turns[std::to_string(turn)].push_back(pair_data(pair));
  }
  return turns;
}

Json trace_data(const AnyGame& game, const AnyBoard& board, const Trace& trace) {
  const Terrain& terrain = trace.right.start.terrain;
  const Picture picture(terrain);
  Packer packer(picture);
  Json games = Json::array({packer.pack(trace.right)});
  if (trace.other) games.push_back(packer.pack(*trace.other));
  Json divergence;
  if (trace.divergence) {
    divergence = {{"turn", trace.divergence->turn},
                  {"move", pair_data(trace.divergence->move)},
                  {"difference", trace.divergence->difference_at_move}};
  }
  return {{"input", game.input.write(board)},
          {"rows", picture.area().rows},
          {"columns", picture.area().columns},
          {"above", terrain.rows_above},
          {"numbering", name_of(terrain.numbering)},
          {"panels", panels_json(picture.panels())},
          {"games", std::move(games)},
          {"values", packer.values()},
          {"pairs", pairs_data(trace)},
          {"divergence", divergence}};
}

Json source_data(const check::Source& source, std::span<const check::SuspectLine> named) {
  Json lines = Json::array();
  for (const std::string_view line : lines_of(source.original)) lines.push_back(printable(line));
  Json suspects = Json::array();
  for (const check::SuspectLine& suspect : named)
    suspects.push_back({{"line", suspect.line}, {"why", printable_line(suspect.why)}});
  return {{"name", printable_line(source.name())}, {"lines", lines}, {"suspects", suspects}};
}

Json variables_data(const check::Location& location) {
  Json variables = Json::array();
  for (const auto& [name, values, goes_wrong] : location.variables)
    variables.push_back({{"name", name}, {"values", values}, {"wrong", goes_wrong}});
  return variables;
}

/// With no "<" in it, nothing in the data can end its script element.
std::string as_script_text(const Json& data) { return replaced_all(dump(data), "<", "\\u003c"); }

/// The translation of each message that the page's scripts give to `say`.
Json translations_data() {
  constexpr std::string_view kCall = "say(";
  Json translations = Json::object();
  for (auto [path, script] : embedded_files()) {
    if (!path.starts_with("cli/page/")) continue;
    for (std::size_t call = 0; (call = script.find(kCall)) != std::string_view::npos;) {
      script.remove_prefix(script.find('"', call) + 1);
      const std::string message(script.substr(0, script.find('"')));
      if (translated(message) != message) translations[message] = translated(message);
    }
  }
  return translations;
}

/// Fills each {{name}} of the page: with the data, or with the file of that name.
std::string assemble(const AnyGame* game, Json data) {
  data["title"] = game == nullptr ? "lockstep" : game->title.empty() ? game->name : game->title;
  data["language"] = spoken_language();
  data["translations"] = translations_data();
  std::string_view rest = embedded_file("cli/page/page.html");
  std::string html;
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    const std::string name(rest.substr(open + 2, close - open - 2));
    html += rest.substr(0, open);
    html += name == "data" ? as_script_text(data) : std::string(embedded_file("cli/page/" + name));
    rest.remove_prefix(close + 2);
  }
  return html += rest;
}

}  // namespace

bool is_page(std::string_view opening) {
  return opening.starts_with("<!DOCTYPE html>") &&
         contains(opening, "<link rel=\"icon\" href=\"data:,\">\n<title>lockstep</title>");
}

std::string page(const AnyGame& game, const AnyBoard& board, const Trace& trace) {
  return assemble(&game, {{"trace", trace_data(game, board, trace)}});
}

std::string page(const CheckResult& result) {
  const check::Report& report = result.report;
  std::vector<std::string> notes;
  for (const check::NeededEdit& edit : report.edits)
    notes.push_back(printable(describe_edit(edit)));
  for (const std::string& note : report.notes) notes.push_back(printable(note));
  Json data;
  data["check"] = {{"solution", printable_line(result.solution)},
                   {"verdict", check::title_of(report.verdict)},
                   {"agrees", report.verdict == check::Verdict::agrees},
                   {"detail", printable(report.detail)},
                   {"effort", report.tried.boards > 0 ? describe_effort(result) : ""},
                   {"notes", notes},
                   {"diagnosis", describe_diagnosis(result)}};
  if (const std::optional<check::ShownRun>& shown = report.shown(); shown) {
    data["check"]["expected"] = printable(shown->expected);
    data["check"]["whose"] = title_of_answer(report);
    data["check"]["input"] = printable(shown->input);
    data["check"]["errors"] = errors_to_show(report);
    data["check"]["actual"] = printable(shown->actual);
    data["check"]["variables"] = variables_data(shown->location);
    if (report.source) data["check"]["source"] = source_data(*report.source, shown->lines);
    if (const std::optional<Focus> focus = focus_of(result))
      data["check"]["focus"] = {{"turn", focus->turn}, {"step", index_or_null(focus->step)}};
    if (result.trace) data["trace"] = trace_data(*result.game, shown->board(), *result.trace);
  }
  return assemble(result.game, std::move(data));
}

}  // namespace lockstep::cli
