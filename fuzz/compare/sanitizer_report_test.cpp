#include "fuzz/compare/sanitizer_report.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(SanitizerReport, KeepsTheGamesOwnFramesAndNamesTheInnermost) {
  const fuzz::SanitizerReport report = fuzz::read_sanitizer_report(
      "==================\n"
      "WARNING: ThreadSanitizer: data race (pid=7)\n"
      "  Write of size 4 at 0x7b04 by \x1b thread T1:\n"
      "    #0 raise nptl/pthread_kill.c:43 (libc.so.6+0x8a)\n"
      "    #1 std::vector<int>::clear() /usr/include/c++/12/bits/stl_vector.h:1601 (life+0x12)\n"
      "    #2 Life::step(int) /my games/life.h:88:13 (life+0x34)\n"
      "    #3 lockstep::detail::Play<Life>::advance() /kit/include/lockstep/erase.h:38 "
      "(life+0x56)\n"
      "    #4 main /my games/main.cpp:3 (life+0x78)\n");
  EXPECT_EQ(report.sanitizer, "ThreadSanitizer");
  EXPECT_EQ(report.fault, "data race");
  EXPECT_EQ(report.place, "/my games/life.h:88");
  EXPECT_THAT(lines_of(report.text), ElementsAre(HasSubstr("data race"), HasSubstr("\\x1b thread"),
                                                 HasSubstr("Life::step")));
}

TEST(SanitizerReport, TellsUndefinedBehaviourApartByItsPlace) {
  const auto symptom_at = [](const std::string& place) {
    return fuzz::read_sanitizer_report("UndefinedBehaviorSanitizer: invalid-shift-exponent\n" +
                                       place + ": runtime error: Shift exponent 64 is too large\n")
        .symptom;
  };
  EXPECT_NE(symptom_at("life.h:8:3"), symptom_at("life.h:9:3"));
}

}  // namespace
}  // namespace lockstep::test
