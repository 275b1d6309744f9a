#include "check/watch/value.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

using check::Value;

/// santas = [{row: 2, name: "a"}, {row: 5, name: "b"}] and on = {(2, 3): 7}.
check::Variables two_variables() {
  const auto santa = [](int row, const char* name) {
    return Value::map({{{0, ".row"}, Value::number(row)}, {{0, ".name"}, Value::text(name)}});
  };
  const Value santas = Value::list({{{0}, santa(2, "a")}, {{1}, santa(5, "b")}});
  const Value on = Value::map({{{2, "", true}, Value::map({{{3}, Value::number(7)}})}});
  return {{"santas", std::make_shared<Value>(santas)}, {"on", std::make_shared<Value>(on)}};
}

TEST(WatchedValue, IsWrittenAsItsProgramWouldWriteIt) {
  const check::Variables variables = two_variables();
  EXPECT_EQ(variables.at("santas")->written(), R"([{row: 2, name: "a"}, {row: 5, name: "b"}])");
  EXPECT_EQ(variables.at("on")->written(), "{(2, 3): 7}");
  EXPECT_EQ((check::Path{"on", {{2, "", true}, {3}}}.written()), "on[2, 3]");
}

TEST(WatchedValue, AListOfRecordsIsATableForEachMember) {
  const check::Variables variables = two_variables();
  const std::vector<check::Table> tables = check::tables_in(std::array{&variables});
  const auto rows = std::ranges::find_if(tables, [](const check::Table& table) {
    return table.dimensions() == 1 && table.at({1}).written() == "santas[1].row";
  });
  ASSERT_NE(rows, tables.end());
  EXPECT_EQ(rows->read(variables, {1}), 5);
  EXPECT_EQ(rows->read(variables, {2}), check::kAbsent);
  EXPECT_EQ(rows->read(variables, {-1}), check::kAbsent);
  for (const check::Table& table : tables) EXPECT_FALSE(table.path.ends_within_a_key());
}

}  // namespace
}  // namespace lockstep::test
