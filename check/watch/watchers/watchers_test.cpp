// What each watcher tells of small programs. `.ci/run toolchains` runs these tests again with the
// oldest and the newest tools, so a program here uses nothing newer than its test is about.

#include <cstdlib>

#include "check/solution.h"
#include "check/watch/watcher.h"
#include "testing/checking.h"
#include "testing/stand_in.h"

namespace lockstep::test {
namespace {

class Watchers : public Checking {
 protected:
  Watchers() { request.sanitize = false; }

  /// The line that says MARK begins a turn, and the variables named are followed in the second.
  /// The program need not read its board.
  void watch(const std::string& file, const std::string& text,
             const std::vector<std::string>& followed = {}) {
    const AnyGame& game = builtin_game("snake");
    source = text;
    request.file = folder.path() / file;
    write_file(request.file, source);
    const check::Solution solution(request, &game, workspace);
    const check::Judge judge =
        solution.judge(check::build_with_watcher(solution.program), solution.judge(game), 1);
    const int mark = contains(source, "MARK") ? line_of("MARK") : 0;
    log = check::VariableWatcher{judge}
              .run(board_of("snake", "4 / 0 / 1 / 9 D"), {mark, followed.empty() ? 0 : 2, followed},
                   0)
              .value();
  }

  /// The note that a check of this wrong program gets in place of a line.
  std::string obstacle_to(const std::string& file, const std::string& text) {
    request.watch_variables = true;
    request.shrink_tries = 0;
    corpus_cases = 2;
    const check::Report report = check("snake", file, text);
    const std::string& obstacle = report.finding.value().location.obstacle;
    EXPECT_THAT(report.notes, Contains(obstacle));
    return obstacle;
  }

  [[nodiscard]] int line_of(std::string_view part) const {
    EXPECT_THAT(source, HasSubstr(part));
    return std::stoi(line_number_of(part, source));
  }

  [[nodiscard]] int runs_of(std::string_view part) const {
    const auto runs = log.ran.find(line_of(part));
    return runs != log.ran.end() ? runs->second.count : 0;
  }

  /// Before each turn, and at the end.
  [[nodiscard]] std::vector<std::string> values_of(const std::string& name) const {
    std::vector<std::string> values;
    for (const check::Look& look : log.looks)
      values.push_back(look.variables.contains(name) ? look.variables.at(name)->written() : "");
    return values;
  }

  [[nodiscard]] std::vector<int> lines_that_wrote() const {
    std::vector<int> lines;
    for (const check::Look& write : log.writes) lines.push_back(write.lines.at(0));
    return lines;
  }

  const check::Workspace workspace;
  std::string source;
  check::Log log;
};

using PythonWatcher = Watchers;

TEST_F(PythonWatcher, AComprehensionAtTheTopLevelWritesNothing) {
  watch("a.py", R"(
row, cells = 5, [0, 0]
for turn in range(3):
    seen = [row for row in range(3)]  # MARK
    kinds = {row % 2 for row in seen}
    places = {row: [cell for cell in cells]
              for row in seen}
    cells[1] += len(places) + len(kinds)
)",
        {"row", "cells"});
  EXPECT_THAT(lines_that_wrote(), ElementsAre(line_of("cells[1] +=")));
  EXPECT_THAT(values_of("cells"), ElementsAre("[0, 0]", "[0, 5]", "[0, 10]", "[0, 15]"));
  EXPECT_THAT(values_of("row"), testing::Each("5"));
}

TEST_F(PythonWatcher, AComprehensionHidesNoLocalAndCountsAsOneLine) {
  watch("a.py", R"(
def twice(number):
    return 2 * number
def main():
    row, dict = 0, [0 for _ in range(700000)]
    for turn in range(3):
        ahead = {row: twice(row) for row in (7, 8)}  # MARK
        row += ahead[7]
main()
)",
        {"row"});
  EXPECT_FALSE(log.was_stopped);
  EXPECT_THAT(lines_that_wrote(), ElementsAre(line_of("row += ahead")));
  EXPECT_THAT(values_of("row"), ElementsAre("0", "14", "28", "42"));
}

