// All that testing/released/interface.json lists is still there.

#include "testing/shell.h"

namespace lockstep::test {
namespace {

class Released : public Shell {
 protected:
  const nlohmann::json interface = nlohmann::json::parse(
      read_file(fs::path(LOCKSTEP_ROOT) / "testing/released/interface.json", 1 << 20));
};

TEST_F(Released, FlagsAreStillThere) {
  for (const auto& [command, flags] : interface.at("flags").items()) {
    const std::string help = sh("lockstep " + command + " --help").output;
    for (const std::string flag : flags) {
      EXPECT_THAT(help, testing::ContainsRegex("\n +(-h,)? *" + flag + " ")) << command;
    }
  }
}

TEST_F(Released, ExitStatusesAndJsonFieldsAreTheSame) {
  for (const nlohmann::json& output : interface.at("outputs")) {
    const nlohmann::json line = json(output.at("command"), output.at("status"));
    for (const std::string field : output.at("fields")) {
      EXPECT_TRUE(line.contains(nlohmann::json::json_pointer(field)))
          << field << " of " << output["command"];
    }
  }
}

TEST_F(Released, MutantsAndSituationsKeepTheirNamesAndRules) {
  for (const auto& [game, lists] : interface.at("names").items()) {
    for (const auto& [list, rules] : lists.items()) {
      const std::string listed =
          sh(joined(std::vector<std::string>{"lockstep", list, game, "--json"}, " ")).output;
      nlohmann::json now;
      for (const std::string_view line : lines_of(listed)) {
        const nlohmann::json entry = nlohmann::json::parse(line);
        now[entry.at("name").get<std::string>()] = entry.at("rule");
      }
      for (const auto& [name, rule] : rules.items())
        EXPECT_EQ(now[name], rule) << game << ' ' << name;
    }
  }
}

}  // namespace
}  // namespace lockstep::test
