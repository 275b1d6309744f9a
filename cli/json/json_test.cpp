#include "cli/json/json.h"

#include <nlohmann/json.hpp>

#include "testing/support.h"

namespace lockstep::test {
namespace {

nlohmann::json json_of_start(const Scene& scene) {
  fuzz::Trace trace;
  trace.right.start = scene;
  const AnyBoard board = board_of("rudolph", "3 1 1 3 1 / 1 1 / 1 1 2");
  return nlohmann::json::parse(cli::json_line(builtin_game("rudolph"), board, trace, std::nullopt));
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
