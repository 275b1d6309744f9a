#include "cli/page/page.h"

#include "base/embedded.h"
#include "base/text.h"
#include "cli/page/packer.h"
#include "cli/terminal/check_text.h"
#include "cli/terminal/diagnosis_text.h"

namespace lockstep::cli {
namespace {

Json trace_data(const AnyGame& game, const AnyBoard& board, const Trace& trace) {
  Packer packer;
  Json games = Json::array({packer.pack(trace.right)});
  if (trace.other) games.push_back(packer.pack(*trace.other));
  const Terrain& terrain = trace.right.start.terrain;
  return {{"input", game.write(board)},
          {"rows", terrain.rows},
          {"columns", terrain.columns},
          {"above", terrain.rows_above},
          {"games", std::move(games)},
          {"values", packer.values()},
          {"divergence", json_of(trace.divergence)}};
}

/// With no "<" in it, nothing in the data can end its script element.
std::string as_script_text(const Json& data) {
  std::string text;
  for (const char c : dump(data)) c == '<' ? text += "\\u003c" : text += c;
  return text;
}

/// Fills each {{name}} of the page: with the data, or with the file of that name.
std::string assemble(const AnyGame* game, Json data) {
  data["title"] = game == nullptr ? "lockstep" : game->title.empty() ? game->name : game->title;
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

std::string page(const AnyGame& game, const AnyBoard& board, const Trace& trace) {
  return assemble(&game, {{"trace", trace_data(game, board, trace)}});
}

std::string page(const CheckResult& result) {
  const check::Report& report = result.report;
  std::vector<std::string> notes;
  for (const std::string& note : report.notes) notes.push_back(printable(note));
  Json data;
  data["check"] = {{"solution", printable_line(result.solution)},
                   {"verdict", to_string(report.verdict)},
                   {"detail", printable(report.detail)},
                   {"effort", report.boards > 0 ? describe_effort(result) : ""},
                   {"notes", notes},
                   {"diagnosis", describe_diagnosis(result)}};
  if (const std::optional<check::ShownRun>& shown = report.shown(); shown && result.trace) {
    data["check"]["expected"] = shown->expected;
    data["check"]["input"] = shown->input;
    data["check"]["errors"] = errors_to_show(report);
    data["check"]["actual"] = printable(shown->actual);
    data["check"]["turn"] = turn_of_interest(result).value_or(0);
    data["trace"] = trace_data(*result.game, shown->board(), *result.trace);
  }
  return assemble(result.game, std::move(data));
}

}  // namespace lockstep::cli
