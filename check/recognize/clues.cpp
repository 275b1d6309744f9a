#include "check/recognize/clues.h"

#include <algorithm>
#include <functional>
#include <set>
#include <vector>

#include "base/names.h"
#include "base/text.h"
#include "fuzz/format/shipped.h"

namespace lockstep::check {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// A text as `folded_name` gives it, which still knows where its words end.
class FoldedText {
 public:
  explicit FoldedText(std::string_view text) : text_(text) {
    for (std::size_t start = 0, end = 1; start < text.size(); ++end) {
      if (end < text.size() && !ends_word(text[end - 1], text[end])) continue;
      folded_ += folded_name(text.substr(start, end - start));
      ends_.insert(folded_.size());
      start = end;
    }
  }

  /// A name must not be the start of a longer word, but for Korean, whose words take endings. A
  /// short one may mean anything, unless it is all of the text.
  [[nodiscard]] bool mentions(const std::string& name) const {
    constexpr std::size_t kLongWordBytes = 7;
    if (std::ranges::all_of(name, is_digit)) {
      std::string numbers(text_);
      std::ranges::replace_if(numbers, std::not_fn(is_digit), ' ');
      return has_token(numbers, name);
    }
    if (name.size() < kLongWordBytes) return folded_ == name;
    if (!is_ascii(name.back())) return contains(folded_, name);
    return std::ranges::any_of(ends_, [&](std::size_t end) {
      return std::string_view(folded_).substr(0, end).ends_with(name);
    });
  }

 private:
  static bool is_digit(char c) { return c >= '0' && c <= '9'; }
  static bool is_ascii(char c) { return (c & 0x80) == 0; }
  static bool ends_word(char last, char next) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    return is_ascii(last) && !is_small(next);
  }

  std::string_view text_;
  std::string folded_;
  std::set<std::size_t> ends_;
};

struct NamedGame {
  const AnyGame* game = nullptr;
  std::string name{};
};

/// The longest, so that New Game 2 is not taken for New Game.
NamedGame longest_mention(std::span<const AnyGame> games, const FoldedText& text) {
  NamedGame longest;
  for (const AnyGame& game : games) {
    for (const std::string& name : detail::names_of(game)) {
      const std::string wanted = folded_name(name);
      if (wanted.size() > longest.name.size() && text.mentions(wanted)) longest = {&game, wanted};
    }
  }
  return longest;
}

/// A game's name may be only a part of another puzzle's, as 술래잡기 is of 술래잡기 체스.
const AnyGame* game_mentioned(std::span<const AnyGame> games, std::string_view text) {
  const FoldedText folded(text);
  const NamedGame found = longest_mention(games, folded);
  if (found.game == nullptr) return nullptr;
  const std::string other = longest_mention(formats::shipped_formats(), folded).name;
  return other != found.name && contains(other, found.name) ? nullptr : found.game;
}

/// Names such as Main.java, sol2.py and a.cpp say nothing of the puzzle.
bool says_nothing(std::string_view stem) {
  const std::string word = lower_case(stem.substr(0, stem.find_last_not_of("0123456789_- ") + 1));
  return stem.size() < 4 ||
         std::ranges::count(
             tokens_of("main solution sol solve answer code source index readme 풀이"), word) > 0;
}

/// The digits that the text starts with, if they look like a problem's number and not like a date.
std::string problem_number_at(std::string_view text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(kDigits));
  const bool is_year = digits.size() == 4 && digits >= "2000" && digits < "2040";
  const bool fits = (digits.size() == 4 || digits.size() == 5) && !digits.starts_with('0');
  return std::string(fits && !is_year ? digits : "");
}

std::string problem_number_in_name(std::string_view name) {
  for (std::size_t at = 0; (at = name.find_first_of(kDigits, at)) != std::string_view::npos;
       at = name.find_first_not_of(kDigits, at)) {
    if (std::string number = problem_number_at(name.substr(at)); !number.empty()) return number;
  }
  return "";
}

/// Any number may stand in a text, so only one after the name of a judge counts.
std::string problem_number_in_text(std::string_view text) {
  const std::string lower = lower_case(text);
  for (const std::string_view judge :
       {"acmicpc.net/problem", "boj.kr", "baekjoon", "boj", "백준", "swea"}) {
    const std::size_t at = lower.find(judge);
    if (at == std::string::npos) continue;
    const std::size_t start =
        std::min(lower.find_first_not_of("/ _-#:.[]", at + judge.size()), lower.size());
    if (std::string number = problem_number_at(std::string_view(lower).substr(start));
        !number.empty())
      return number;
  }
  return "";
}

std::string problem_number_of(const Source& source, const std::string& stem,
                              const std::string& folder) {
  std::string number = problem_number_in_name(stem);
  if (number.empty() && says_nothing(stem)) number = problem_number_at(folder);
  if (number.empty() && says_nothing(stem)) number = problem_number_in_text(folder);
  return number.empty() ? problem_number_in_text(source.original) : number;
}

}  // namespace

Clues clues_in(const Source& source, std::span<const AnyGame> games) {
  const fs::path path = fs::absolute(source.path).lexically_normal();
  const std::string stem = path.stem();
  const std::string folder = path.parent_path().filename();
  Clues clues{.named = game_mentioned(games, stem)};
  const AnyGame* const of_folder = game_mentioned(games, folder);
  if (clues.named == nullptr && says_nothing(stem)) clues.named = of_folder;
  if (clues.named != nullptr) {
    // Four digits beside a title may be a date, but five are the number of a puzzle of a like name.
    const std::string number = problem_number_in_name(stem);
    if (number.size() < 5 || game_mentioned(games, number) != nullptr) return clues;
  }
  const std::string number = problem_number_of(source, stem, folder);
  return {.mentioned = of_folder != nullptr ? of_folder : game_mentioned(games, source.original),
          .is_mentioned_by_folder = of_folder != nullptr,
          .other_problem = game_mentioned(games, number) == nullptr ? number : ""};
}

const AnyGame* game_named_by(const fs::path& path, std::span<const AnyGame> games) {
  const Source source = is_folder(path) ? Source{path / "main", nullptr, ""} : load_source(path);
  const AnyGame* const named = clues_in(source, games).named;
  return named != nullptr ? named : detail::game_named(games, clues_in(source, {}).other_problem);
}

}  // namespace lockstep::check
