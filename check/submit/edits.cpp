#include "check/submit/edits.h"

#include <algorithm>

#include "base/text.h"
#include "check/source/streams.h"

namespace lockstep::check {
namespace {

std::vector<Line> printing_lines(const Program& program) {
  std::vector<Line> lines = program.source ? lines_in(*program.source) : std::vector<Line>();
  std::erase_if(lines, [](const Line& line) { return !prints(line.code); });
  return lines;
}

/// The number of the first line that fits, or else of the last line, or 0 if there is none.
std::size_t number_of(const std::vector<Line>& lines, const auto& fits) {
  const auto found = std::ranges::find_if(lines, fits);
  return found != lines.end() ? found->number : lines.empty() ? 0 : lines.back().number;
}

std::size_t line_of_case_number(const Program& program) {
  if (!program.source) return 0;
  for (const Line& line : lines_in(*program.source)) {
    if (std::ranges::any_of(line.literals,
                            [](const std::string& text) { return text.starts_with('#'); }))
      return line.number;
  }
  return number_of(printing_lines(program),
                   [](const Line& line) { return contains(line.text, "#"); });
}

/// The count is the first thing that the program reads, so it is read where the program starts.
std::size_t line_of_count(const Program& program) {
  if (!program.source) return 0;
  std::vector<Line> lines = lines_in(*program.source);
  const auto main = std::ranges::find_if(lines, [](const Line& line) {
    return contains_any(line.code, {" main(", " main (", "__name__"});
  });
  const std::size_t start = main != lines.end() ? main->number : 0;
  std::erase_if(lines, [](const Line& line) { return !takes_a_value(line.code); });
  return number_of(lines, [&](const Line& line) {
    return start > 0 ? line.number >= start : line.code.find_first_not_of(" \t") == 0;
  });
}

NeededEdit answer_file_edit(const std::string& file, const std::vector<Redirect>& redirects) {
  const auto redirect = std::ranges::find(redirects, file, &Redirect::stand_in);
  const bool is_named = redirect != redirects.end();
  return {is_named ? redirect->line : 0,
          say("it writes to the file \"{file}\", and a judge reads standard output",
              is_named ? redirect->file : file)};
}

bool prints_only_a_line_feed(const Line& line) {
  std::string bare = replaced_all(line.text, "std::", "");
  std::erase(bare, ' ');
  std::ranges::replace(bare, '\'', '"');
  return contains_any(bare, {"print()", "println()", "Println()", "println!()", "log()", R"((""))",
                             R"(("\n"))", "cout<<endl", R"(cout<<"\n")"});
}

}  // namespace

std::vector<NeededEdit> habit_edits(const Habits& habits, const Program& program) {
  const std::vector<Redirect> redirects = program.redirects();
  std::vector<NeededEdit> edits;
  for (const Redirect& redirect : redirects) {
    if (std::ranges::count(habits.links.inputs, redirect.stand_in) == 0) continue;
    edits.push_back(
        {redirect.line, say("it reads the file \"{file}\", and a judge gives the board on standard "
                            "input",
                            redirect.file)});
  }
  if (!habits.links.output.empty())
    edits.push_back(answer_file_edit(habits.links.output, redirects));
  if (habits.reads_count) {
    edits.push_back({line_of_count(program),
                     say("it reads a count of cases first, and this puzzle's input has none")});
  }
  if (habits.numbers_answers) {
    edits.push_back({line_of_case_number(program),
                     say("it prints a number such as #1 before its answer, and this puzzle's "
                         "output has none")});
  }
  return edits;
}

NeededEdit padding_edit(std::string_view output, const Program& program) {
  const bool has_blank_line = contains(output.substr(0, output.find_first_not_of(" \t\r\n")), "\n");
  const auto starts_so = [&](const std::string& text) {
    return text.starts_with(has_blank_line ? "\\n" : " ");
  };
  const std::size_t line = number_of(printing_lines(program), [&](const Line& each) {
    return (has_blank_line && prints_only_a_line_feed(each)) ||
           (!each.literals.empty() && starts_so(each.literals.front()));
  });
  return {line, has_blank_line ? say("it prints a blank line before its answer")
                               : say("it prints a space before its answer")};
}

}  // namespace lockstep::check
