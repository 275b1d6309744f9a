#include "cli/page.h"

#include <unordered_map>

#include "base/embedded.h"
#include "base/text.h"
#include "cli/json_value.h"
#include "cli/verdicts.h"

namespace lockstep::cli {
namespace {

/// A figure as the page holds it: row, column, level, facing, resting, and then its facts.
/// Row 0 is off the board.
std::vector<int> fields_of(const Figure& figure) {
  const Cell cell = figure.cell.value_or(Cell());
  std::vector<int> fields{cell.row, cell.column, figure.level, static_cast<int>(figure.facing),
                          figure.resting ? 1 : 0};
  for (const Fact& fact : figure.facts) fields.push_back(fact.value);
  return fields;
}

/// A long game has tens of thousands of steps, so each holds only what it changed, and each
/// sentence is stored once.
class Packer {
 public:
  /// A step is [sentence, rule, figure, field, value, figure, field, value, ...].
  Json pack(const fuzz::Recording& recording) {
    std::vector<std::vector<int>> figures;
    for (const Figure& figure : recording.start) figures.push_back(fields_of(figure));
    Json packed{{"engine", recording.engine},
                {"answer", recording.answer},
                {"narrated", recording.has_events},
                {"start", figures},
                {"turns", Json::array()}};
    for (const fuzz::Turn& turn : recording.turns) {
      std::vector<std::vector<int>> steps;
      for (const fuzz::Step& step : turn) steps.push_back(pack(step, figures));
      packed["turns"].push_back(steps);
    }
    return packed;
  }

  [[nodiscard]] const std::vector<std::string>& strings() const { return strings_; }

 private:
  std::vector<int> pack(const fuzz::Step& step, std::vector<std::vector<int>>& figures) {
    std::vector<int> packed{number_of(step.narration.sentence), number_of(step.narration.rule)};
    for (const auto& [index, figure] : step.changes) {
      const std::vector<int> before = std::exchange(figures[index], fields_of(figure));
      for (std::size_t field = 0; field < figures[index].size(); ++field) {
        const int value = figures[index][field];
        if (field < before.size() && before[field] == value) continue;
        packed.insert(packed.end(), {static_cast<int>(index), static_cast<int>(field), value});
      }
    }
    return packed;
  }

  int number_of(const std::string& text) {
    const auto [known, is_new] = numbers_.try_emplace(text, static_cast<int>(strings_.size()));
    if (is_new) strings_.push_back(text);
    return known->second;
  }

  std::vector<std::string> strings_;
  std::unordered_map<std::string, int> numbers_;
};

Json story_data(const AnyGame& game, const AnyBoard& board, const Story& story) {
  Json figures = Json::array();
  for (const Figure& figure : story.right.start) {
    Json facts = Json::array();
    for (const Fact& fact : figure.facts) facts.push_back(fact.name);
    figures.push_back({{"name", figure.name}, {"label", figure.label}, {"facts", facts}});
  }
  Packer packer;
  Json games = Json::array({packer.pack(story.right)});
  if (story.other) games.push_back(packer.pack(*story.other));
  return {{"input", game.write(board)},  {"terrain", json_of(story.right.terrain)},
          {"figures", figures},          {"games", std::move(games)},
          {"strings", packer.strings()}, {"parting", json_of(story.parting)}};
}

/// With no "<" in it, nothing in the data can end its script element.
std::string as_script_text(const Json& data) {
  std::string text;
  for (const char c : dump(data)) c == '<' ? text += "\\u003c" : text += c;
  return text;
}

/// Fills each {{name}} of the page: with the data, or with the file of that name.
std::string assemble(const AnyGame& game, Json data) {
  data["title"] = game.title.empty() ? game.name : game.title;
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

std::string page(const AnyGame& game, const AnyBoard& board, const Story& story) {
  return assemble(game, {{"story", story_data(game, board, story)}});
}

std::string page(const AnyGame& game, const CheckResult& result) {
  const check::Report& report = result.report;
  std::vector<std::string> notes;
  for (const std::string& note : report.notes) notes.push_back(printable(note));
  Json data;
  data["check"] = {{"solution", printable_line(result.solution)},
                   {"verdict", to_string(report.verdict)},
                   {"detail", printable(report.detail)},
                   {"effort", report.boards > 0 ? describe_effort(game, report) : ""},
                   {"notes", notes},
                   {"diagnosis", describe_diagnosis(game, result)}};
  if (report.finding && result.story) {
    data["check"]["expected"] = report.finding->expected;
    data["check"]["actual"] = printable(report.finding->actual);
    data["check"]["turn"] = turn_of_interest(result).value_or(0);
    data["story"] = story_data(game, report.finding->board, *result.story);
  }
  return assemble(game, std::move(data));
}

}  // namespace lockstep::cli
