// The line of `fuzz --json`.

#include <array>

#include "cli/json/json.h"
#include "cli/json/json_value.h"
#include "cli/terminal/fuzz_text.h"

namespace lockstep::cli {
namespace {

/// Scripts take null for a pass.
Json failure_of(const Input& input, const FuzzResult& result) {
  if (result.has_passed()) return nullptr;
  const fuzz::Finding none;
  const bool is_found = result.report.finding.has_value();
  const fuzz::Finding& finding = is_found ? *result.report.finding : none;
  return {{"input", is_found ? Json(input.write(finding.board)) : Json()},
          {"turn", is_found ? Json(finding.disagreement.turn) : Json()},
          {"difference", is_found ? finding.disagreement.difference : why_no_pass(result)},
          {"batch", text_or_null(fuzz::write_boards(input, finding.batch))},
          {"shrinking_stopped", text_or_null(finding.cut_short)},
          {"saved", text_or_null(result.saved)},
          {"also_saved", result.also_saved},
          {"what_matters", text_or_null(finding.free_values)},
          {"report", text_or_null(finding.disagreement.report)},
          {"debug", text_or_null(result.debug)}};
}

Json reach_of(const fuzz::CampaignReport& report) {
  if (report.search != fuzz::Search::exhaustive) return nullptr;
  Json finished = Json::array();
  for (const auto& [bounds, boards] : report.reach.finished)
    finished.push_back({{"bounds", bounds}, {"boards", boards}});
  return {{"finished", finished},
          {"everything", report.reach.is_everything},
          {"next", text_or_null(report.reach.next)},
          {"centre", text_or_null(report.reach.centre)}};
}

Json spread_of(const fuzz::Spread& spread) {
  return {{"least", spread.least}, {"median", spread.median}, {"most", spread.most}};
}

Json stats_of(const std::optional<fuzz::Stats>& stats) {
  if (!stats) return nullptr;
  Json fields = Json::array();
  for (const fuzz::Spread& field : stats->fields) {
    fields.push_back({{"name", field.name}, {"limit", field.limit}});
    fields.back().update(spread_of(field));
  }
  Json situations = Json::object();
  for (const auto& [name, times] : stats->situations) situations[name] = times;
  return {{"boards", stats->boards},
          {"different_boards", stats->different_boards},
          {"draws", stats->draws},
          {"rejected_draws", stats->rejected_draws},
          {"dropped_items", stats->dropped_items},
          {"fields", fields},
          {"turns", spread_of(stats->turns)},
          {"different_answers", stats->different_answers},
          {"commonest_answer", stats->commonest_answer.example},
          {"commonest_answer_boards", stats->commonest_answer.times},
          {"situations", situations}};
}

}  // namespace

std::string json_line(const AnyGame& game, const FuzzResult& result) {
  constexpr std::array kSearches{"random", "guided", "exhaustive"};
  const fuzz::CampaignReport& report = result.report;
  Json lost = Json::array();
  for (const auto& [number, problem, repeat] : result.lost)
    lost.push_back({{"shard", number}, {"problem", problem}, {"repeat", repeat}});
  return line_of({{"game", game.name},
                  {"search", kSearches.at(static_cast<std::size_t>(report.search))},
                  {"seed", result.seed},
                  {"boards", report.boards},
                  {"corpus_boards", report.corpus_boards},
                  {"cases_skipped", report.cases_skipped},
                  {"turns", report.turns},
                  {"seconds", report.seconds},
                  {"interrupted", report.is_interrupted},
                  {"failure", failure_of(game.input, result)},
                  {"health", result.complaints},
                  {"reach", reach_of(report)},
                  {"stats", stats_of(result.stats)},
                  {"shards", result.shards > 0 ? Json(result.shards) : Json()},
                  {"lost_shards", lost},
                  {"repeat", result.repeat}});
}

}  // namespace lockstep::cli
