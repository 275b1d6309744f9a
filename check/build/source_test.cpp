#include "check/build/source.h"

#include "testing/support.h"

namespace lockstep::test {
namespace {

using check::Syntax;

check::Source loaded(std::string_view text, Syntax syntax) {
  const ScratchFolder folder;
  write_file(folder.path() / "a", text);
  return check::load_source(folder.path() / "a", syntax);
}

TEST(Source, ARedirectIsPointedAtStandardInput) {
  for (const char* line : {R"(sys.stdin = open("NAME", "r"))", R"(with open('NAME') as f:)",
                           R"(freopen("NAME", "rt", stdin);)", R"(std::ifstream in("NAME");)",
                           R"(System.setIn(new FileInputStream("NAME"));)",
                           R"(String path = "NAME";)", R"(fs.readFileSync(__dirname + "NAME"))"}) {
    const check::Source source =
        loaded("\r\n" + replaced(line, "NAME", "data/input.txt"), Syntax::c_like);
    EXPECT_EQ(source.text, "\n" + replaced(line, "NAME", "/dev/stdin"));
    EXPECT_THAT(source.notes,
                ElementsAre(HasSubstr("line 2 of a reads the file \"data/input.txt\"")));
  }
  EXPECT_EQ(loaded("sys.stdin = open('예제')", Syntax::python).text,
            "sys.stdin = open('/dev/stdin')");
}

TEST(Source, WhatIsNoRedirectIsLeftAlone) {
  for (const auto& [text, syntax] : {
           std::pair("# sys.stdin = open('input.txt')", Syntax::python),
           {"'''\nopen('input.txt')\n'''", Syntax::python},
           {"open('log.txt', 'w').write('x')\nopen('log.txt').read()", Syntax::python},
           {"open(0).read().split(' ')", Syntax::python},
           {"/* freopen(\"input.txt\", \"r\", stdin); */ // freopen(\"input.txt\"", Syntax::c_like},
           {"char quote = '\"'; scanf(\"%d\", &n);", Syntax::c_like},
           {"readFileSync('./dev/stdin', 'utf8')", Syntax::c_like},
       }) {
    const check::Source source = loaded(text, syntax);
    EXPECT_EQ(source.text, text);
    EXPECT_THAT(source.notes, IsEmpty());
  }
}

TEST(Source, AChoiceByPlatformGetsNoNote) {
  EXPECT_THAT(loaded("const path = linux ? '/dev/stdin' : 'input.txt';", Syntax::c_like).notes,
              IsEmpty());
}

}  // namespace
}  // namespace lockstep::test