TEST_F(PythonWatcher, FollowsObjectsInAThreadUpToAnAbruptExit) {
  watch("a.py", R"(
import os, threading
class Piece:
    def __init__(self):
        self.row = 0
    def move(self):
        self.row += 1
def main():
    piece = Piece()
    while True:
        piece.move()  # MARK
        if piece.row == 2 and __file__:
            os._exit(0)
threading.Thread(target=main).start()
)",
        {"piece"});
  EXPECT_THAT(values_of("piece"), ElementsAre("{row: 0}", "{row: 1}", "{row: 2}"));
  EXPECT_THAT(log.writes.at(0).lines, ElementsAre(line_of("self.row += 1"), line_of("MARK")));
}

TEST_F(PythonWatcher, ACrashInAComprehensionHasItsLine) {
  watch("a.py", "cells = [1, 0]\nshares = [1 // cell for cell in cells]\n");
  EXPECT_EQ(log.crash.at(0), 2);
}

TEST_F(PythonWatcher, StopsAnEndlessLoop) {
  watch("a.py", "turn = 0\nwhile True: turn += 1\n");
  EXPECT_TRUE(log.was_stopped);
}

TEST_F(PythonWatcher, ItsOwnFailureIsNoCrashOfTheProgram) {
  const std::string text = R"(
class Cell:
    def __str__(self):
        raise ValueError("a cell has no name")
seen = {Cell()}
print(1)  # MARK
)";
  EXPECT_EQ(error_of([&] { watch("a.py", text); }),
            "lockstep's watcher stopped early: ValueError: a cell has no name");
}

TEST_F(PythonWatcher, ItsDeathBecomesANote) {
  EXPECT_THAT(obstacle_to("a.py", "import os, sys\nif sys.gettrace(): os.abort()\nprint(input())"),
              HasSubstr("lockstep's watcher stopped early: it was ended by SIGABRT"));
}

class JavaWatcher : public Watchers {
 protected:
  /// It is 1 for JDK 8, which calls itself 1.8.
  [[nodiscard]] int version() const {
    const os::Run run = os::run_tool({"javac", "-version"}, folder.path());
    const std::string words = run.output + run.errors;
    return std::atoi(words.c_str() + words.find("javac ") + std::string_view("javac ").size());
  }
};

TEST_F(JavaWatcher, TakesEachStatementOfJava8) {
  watch("Main.java", R"(import java.io.*;
    import java.util.*;
    public class Main {
      enum Way {
        UP { int step() { return -1; } }, DOWN;
        int step() { return 1; }
      }
      interface Mover { default int pace() { return 1; } int move(); }
      static class Object {
        final int size;
        Object() { this(2); if (size < 0) throw new Error(); }
        Object(int size) { super(); int half = size / 2; this.size = 2 * half; }
      }
      static int[] cells;
      static { cells = new int[2]; }
      static int left = 3;
      static boolean goesOn() { return left-- > 0; }
      public static void main(String[] args) throws Exception {
        int 점수 = 0, spare[] = {};
        boolean isOn;
        game:
        while (isOn = goesOn()) {  // MARK
          switch (left) {
            case 2:
              int bonus = 10;
              점수 += bonus;
            case 1: { 점수++; break; }
            default:
              continue game;
          }
          List<Integer> steps = new ArrayList<Integer>() {{
            add(Way.DOWN.step());
          }};
          Mover mover = new Mover() {
            int paces;
            { paces = pace(); }
            public int move() { return paces * new Object().size; }
          };
          class Local { int one = 1; { one *= 1; } }
          try (Reader in = new StringReader(""); Reader again = in) {
            cells[1] += mover.move();
          } catch (IOException | RuntimeException failure) { throw failure; } finally { ; }
          cells[0] += steps.stream().mapToInt(step -> {
            return step;
          }).sum();
          for (int i = 0, j = 1; i < j; i++, j--) do assert i < j; while (false);
          for (int step : steps) if (step < 0) break; else synchronized (steps) { step++; }
          block: { if (isOn) break block; }
        }
      }
    })",
        {"cells", "점수"});
  EXPECT_THAT(log.crash, IsEmpty());
  EXPECT_EQ(runs_of("int bonus"), 1);
  EXPECT_EQ(runs_of("case 1:"), 2);
  EXPECT_EQ(runs_of("continue game"), 1);
  EXPECT_EQ(runs_of("add(Way"), 2);
  EXPECT_THAT(values_of("점수"), ElementsAre("0", "11", "12", "12", "12"));
  EXPECT_THAT(lines_that_wrote(),
              ElementsAre(line_of("case 1:"), line_of("cells[1] +="), line_of("cells[0] +=")));
}

