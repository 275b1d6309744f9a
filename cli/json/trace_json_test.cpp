#include "cli/json/trace_json.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

/// What `write_json` writes, call by call.
std::vector<std::string> pieces_of(const Rules& rules, const std::string& board) {
  std::vector<std::string> pieces;
  cli::write_json(builtin_game("rudolph"),
                  fuzz::make_trace(rules, board_of("rudolph", board), nullptr), std::nullopt,
                  [&](std::string_view piece) { pieces.emplace_back(piece); });
  return pieces;
}

nlohmann::json json_of_start(const Scene& scene) {
  Rules rules = fuzz::rules_of(builtin_game("rudolph"));
  rules.scene = [&](const AnyBoard&, const void*) { return scene; };
  return nlohmann::json::parse(joined(pieces_of(rules, "3 1 1 3 1 / 1 1 / 1 1 2"), ""));
}

TEST(TraceJson, IsWrittenATurnAtATime) {
  const std::vector<std::string> pieces =
      pieces_of(fuzz::rules_of(builtin_game("rudolph")), "50 40 1 1 1 / 1 1 / 1 40 40");
  const std::string line = joined(pieces, "");
  EXPECT_EQ(nlohmann::json::parse(line)["turns"].size(), 40U);
  for (const std::string& piece : pieces) EXPECT_LT(piece.size(), line.size() / 10);
}

TEST(TraceJson, CellsCountFromOneAndTheTerrainSaysWhatTheyAreCalled) {
  const nlohmann::json trace = json_of_start({{.rows = 5,
                                               .columns = 9,
                                               .numbering = Numbering::from_zero,
                                               .panels = {{"east", {{1, 7}, 2, 3}}}},
                                              {{"the machine", "M", Cell{1, 9}}}});
  EXPECT_EQ(trace["start"][0]["row"], 1);
  EXPECT_EQ(trace["start"][0]["column"], 9);
  EXPECT_EQ(trace["terrain"]["numbering"], "from-zero");
  EXPECT_EQ(trace["terrain"]["panels"].dump(),
            R"([{"column":7,"columns":3,"name":"east","row":1,"rows":2}])");
}

TEST(TraceJson, ABoardOfOnePieceListsNoPanels) {
  const nlohmann::json terrain = json_of_start({{2, 2}})["terrain"];
  EXPECT_EQ(terrain["numbering"], "from-one");
  EXPECT_EQ(terrain["panels"].dump(), "[]");
}

}  // namespace
}  // namespace lockstep::test
