#include "cli/json/json.h"

#include <algorithm>
#include <array>

#include "base/language/language.h"
#include "cli/json/json_value.h"
#include "cli/terminal/diagnosis_text.h"

namespace lockstep::cli {
namespace {

/// The stages that may go otherwise in another run of the same seed.
Json stages_cut_short(const check::Report& report) {
  using check::Stop;
  Json names = Json::array();
  if (report.tried.stop != Stop::finished) names.push_back("search");
  const std::optional<check::ShownRun>& finding = report.finding;
  if (!finding) return names;
  if (finding->shrinking == Stop::out_of_time) names.push_back("shrinking");
  if (finding->diagnosis && finding->diagnosis->stop == Stop::out_of_time)
    names.push_back("diagnosis");
  if (finding->location.stop == Stop::out_of_time) names.push_back("watching");
  if (finding->mending.stop == Stop::out_of_time) names.push_back("mending");
  return names;
}

Json json_of(const std::vector<check::NeededEdit>& edits) {
  Json list = Json::array();
  for (const auto& [line, what] : edits)
    list.push_back({{"line", line > 0 ? Json(line) : Json()}, {"what", what}});
  return list;
}

Json json_of(const std::optional<check::Mend>& mend) {
  if (!mend) return nullptr;
  Json hunks = Json::array();
  for (const auto& [line, old_lines, new_lines] : mend->hunks)
    hunks.push_back({{"line", line}, {"old", old_lines}, {"new", new_lines}});
  return {{"boards", mend->boards}, {"changes", hunks}};
}

Json json_of(const check::Hearing& hearing) {
  using check::Drop;
  Json split;
  if (hearing.split)
    split = {{"input", hearing.split->input}, {"outcomes", hearing.split->outcomes}};
  return {{"against", hearing.others},
          {"asked", hearing.boards},
          {"dropped",
           {{"invalid", hearing.count(Drop::invalid)},
            {"crashed", hearing.count(Drop::crashed)},
            {"hung", hearing.count(Drop::hung)},
            {"undefined", hearing.count(Drop::undefined)},
            {"split", hearing.count(Drop::split)}}},
          {"splits", hearing.splits},
          {"split", split}};
}

Json json_of(const Passage& rule) { return {{"name", rule.name}, {"text", rule.text}}; }

Json faults_of(const AnyGame& game, const check::Diagnosis& diagnosis) {
  Json faults = Json::array();
  const auto add = [&](const char* kind, const Label& label,
                       const std::optional<check::Example>& example) {
    faults.push_back({{"kind", kind},
                      {"name", text_or_null(label.name)},
                      {"rule", text_or_null(label.rule)},
                      {"description", label.description},
                      {"input", example ? Json(game.input.write(example->board)) : Json()},
                      {"expected", example ? Json(example->expected) : Json()},
                      {"actual", example ? Json(example->actual) : Json()}});
  };
  for (const check::Likeness& likeness : diagnosis.likenesses)
    add("mistake", fuzz::mistakes_of(game)[likeness.mistake], likeness.example);
  for (const check::Suspect& suspect : diagnosis.suspects) {
    if (diagnosis.has_several_faults)
      add(suspect.situation ? "situation" : "threshold", suspect.label, suspect.example);
  }
  return faults;
}

Json diagnosis_of(const AnyGame& game, const CheckResult& result) {
  std::vector<std::string> mistakes;
  std::vector<std::string> situations;
  const check::Diagnosis diagnosis =
      result.report.finding.value().diagnosis.value_or(check::Diagnosis());
  for (const check::Match& match : diagnosis.matches) {
    for (const std::size_t mistake : match) {
      const std::string& name = fuzz::mistakes_of(game)[mistake].name;
      if (std::ranges::count(mistakes, name) == 0) mistakes.push_back(name);
    }
  }
  std::vector<std::string> thresholds;
  for (const check::Suspect& suspect : diagnosis.suspects) {
    suspect.situation ? situations.push_back(suspect.label.name)
                      : thresholds.push_back(suspect.label.description);
  }
  Json lines = Json::array();
  for (const auto& [line, reason, why, function] : result.report.finding.value().lines)
    lines.push_back({{"line", line}, {"function", text_or_null(function)}, {"why", why}});
  Json quotes = Json::array();
  for (const Passage& rule : result.quoted_rules) quotes.push_back(json_of(rule));
  const std::optional<Focus> focus = focus_of(result);
  return {{"mistakes", mistakes},
          {"situations", situations},
          {"thresholds", thresholds},
          {"faults", faults_of(game, diagnosis)},
          {"lines", lines},
          {"edit", json_of(result.report.finding.value().mending.mend)},
          {"rules", check::rules_named(fuzz::mistakes_of(game), diagnosis)},
          {"quotes", quotes},
          {"turn", focus ? Json(focus->turn) : Json()},
          {"text", describe_diagnosis(result)}};
}

}  // namespace

std::string dump(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

const char* name_of(Tint tint) {
  constexpr std::array<const char*, 4> kTints{"red", "blue", "green", "yellow"};
  return kTints.at(static_cast<std::size_t>(tint));
}

const char* name_of(Numbering numbering) {
  constexpr std::array<const char*, 3> kNumberings{"from-one", "from-zero", "x-and-y"};
  return kNumberings.at(static_cast<std::size_t>(numbering));
}

Json panels_json(std::span<const Panel> panels) {
  Json list = Json::array();
  for (const auto& [name, area] : panels) {
    list.push_back({{"name", name},
                    {"row", area.corner.row},
                    {"column", area.corner.column},
                    {"rows", area.rows},
                    {"columns", area.columns}});
  }
  return list;
}

std::string json_line(const Label& label) {
  return line_of({{"name", label.name}, {"rule", label.rule}, {"description", label.description}});
}

std::string json_line(const Passage& rule) { return line_of(json_of(rule)); }

std::string json_line(const detail::Part& part) {
  constexpr std::array<const char*, 3> kSources{"game", "kit", "missing"};
  return line_of({{"name", part.name},
                  {"source", kSources.at(static_cast<std::size_t>(part.source))},
                  {"gives", translated(part.gives)}});
}

std::string json_line(const CheckResult& result) {
  const check::Report& report = result.report;
  Json line{{"solution", result.solution},
            {"game", result.game != nullptr ? Json(result.game->name) : Json()},
            {"seed", result.seed},
            {"boards", report.tried.boards},
            {"sanitized_boards", report.tried.sanitized_boards},
            {"situations", report.tried.situations},
            {"seconds", report.seconds},
            {"slowest_seconds", value_or_null(report.tried.slowest_seconds)},
            {"judge_seconds", value_or_null(report.judges_limits.seconds)},
            {"peak_megabytes", value_or_null(report.tried.peak_megabytes)},
            {"judge_megabytes", value_or_null(report.judges_limits.megabytes)},
            {"verdict", result.outcome()},
            {"edits", json_of(report.edits)},
            {"notes", report.notes},
            {"cut_short", stages_cut_short(report)},
            {"last_failure_fixed", value_or_null(report.tried.is_last_failure_fixed)},
            {"repeat", result.repeat}};
  if (report.hearing.boards > 0) line.update(json_of(report.hearing));
  if (result.outcome() != to_string(check::Verdict::agrees)) line["detail"] = result.detail();
  if (const std::optional<check::ShownRun>& shown = report.shown()) {
    line["input"] = result.game->input.write(shown->board());
    line["expected"] = shown->answer;
    line["differing_line"] = value_or_null(shown->differing_line);
    line["actual"] = shown->actual;
    line["stdin"] = shown->input;
    line["stderr"] = shown->errors;
  }
  if (report.finding) {
    line["diagnosis"] = diagnosis_of(*result.game, result);
    line["what_matters"] = text_or_null(report.finding->free_values);
    line["saved"] = text_or_null(result.saved);
  }
  return line_of(line);
}

std::string json_line(const AnyGame& game, const fuzz::CorpusStats& stats) {
  const std::optional<fuzz::BranchCoverage>& coverage = stats.branches;
  std::vector<std::string> lines;
  Json branches = Json::array();
  for (const os::Frame& frame : coverage ? coverage->not_reached : std::vector<os::Frame>()) {
    if (lines.empty() || lines.back() != frame.place()) lines.push_back(frame.place());
    branches.push_back(frame.place_with_column());
  }
  return line_of({{"game", game.name},
                  {"cases", stats.cases},
                  {"situations", stats.situations},
                  {"situations_covered", stats.situations - stats.uncovered_situations.size()},
                  {"mutants", stats.mutants},
                  {"mutants_killed", stats.mutants - stats.living_mutants.size()},
                  {"not_covered", stats.uncovered_situations},
                  {"not_killed", stats.living_mutants},
                  {"combinations", stats.combinations},
                  {"lines", coverage ? Json(coverage->lines) : Json()},
                  {"not_reached", coverage ? Json(lines) : Json()},
                  {"branches", coverage ? Json(coverage->branches) : Json()},
                  {"branches_not_reached", coverage ? branches : Json()}});
}

std::string json_line(const AnyGame& game, const ReplayResult& result) {
  Json listed = Json::array();
  for (const auto& [name, problem] : result.failures) {
    listed.push_back({{"name", name}, {"problem", problem}});
  }
  return line_of({{"game", game.name}, {"cases", result.names.size()}, {"failures", listed}});
}

std::string json_line(const AnyGame& game, const std::string& file, const fuzz::Saved& saved) {
  return line_of({{"game", game.name},
                  {"file", file},
                  {"path", saved.path.native()},
                  {"added", saved.is_new}});
}

}  // namespace lockstep::cli