TEST_F(JavaWatcher, TakesEachStatementOfJava17) {
  if (version() < 17) GTEST_SKIP() << "this JDK is older";
  watch("Main.java", R"(import java.util.*;
    public class Main {
      sealed interface Thing permits Cell {}
      record Cell(int row, int column) implements Thing {
        Cell { if (row < 0) throw new IllegalArgumentException(); }
        Cell(int row) { this(row, switch (row) { case 0 -> 0; default -> 1; }); }
      }
      public static void main(String[] args) {
        var head = new Cell(0);
        var things = new ArrayDeque<Thing>(List.of(head, head, head));
        while (things.poll() instanceof Cell cell) {
          int left = things.size();  // MARK
          int step = switch (left) {
            case 2, 3 -> (cell.row() + 1) * 2;
            case 1 -> { int far = 5; yield far; }
            case 9 -> throw new Error("""
                too many; far too many""");
            default -> switch (left) { case 0: yield 1; default: yield 0; };
          };
          switch (step) {
            case 5 -> head = new Cell(head.row() + step);
            case 2 -> { enum Kind { A } record Pair(int a) {} }
            default -> left++;
          }
        }
      }
    })",
        {"head"});
  EXPECT_EQ(runs_of("case 2, 3"), 1);
  EXPECT_EQ(runs_of("yield far"), 1);
  EXPECT_EQ(runs_of("case 9"), 0);
  EXPECT_EQ(runs_of("left++"), 1);
  EXPECT_EQ(values_of("head").back(), "{column: 1, row: 5}");
  EXPECT_THAT(lines_that_wrote(), ElementsAre(line_of("case 5")));
}

TEST_F(JavaWatcher, TakesAFileWithNoClass) {
  if (version() < 25) GTEST_SKIP() << "this JDK is older";
  watch("a.java", R"(record Cell(int row) {}
    class Far { Far(int row) { if (row < 0) row = 0; super(); } }
    int[] cells = new int[2];
    int stepOf(Object thing) {
      return switch (thing) {
        case Cell(int row) when row > 0 -> row;
        case null, default -> 0;
      };
    }
    void main() {
      for (int turn = 0; turn < 3; turn++) {
        var _ = new Far(turn);  // MARK
        cells[1] += stepOf(new Cell(turn));
      }
      IO.println(cells[1]);
    })",
        {"cells"});
  EXPECT_THAT(values_of("cells"), ElementsAre("[0, 0]", "[0, 0]", "[0, 1]", "[0, 3]"));
  EXPECT_EQ(runs_of("when row > 0"), 2);
  EXPECT_EQ(log.writes.size(), 1U);
}

TEST_F(JavaWatcher, FollowsAThreadUpToAnExit) {
  watch("Main.java", R"(package my.solutions;
    public class Main implements Runnable {
      static int row;
      public void run() {
        while (true) {
          row += 2;  // MARK
          if (row == 4) Runtime.getRuntime().exit(0);
        }
      }
      public static void main(String[] args) { new Thread(new Main()).start(); }
    })");
  EXPECT_THAT(values_of("row"), ElementsAre("0", "2", "4"));
}

TEST_F(JavaWatcher, ACrashInAnInitializerHasItsLines) {
  watch("Main.java", R"(public class Main {
      static int first(int[] cells) { return cells[0]; }
      static int row = first(new int[0]);
      public static void main(String[] args) {}
    })");
  EXPECT_THAT(log.crash, ElementsAre(2, 3));
}

