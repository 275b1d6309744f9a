#include "cli/page/story/program_data.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(ProgramData, ALongGameKeepsTheVariablesOfItsLastTurns) {
  std::vector<check::WatchedVariable> variables(
      3, {"grid", std::vector<std::string>(5000, std::string(600, '0'))});
  variables[0].values.back() = "wrong";
  const cli::Json data = cli::variables_data(variables);
  EXPECT_LT(cli::dump(data).size(), 1'010'000U);
  EXPECT_EQ(data[0]["values"].back(), "wrong");
  EXPECT_EQ(data[0]["firstTurn"], 5000 - data[0]["values"].size());
}

}  // namespace
}  // namespace lockstep::test
