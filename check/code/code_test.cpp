#include "check/code/code.h"

#include "check/code/names.h"
#include "testing/support.h"

namespace lockstep::test {
namespace {

using check::Code;
using check::Syntax;
using testing::UnorderedElementsAre;

/// A letter for each statement's kind, with its body in brackets.
std::string shape_of(const check::Statement& statement) {
  std::string shape;
  for (const check::Statement* inner : statement.body) {
    shape += "sdbelftk#"[static_cast<int>(inner->kind)];
    if (!inner->body.empty()) shape += '(' + shape_of(*inner) + ')';
  }
  return shape;
}

std::string shape_of(std::string_view text, Syntax syntax) {
  return shape_of(Code(text, syntax).statements().front());
}

std::size_t token_at(const Code& code, std::string_view part) {
  std::size_t token = 0;
  while (code[token].start < code.text().find(part)) ++token;
  return token;
}

TEST(Code, PythonIsReadByItsIndentation) {
  EXPECT_EQ(shape_of(R"(import sys
def f(a: int,
b={1: 2}):
    """if x:
y"""
    if a: a = 1; b = 2  # else:
    elif a[1:] and \
b:
        while a: pass
    else:
        return lambda: 0
f(1)
)",
                     Syntax::python),
            "#f(sb(ss)e(l(s))e(s))s");
}

TEST(Code, AnElseBelongsToTheNearestIf) {
  EXPECT_EQ(
      shape_of("void f() { if (a) for (;;) if (b) x(); else y(); else z(); w(); }", Syntax::c_like),
      "f(b(l(b(s)e(s)))e(s)s)");
}

TEST(Code, BracesOfValuesAreNoBodies) {
  EXPECT_EQ(shape_of(R"(#define N 5
struct P { int x; bool operator<(P o) const { return x < o.x; } } ps[N];
int dx[] = {0, 1};
int main() {
  vector<pair<int, int>> v{{1, 2}};
  do { q.push({1, 2}); } while (a < b && c > d);
  switch (a) { case 1: break; }
})",
                     Syntax::c_like),
            "#t(df(s))ddf(dl(s)k(#s))");
}

TEST(Code, TextWhoseBracketsDoNotPairUpHasNoStatements) {
  EXPECT_EQ(shape_of("int main() { if (a) {", Syntax::c_like), "");
  EXPECT_EQ(shape_of("", Syntax::python), "");
}

TEST(Code, ALineMayHoldOnlyBraces) {
  const Code code("void f()\n{\n  g();\n}; // done\n", Syntax::c_like);
  EXPECT_TRUE(code.has_only_braces(2));
  EXPECT_FALSE(code.has_only_braces(3));
  EXPECT_TRUE(code.has_only_braces(4));
}

TEST(Code, AStatementWritesWhatItAssignsOrChanges) {
  const auto written = [](std::string_view text, Syntax syntax) {
    const Code code(text, syntax);
    return check::names_written_by(code, code.statements().back());
  };
  EXPECT_THAT(written("a[i], b.x = c, d", Syntax::python), UnorderedElementsAre("a", "b"));
  EXPECT_THAT(written("seen[r].append(c)", Syntax::python), UnorderedElementsAre("seen"));
  EXPECT_THAT(written("void f() { Point p = q, r = s; }", Syntax::c_like),
              UnorderedElementsAre("p", "r"));
  EXPECT_THAT(written("void f() { count[i]++; }", Syntax::c_like), UnorderedElementsAre("count"));
}

TEST(Code, AStandInIsInScopeAndOfTheSameSort) {
  const Code code(R"(int n, grid[9][9], copy[9][9];
void f(int x) {
  for (int i = 0; i < n; i++) {}
  long far = 0;
  grid[x][0] = 1;
  int later = copy[0][0];
})",
                  Syntax::c_like);
  const check::Names names(code);
  EXPECT_THAT(names.stand_ins(token_at(code, "x][0]")), UnorderedElementsAre("n"));
  EXPECT_THAT(names.stand_ins(token_at(code, "grid[x]")), UnorderedElementsAre("copy"));
}

}  // namespace
}  // namespace lockstep::test
