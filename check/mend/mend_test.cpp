// Programs with a slip or two, and the edit that `check` finds.

#include "fuzz/format/format_file.h"
#include "testing/checking.h"

namespace lockstep::test {
namespace {

using check::Hunk;

/// The puzzle is to add up those of n numbers that are 10 or more, and then to count the others.
/// Only another program knows that.
class Mending : public Checking {
 protected:
  Mending() {
    request.cases = 60;
    request.diagnosis_seconds = request.mending_seconds = 600;
    request.sanitize = false;
    request.against = {folder.path() / "right.py"};
    write_file(request.against.front(), kRight);
  }

  check::Mending mend(const std::string& file, const std::string& text) {
    request.file = folder.path() / file;
    write_file(request.file, text);
    report = check::check_solution(game, request);
    EXPECT_EQ(read_file(request.file, 1 << 20), text);
    return report.finding.value().mending;
  }

  std::vector<Hunk> hunks_for(const std::string& file, const std::string& text) {
    return mend(file, text).mend.value_or(check::Mend()).hunks;
  }

  static constexpr const char* kRight = R"(n = int(input())
numbers = [*map(int, input().split())]
total = small = 0
for number in numbers:
    if number >= 10:
        total += number
    else:
        small += 1
print(total, small)
)";

  AnyGame game = formats::game_of_format("n 1..12\nline of n: a 0..20", "sum");
  check::Report report;
};

TEST_F(Mending, PythonWithAWrongBound) {
  const check::Mending mending = mend("a.py", replaced(kRight, ">= 10", "> 10"));
  EXPECT_THAT(mending.mend.value().hunks,
              ElementsAre(Hunk{5, {"    if number > 10:"}, {"    if number >= 10:"}}));
  EXPECT_GT(mending.mend.value().boards, 100U);
  EXPECT_THAT(report.finding.value().lines,
              ElementsAre(testing::Field(&check::SuspectLine::line, 5)));
}

TEST_F(Mending, AnInterruptionKeepsTheDiagnosisAndDoesNotDenyIt) {
  request.on_progress = [](std::string_view activity, std::uint64_t /*boards*/) {
    if (activity == "trying small changes") throw Interrupted();
  };
  EXPECT_FALSE(mend("a.py", replaced(kRight, ">= 10", "> 10")).mend);
  EXPECT_TRUE(report.finding.value().diagnosis);
  EXPECT_THAT(report.notes, Contains("it was interrupted, so the diagnosis may not be whole"));
}

TEST_F(Mending, TwoSlipsAreMendedOneAfterTheOther) {
  const std::string text = replaced(replaced(kRight, ">= 10", "> 10"), "small += 1", "small = 1");
  EXPECT_THAT(hunks_for("a.py", text),
              ElementsAre(testing::Field(&Hunk::new_lines, ElementsAre("    if number >= 10:")),
                          testing::Field(&Hunk::new_lines, ElementsAre("        small += 1"))));
}

TEST_F(Mending, AnEditThatLeavesAFaultIsNotShown) {
  const check::Mending mending =
      mend("a.py", replaced(replaced(kRight, ">= 10", "> 10"), "+= number",
                            "+= int(str(number).replace('19', '7'))"));
  EXPECT_FALSE(mending.mend);
  EXPECT_EQ(mending.stop, check::Stop::finished);
  EXPECT_EQ(mending.near.value().line, 5);
}

TEST_F(Mending, PythonThatReadsItsOwnWayAndExits) {
  const std::string text = R"(import sys
from functools import lru_cache
@lru_cache(None)
def is_large(number):
    return number > 10
n, *numbers = map(int, open(0).read().split())
try:
    print(sum(filter(is_large, numbers)), n - sum(map(is_large, numbers)))
finally:
    exit()
)";
  EXPECT_THAT(hunks_for("a.py", text), ElementsAre(testing::Field(&Hunk::line, 5)));
}

TEST_F(Mending, AnUnconfinedProgramThatCouldDoHarmIsNotEdited) {
  const fs::path kept = folder.path() / "kept";
  write_file(kept, "");
  request.is_confined = false;
  const std::string harm = "import os\nif n < 1: os.remove('" + kept.native() + "')\nprint";
  EXPECT_EQ(mend("a.py", replaced(replaced(kRight, ">= 10", "> 10"), "print", harm)).edits_tried,
            0U);
  EXPECT_TRUE(fs::exists(kept));
}

