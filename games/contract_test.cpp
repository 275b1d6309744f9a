#include "base/os/process.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

TEST(GameContract, EachSlipGetsOneCompileErrorThatNamesIt) {
  const fs::path slips = fs::path(LOCKSTEP_ROOT) / "testing/slips.cxx";
  const std::string source = read_file(slips, 1 << 20);
  std::vector<testing::Matcher<std::string>> expected;
  for (const std::string_view line : lines_of(source)) {
    constexpr std::string_view kMark = "// error: ";
    if (contains(line, kMark))
      expected.push_back(HasSubstr(std::string(line.substr(line.find(kMark) + kMark.size()))));
  }

  const ScratchFolder folder;
  const os::Run run = os::run_tool(
      {"g++", "-std=c++20", "-fsyntax-only", "-I", fs::path(LOCKSTEP_ROOT) / "include", slips},
      folder.path());
  std::vector<std::string> errors;
  for (const std::string_view line : lines_of(run.errors)) {
    if (contains(line, "error: ")) errors.emplace_back(line);
  }
  ASSERT_THAT(expected, Not(IsEmpty()));
  EXPECT_THAT(errors, testing::UnorderedElementsAreArray(expected));
  for (const char* culprit : {"NoEquals = Piece", "NoEquals = Crown", "NoCase = Jumped"})
    EXPECT_THAT(run.errors, HasSubstr(culprit));
}

}  // namespace
}  // namespace lockstep::test
