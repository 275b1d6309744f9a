#include "fuzz/campaign/shards.h"

#include <algorithm>

#include "fuzz/compare/encoding.h"

namespace lockstep::fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reach::Step, bounds, boards)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reach, finished, is_everything, next, boards_of_next, centre)
// These two leave out the boards, which only the game can write.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, disagreement, repeats, cut_short, answer, free_values,
                                   is_about_promise)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CampaignReport, search, jobs, corpus_boards, cases_skipped,
                                   boards, turns, corpus_turns, seconds, cases_to_repeat,
                                   is_interrupted, reach, finding)

namespace {

std::string mark_of(const AnyGame& game) { return "lockstep's report on " + game.name + ": "; }

Reach common_reach(std::span<const std::optional<CampaignReport>> shards) {
  std::vector<Reach> reaches;
  for (const std::optional<CampaignReport>& shard : shards) {
    if (!shard) return {};
    reaches.push_back(shard->reach);
  }
  Reach slowest =
      std::ranges::min(reaches, {}, [](const Reach& each) { return each.finished.size(); });
  for (std::size_t step = 0; step < slowest.finished.size(); ++step) {
    slowest.finished[step].boards = 0;
    for (const Reach& each : reaches) slowest.finished[step].boards += each.finished[step].boards;
  }
  return slowest;
}

}  // namespace

std::string encode(const AnyGame& game, const CampaignReport& report) {
  const Input& input = game.input;
  nlohmann::json encoded = report;
  if (report.finding) {
    encoded["board"] = input.write(report.finding->board);
    encoded["batch"] = write_boards(input, report.finding->batch);
  }
  return '\n' + mark_of(game) + dumped(encoded) + '\n';
}

std::optional<CampaignReport> report_in(std::string_view output, const AnyGame& game) {
  const std::string mark = '\n' + mark_of(game);
  const std::size_t start = output.find(mark);
  if (start == std::string_view::npos) return std::nullopt;
  output.remove_prefix(start + mark.size());
  const auto encoded = nlohmann::json::parse(output.substr(0, output.find('\n')), nullptr, false);
  if (encoded.is_discarded()) return std::nullopt;  // The shard was killed as it wrote.
  auto report = encoded.get<CampaignReport>();
  if (report.finding) {
    const Input input =
        report.finding->is_about_promise ? without_promises(game.input) : game.input;
    report.finding->board = parse_board(input, encoded.at("board").get<std::string>(), "board");
    if (const auto batch = encoded.at("batch").get<std::string>(); !batch.empty())
      report.finding->batch = parse_boards(input, batch, "batch");
  }
  return report;
}

CampaignReport sum_of(std::span<const std::optional<CampaignReport>> shards) {
  CampaignReport sum{.reach = common_reach(shards)};
  for (const std::optional<CampaignReport>& shard : shards) {
    if (!shard) continue;
    sum.search = shard->search;
    sum.corpus_boards += shard->corpus_boards;
    sum.cases_skipped += shard->cases_skipped;
    sum.boards += shard->boards;
    sum.turns += shard->turns;
    sum.corpus_turns += shard->corpus_turns;
    sum.seconds = std::max(sum.seconds, shard->seconds);
    sum.cases_to_repeat = std::max(sum.cases_to_repeat, shard->cases_to_repeat);
  }
  return sum;
}

}  // namespace lockstep::fuzz
