#include "bench/side/callgrind.h"

#include "testing/support.h"

namespace lockstep::bench {
namespace {

TEST(Callgrind, ACallIsNotCountedTwiceAndEachMissKeepsItsPlace) {
  const CallgrindReport report = parse_callgrind(R"(positions: instr
events: Ir Bc Bcm Bi Bim
summary: 60 10 4 5 2

ob=/my program
fn=play(int)
0x1a0 10 10 4
0x1a4 20
cob=/lib/libc.so.6
cfn=memset
calls=5 0x900
0x1a4 30 0 0 5 2

ob=/lib/libc.so.6
fn=memset
0x900 30 0 0 5 2
)");
  EXPECT_EQ(report.totals.at("Ir"), 60);
  EXPECT_EQ(report.totals.at("Bim"), 2);
  EXPECT_THAT(report.branches,
              test::ElementsAre(testing::FieldsAre("/my program", 0x1a0, "play(int)", 4),
                                testing::FieldsAre("/lib/libc.so.6", 0x900, "memset", 2)));
}

}  // namespace
}  // namespace lockstep::bench
