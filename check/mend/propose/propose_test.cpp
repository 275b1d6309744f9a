// For each kind of slip, the edit that mends it is among those that are thought of.

#include "check/mend/propose/propose.h"

#include "check/mend/weave.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using check::Syntax;

/// A statement that is removed leaves a blank line.
std::string without_blank_lines(const std::string& text) {
  std::string kept;
  for (const std::string_view line : lines_of(text)) {
    if (!tokens_of(line).empty()) (kept += line) += '\n';
  }
  return kept;
}

bool is_proposed(const std::string& wrong, const std::string& right,
                 Syntax syntax = Syntax::python) {
  const check::Code code(wrong, syntax);
  return std::ranges::any_of(check::propose_edits(code), [&](const check::Edit& edit) {
    return without_blank_lines(check::applied(wrong, edit.changes)) == right;
  });
}

bool is_proposed_in(const std::string& wrong, std::string_view from, std::string_view to,
                    Syntax syntax = Syntax::python) {
  return is_proposed(wrong, replaced_all(wrong, from, to), syntax);
}

const std::string kWalk = R"(dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
def walk(r, c, home_r, home_c):
    best = 100
    for i in range(n):
        for j in range(n):
            nr, nc = r + dr[i], c + dc[i]
            if nr < n and nc < n:
                power[r][c] -= 1
                best = min(best, grid[nr][nc])
    return best
n = 3
)";

TEST(Proposals, ASignOrANumber) {
  EXPECT_TRUE(is_proposed_in(kWalk, "nr < n", "nr <= n"));
  EXPECT_TRUE(is_proposed_in(kWalk, " and ", " or "));
  EXPECT_TRUE(is_proposed_in(kWalk, " and nc < n", ""));
  EXPECT_TRUE(is_proposed_in(kWalk, "min(best, grid[nr][nc])", "grid[nr][nc]"));
  EXPECT_TRUE(is_proposed_in(kWalk, "100", "1000000000"));
  EXPECT_TRUE(is_proposed_in(kWalk, "j in range(n)", "j in range(n - 1)"));
  EXPECT_FALSE(is_proposed_in(kWalk, "100", "57"));
}

TEST(Proposals, TheSameSlipForTheRowAndTheColumn) {
  EXPECT_TRUE(is_proposed_in(kWalk, " < n", " <= n"));
  EXPECT_TRUE(is_proposed_in(kWalk, "range(n)", "range(n + 1)"));
  EXPECT_TRUE(is_proposed_in(kWalk, "power[r][c]", "power[nr][nc]"));
}

TEST(Proposals, AnotherOrder) {
  EXPECT_TRUE(is_proposed_in(kWalk, "[-1, 0, 1, 0]\ndc = [0, 1, 0, -1]",
                             "[0, 1, 0, -1]\ndc = [1, 0, -1, 0]"));
  EXPECT_TRUE(
      is_proposed_in(kWalk, "i in range(n):\n        for j", "j in range(n):\n        for i"));
  EXPECT_TRUE(is_proposed_in(kWalk, "    best = min", "best = min"));
}

TEST(Proposals, SomethingForgotten) {
  EXPECT_TRUE(is_proposed_in(kWalk, "if nr",
                             "if nr == home_r and nc == home_c: continue\n            if nr"));
  EXPECT_TRUE(is_proposed_in(kWalk, "-= 1\n",
                             "-= 1\n                if power[r][c] < 0: power[r][c] = 0\n"));
  EXPECT_TRUE(is_proposed_in(kWalk, "[nc])\n", "[nc])\n                break\n"));
}

TEST(Proposals, InALanguageWithBraces) {
  const std::string text = R"(bool out[9];
int score[9];
struct Knight { int health; } knights[9];
void turn(int d) {
  vector<int> all(knights[d].health--);
  for (int i = 0; i < 9; i++) {
    score[i] += (d - 1) % 4;
  }
}
)";
  EXPECT_TRUE(is_proposed_in(text, "d - 1", "d + 3", Syntax::c_like));
  EXPECT_TRUE(
      is_proposed_in(text, "    score", "    if (out[i]) continue;\n    score", Syntax::c_like));
  EXPECT_TRUE(is_proposed_in(
      text, "    score", "    if (knights[i].health <= 0) continue;\n    score", Syntax::c_like));
  EXPECT_TRUE(is_proposed_in(text, "0; i < 9; i++", "9 - 1; i >= 0; i--", Syntax::c_like));
  EXPECT_FALSE(is_proposed_in(text, "vector<int", "vector<=int", Syntax::c_like));
}

TEST(Proposals, CodeThatIsMisreadStillGivesEditsThatFit) {
  const std::string whole = R"(int d[] = {0, 1};
int f(int x, int y) {
  for (int i = 0; i < x; i++)
    if (!d[i] && x - 1 > y) return -1; else y -= max(x, 2);
  do { x--; } while (x);
}
)";
  for (const check::Token& token : check::program_tokens(whole, Syntax::c_like)) {
    const std::string text = check::applied(whole, {{token.start, token.end()}});
    const check::Code code(text, Syntax::c_like);
    check::Weave weave(code, "C++");
    for (const check::Edit& edit : check::propose_edits(code)) {
      ASSERT_LE(std::ranges::max(edit.changes).end, text.size()) << text;
      const bool is_added = weave.add(edit);
      ASSERT_TRUE(!is_added || weave.choices_for(edit)) << text;
    }
    ASSERT_GE(weave.text().size(), text.size());
  }
}

}  // namespace
}  // namespace lockstep::test
