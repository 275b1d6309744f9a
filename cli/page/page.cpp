#include "cli/page/page.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/language/language.h"
#include "base/text.h"
#include "cli/page/data/packer.h"
#include "cli/page/data/trace_data.h"
#include "cli/page/story/program_data.h"
#include "cli/page/story/room.h"
#include "cli/page/story/story_data.h"
#include "cli/terminal/check_text.h"
#include "cli/terminal/diagnosis_text.h"

namespace lockstep::cli {
namespace {

// With the source and the variables, all that is not the trace comes to under 4 MB.
constexpr std::size_t kRoomForInput = 1'000'000;
constexpr std::size_t kRoomForAnswer = 300'000;
constexpr std::size_t kRoomForMessage = 100'000;

std::string fitted_message(std::string_view text) { return Room(kRoomForMessage).take(text); }

Json verdict_data(const CheckResult& result) {
  const check::Report& report = result.report;
  std::vector<std::string> notes;
  for (const check::NeededEdit& edit : report.edits) notes.push_back(describe_edit(edit));
  notes.insert(notes.end(), report.notes.begin(), report.notes.end());
  return {{"solution", fitted_message(printable_line(result.solution))},
          {"verdict", check::title_of(report.verdict)},
          {"agrees", report.verdict == check::Verdict::agrees},
          {"detail", fitted_message(report.detail)},
          {"effort", report.tried.boards > 0 ? describe_effort(result) : ""},
          {"notes", Room(kRoomForMessage).take_all(notes)},
          {"diagnosis", Room(kRoomForMessage).take_all(describe_diagnosis(result))}};
}

Json run_data(const check::Report& report, const check::ShownRun& shown) {
  Room room_for_input(kRoomForInput);
  const std::string input = room_for_input.take(shown.input);
  Json data = {{"input", input},
               {"isInputCut", room_for_input.has_run_out()},
               {"expected", Room(kRoomForAnswer).take(shown.expected)},
               {"whose", title_of_answer(report)},
               {"actual", fitted_message(shown.actual)},
               {"errors", fitted_message(errors_to_show(report))},
               {"variables", variables_data(shown.location.variables)}};
  if (report.source) data["source"] = source_data(*report.source, shown);
  return data;
}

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
std::string filled(const Json& data) {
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

/// The trace, if there is one, gets the room that the rest of the page leaves.
std::string assemble(const AnyGame* game, Json data, const Trace* trace, const Wish& wish) {
  data["title"] = game == nullptr ? "lockstep" : game->title.empty() ? game->name : game->title;
  data["language"] = spoken_language();
  data["translations"] = translations_data();
  if (game != nullptr && trace != nullptr) {
    const std::size_t taken = std::min(filled(data).size(), kMostPageBytes);
    data["trace"] = trace_data(game->input, *trace, wish, kMostPageBytes - taken);
  }
  return filled(data);
}

}  // namespace

bool is_page(std::string_view opening) {
  return opening.starts_with("<!DOCTYPE html>") &&
         contains(opening, "<link rel=\"icon\" href=\"data:,\">\n<title>lockstep</title>");
}

std::string page(const AnyGame& game, const Trace& trace, std::optional<TurnRange> turns) {
  const int parting = trace.divergence ? trace.divergence->turn : 1;
  return assemble(&game, Json::object(), &trace, {parting, turns});
}

std::string page(const CheckResult& result) {
  const check::Report& report = result.report;
  Json data;
  data["check"] = verdict_data(result);
  if (report.finding) data["check"]["story"] = story_data(result, *report.finding);
  const std::optional<Focus> focus = focus_of(result);
  if (const std::optional<check::ShownRun>& shown = report.shown(); shown) {
    data["check"].update(run_data(report, *shown));
    if (focus)
      data["check"]["focus"] = {{"turn", focus->turn}, {"step", value_or_null(focus->step)}};
  }
  return assemble(result.game, std::move(data), result.trace ? &*result.trace : nullptr,
                  {focus.value_or(Focus()).turn});
}

}  // namespace lockstep::cli
