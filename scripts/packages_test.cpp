#include "testing/shell.h"

namespace lockstep::test {
namespace {

/// Shell functions stand in for apt, which knows Highway's version at once or only after an update.
class Packages : public Shell {
 protected:
  [[nodiscard]] os::Run install_highway(const std::string& version, bool is_known) const {
    put("policy", "libhwy-dev:\n  Installed: (none)\n  Candidate: " + version + '\n');
    return sh(std::string(is_known ? "touch updated" : "") + R"(
        source )" LOCKSTEP_ROOT R"(/scripts/packages.sh
        sudo() { "$@"; }
        env() { "${@:2}"; }
        dpkg-query() { false; }
        dpkg() { [[ $2 != "$4" && $(printf '%s\n' "$2" "$4" | sort -V | head -n 1) == "$2" ]]; }
        apt-cache() { [[ ! -e updated ]] || cat policy; }
        apt-get() { touch updated; echo "$1" >>calls; }
        touch calls; install_missing libhwy-dev; status=$?; cat calls; exit $status)");
  }
};

TEST_F(Packages, AnOldHighwayIsNamedBeforeAnythingIsInstalled) {
  const os::Run run = install_highway("0.16.0-5", true);
  EXPECT_EQ(run.code, 2);
  EXPECT_EQ(run.output, "");
  EXPECT_THAT(run.errors, HasSubstr("libhwy-dev is 0.16.0-5, and lockstep needs 1.0"));
  EXPECT_THAT(run.errors, HasSubstr("environment.yml"));
}

TEST_F(Packages, AFreshSystemIsAskedAgainAfterItsUpdate) {
  const os::Run run = install_highway("0.16.0-5", false);
  EXPECT_EQ(run.code, 2);
  EXPECT_EQ(run.output, "update\n");
}

TEST_F(Packages, ANewEnoughOneIsInstalled) {
  const os::Run run = install_highway("1.0.3-3", true);
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.output, "update\ninstall\n");
}

}  // namespace
}  // namespace lockstep::test
