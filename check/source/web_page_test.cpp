#include "testing/sources.h"

namespace lockstep::test {
namespace {

TEST(WebPage, CodeIsTakenAsEachKindOfBlogShowsIt) {
  const std::string code =
      replaced_all(replaced_all(replaced_all(kSaved, "&", "&amp;"), "<", "&lt;"), "\"", "&#x22;");
  const std::string coloured = replaced_all(code, "def", "<span class=\"hljs-keyword\">def</span>");
  const std::string unbreakable =
      replaced_all(replaced_all(code, " ", "&nbsp;"), "\n\n", "\n&nbsp;\n");
  for (const std::string& body : {
           "<pre class=\"ruby\" data-ke-type=\"codeblock\"><code class=\"hljs\">" + coloured +
               "</code><button>Copy</button></pre>",
           "<pre>" + replaced_all(code, "\n", "<br/>") + "</pre>",
           "<div class=\"__se_code_view language-javascript\">" + coloured + "</div>",
           "<pre><code><table><tr><td class=\"gl\"><pre>" + each_line("{0}\n") +
               "</pre></td>\n<td><pre>" + code + "</pre></td></tr></table></code></pre>",
           "<table class=\"colorscripter-code-table\"><tr><td>" + each_line("<div>{0}</div>\n") +
               "</td>\n<td><div>\n" + each_line("  <div>{1}</div>\n", unbreakable) +
               "</div></td><td><a href=\"//colorscripter.com/info\">cs</a></td></tr></table>",
           "<pre><code><table>" + each_line("<tr><td>{}</td><td>{}</td></tr>\n", code) +
               "</table></code></pre>",
           "<pre>" + each_line("<span class=\"lineno\">{:>2} </span>{}\n", code) + "</pre>",
           "<pre>" + each_line("<span>{}</span>{}\n", code) + "</pre>",
           each_line("<pre>{1}</pre>\n", replaced_all(code, "\n\n", "\n \n")),
           each_line("<p>{1}</p>\n", unbreakable),
           "<p>\n" + each_line("  {1}<br>\n", unbreakable) + "</p>",
       }) {
    const check::Source source = loaded(
        "a.html",
        "<title>뱀</title><h1>뱀 풀이</h1><pre>5\n1</pre><p>정답 코드</p>" + body +
            "<p>읽어 주셔서 감사합니다</p><script>\nconsole.log(readFileSync(0));\n</script>");
    EXPECT_EQ(source.language->name, "Python") << body;
    EXPECT_EQ(filled_lines(source.text), filled_lines(kSaved)) << body;
    EXPECT_EQ(source.line(12), lines_of(kSaved).back()) << body;
    EXPECT_THAT(source.notes,
                testing::Contains(HasSubstr("12 lines of Python, starting with `import sys`")));
  }
}

TEST(WebPage, ItsClaimDecidesOnlyBetweenLanguagesThatLookAlike) {
  const std::string code = "#include <stdio.h>\nint main() { puts(gets(s)); }\n";
  const check::Source source =
      loaded("a.htm", "<div class=\"language-c\"><pre>" + code + "</pre></div>");
  EXPECT_EQ(source.language->name, "C");
  EXPECT_EQ(source.text, code);
  EXPECT_EQ(loaded("a.md", "<pre class=\"java\">" + code + "</pre>").language->name, "C++");
}

TEST(WebPage, APostInAFrameIsReadFromTheFolderBesideIt) {
  const ScratchFolder folder;
  make_folders(folder.path() / "a b_files");
  write_file(folder.path() / "a b_files/post.html",
             "<iframe src=\"post.html\"></iframe><pre>print(input())</pre>");
  write_file(folder.path() / "a b.html", "<iframe src=\"./a%20b_files/post.html\"></iframe>");
  const check::Source source = check::load_source(folder.path() / "a b.html");
  EXPECT_EQ(source.text, "print(input())\n");
  EXPECT_EQ(source.name(), "a b.html");
}

TEST(WebPage, PicturesAndFormulasAreLeftOutEvenWhereTheyAreMisplaced) {
  for (const std::string odd : {"<table><svg><select><title></title><select><td></table>",
                                "<table><math><td><mi><select></table></select>",
                                "<table><SVG><desc><![CDATA[x]]> a</table>"}) {
    EXPECT_EQ(
        loaded("a.html", "<pre><svg/>print(<svg><text>1</text></svg>input())</pre>" + odd).text,
        "print(input())\n")
        << odd;
  }
}

TEST(WebPage, OnePastALimitIsRefused) {
  const std::string program = "<pre>print(input())</pre>";
  EXPECT_EQ(loaded("a.html", repeated("<p><br><div></div>", 1001) + "<script>" +
                                 repeated("<b>", 1001) + "</script>" + program)
                .line(1),
            "print(input())");
  EXPECT_THAT(refusal("a.html", repeated("<div>", 100'000)), HasSubstr("nested over 1000 deep"));
  EXPECT_THAT(refusal("a.html", repeated("<ul><li>", 600)), HasSubstr("nested over 1000 deep"));
  EXPECT_THAT(refusal("a.html", repeated("<p>", 400'001)), HasSubstr("over 400000 tags"));
  EXPECT_THAT(refusal("a.html", repeated(program + "<p>x", 1001)), HasSubstr("over 1000 blocks"));
  EXPECT_THAT(refusal("a.txt", repeated("print(input())\n풀이\n", 1001)),
              HasSubstr("over 1000 blocks"));
}

}  // namespace
}  // namespace lockstep::test