TEST_F(Mending, ARedirectStaysAsItWasWritten) {
  const std::string text =
      "import sys\nsys.stdin = open('input.txt')\n" + replaced(kRight, ">= 10", "> 10");
  EXPECT_THAT(hunks_for("a.py", text), ElementsAre(testing::Field(&Hunk::line, 7)));
}

TEST_F(Mending, CppAmongEditsThatDoNotCompileOrNeverEnd) {
  const std::string text = R"(#include <cstdio>
struct Sum { int total = 0, small = 0; };
Sum sums[2];
int main() {
  int n, number, i = 0;
  std::scanf("%d", &n);
  Sum& sum = sums[0];
  while (i != n) {
    std::scanf("%d", &number);
    i += 1;
    if (number < 10) {
      sum.small++;
    }
    sum.total += number;
  }
  std::printf("%d %d\n", sum.total, sum.small);
}
)";
  EXPECT_THAT(hunks_for("a.cpp", text), ElementsAre(Hunk{13, {}, {"      continue;"}}));
}

TEST_F(Mending, JavaWhoseEditsWouldUpsetItsFlow) {
  const std::string text = R"(public class Main {
  static boolean isLarge(int number) {
    boolean large;
    if (number > 10) large = true;
    else large = false;
    while (true) {
      return large;
    }
  }
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int total = 0, small = 0;
    next:
    for (int n = in.nextInt(); n != 0; n--) {
      int number = in.nextInt();
      if (isLarge(number)) {
        total += number;
        continue next;
      }
      small++;
    }
    System.out.println(total + " " + small);
  }
}
)";
  EXPECT_THAT(
      hunks_for("Main.java", text),
      ElementsAre(testing::Field(&Hunk::new_lines, ElementsAre(HasSubstr("number >= 10")))));
}

TEST_F(Mending, CWhoseGlobalsMustStartAsConstants) {
  const std::string text = R"(#include <stdio.h>
int sums[] = {0, 0}, least = 10;
int main(void) {
  static int number = 0;
  for (scanf("%d", &number); scanf("%d", &number) == 1;) {
    if (number > least) sums[0] += number;
    else sums[1]++;
  }
  printf("%d %d\n", sums[0], sums[1]);
}
)";
  EXPECT_THAT(hunks_for("a.c", text), ElementsAre(testing::Field(&Hunk::line, 6)));
}

TEST_F(Mending, CWithAnArrayThatIsTooSmallForTheLimits) {
  request.sanitize = true;
  request.cases = 300;
  request.shrink_tries = 200;
  const std::string text = R"(#include <stdio.h>
#define MOST 12
int n, total, small, numbers[MOST];
int main(void) {
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) scanf("%d", &numbers[i]);
  for (int i = 1; i <= n; i++) numbers[i] >= 10 ? total += numbers[i] : small++;
  printf("%d %d\n", total, small);
}
)";
  EXPECT_THAT(hunks_for("a.c", text),
              ElementsAre(Hunk{2, {"#define MOST 12"}, {"#define MOST 15"}}));
}

TEST_F(Mending, ALargerArrayThatOnlyHidesAStrayIndexIsNoMend) {
  request.sanitize = true;
  request.cases = 300;
  request.shrink_tries = 200;
  const std::string text = R"(#include <stdio.h>
#define MOST 13
int n, total, small, numbers[MOST];
int main(void) {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
  for (int i = 0; i < n; i++) numbers[i] >= 10 ? total += numbers[i] : small++;
  if (n > 11) total += numbers[11 - n] == 987654;
  printf("%d %d\n", total, small);
}
)";
  EXPECT_FALSE(mend("a.c", text).mend);
  EXPECT_VERDICT(report, Verdict::undefined_behaviour);
  EXPECT_EQ(report.finding.value().lines.at(0).line, 8);
}

TEST_F(Mending, GivenTimeTheNumberOfJobsChangesNothing) {
  const auto result = [&](int jobs) {
    request.jobs = jobs;
    const check::Mending mending =
        mend("a.py", replaced(kRight, "total += number", "total = number"));
    return std::tuple(mending.edits_tried, mending.mend.value().hunks, mending.mend.value().boards);
  };
  EXPECT_EQ(result(1), result(5));
}

}  // namespace
}  // namespace lockstep::test