TEST_F(JavaWatcher, ItsOwnFailureIsNoCrashOfTheProgram) {
  const std::string text = R"(public class Main {
      static Object cells = new java.util.AbstractList<Integer>() {
        public Integer get(int at) { return 0; }
        public int size() { return -1; }
      };
      public static void main(String[] args) {
        System.out.println(1);  // MARK
      }
    })";
  EXPECT_THAT(error_of([&] { watch("Main.java", text); }),
              testing::ContainsRegex("watcher stopped early: .*NegativeArraySizeException"));
}

TEST_F(JavaWatcher, ABuildThatFailsIsNotBlamedOnTheProgram) {
  // This name hides the watcher's package.
  EXPECT_THAT(obstacle_to("Main.java", R"(public class Main {
      static int lockstep;
      public static void main(String[] args) throws Exception {
        System.out.println(System.in.read());
      }
    })"),
              testing::ContainsRegex("no fault of the program: .*Main.java:3: error"));
}

class NativeWatcher : public Watchers {
 protected:
  void SetUp() override {
#ifndef __x86_64__
    GTEST_SKIP() << "C and C++ can be watched only on x86-64";
#endif
  }
};

TEST_F(NativeWatcher, FollowsCUpToAnExit) {
  watch("a.c", R"(#include <stdlib.h>
    struct { int row, column; } pieces[1];
    inline int twice(int number) { return 2 * number; }
    void move(int way) {
      switch (way) {
        case 1: pieces[0].row += twice(way); break;
        default: pieces[0].column++;
      }
    }
    int main(void) {
      for (int turn = 0;; turn++) {
        move(turn);  // MARK
        if (turn == 1) exit(0);
      }
    })",
        {"pieces"});
  EXPECT_THAT(values_of("pieces"), ElementsAre("[{row: 0, column: 0}]", "[{row: 0, column: 1}]",
                                               "[{row: 2, column: 1}]"));
  EXPECT_THAT(log.writes.at(0).lines, ElementsAre(line_of("case 1:"), line_of("MARK")));
  EXPECT_EQ(log.ran.at(line_of("case 1:")).function, "move");
}

TEST_F(NativeWatcher, ReadsTheContainersOfCpp) {
  watch("a.cpp", R"(#include <deque>
    #include <map>
    #include <vector>
    std::vector<std::vector<int>> cells(1, std::vector<int>(2));
    std::map<int, int> scores;
    int main() {
      std::deque<std::pair<int, int>> body;
      for (int turn = 1; turn <= 2; ++turn) {
        body.emplace_back(turn, 0);  // MARK
        scores[7] += turn;
        cells[0][1] = turn;
      }
    })",
        {"cells"});
  EXPECT_THAT(values_of("cells"), ElementsAre("[[0, 0]]", "[[0, 1]]", "[[0, 2]]"));
  EXPECT_THAT(values_of("scores"), ElementsAre("{}", "{7: 1}", "{7: 3}"));
  EXPECT_EQ(values_of("body").at(1), "[{first: 1, second: 0}]");
  EXPECT_THAT(lines_that_wrote(), ElementsAre(line_of("cells[0][1] =")));
}

TEST_F(NativeWatcher, ACrashHasItsLines) {
  watch("a.c", R"(int *cells;
    void clear(void) { *cells = 0; }
    int main(void) {
      clear();  // MARK
    })");
  EXPECT_THAT(log.crash, ElementsAre(2, 4));
}

TEST_F(NativeWatcher, AGdbWithoutPythonIsNamed) {
  const StandIn gdb("gdb", "echo 'Python scripting is not supported in this copy of GDB.' >&2");
  EXPECT_THAT(obstacle_to("a.c", "int main(void) { int n; scanf(\"%d\", &n); puts(\"0\"); }"),
              HasSubstr("needs a gdb with Python"));
}

TEST_F(NativeWatcher, AGdbThatDoesNotStartSaysWhy) {
  const StandIn gdb("gdb", "echo 'gdb: cannot open libpython3.so' >&2; exit 127");
  EXPECT_EQ(error_of([&] { watch("a.c", "int main(void) { return 0; }"); }),
            "lockstep's watcher stopped early: gdb: cannot open libpython3.so");
}

}  // namespace
}  // namespace lockstep::test
