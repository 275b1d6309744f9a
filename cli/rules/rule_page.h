// A game's rules in words, read from the page of Markdown that is built into the program.
// docs/library.md has the shape of such a page.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <lockstep/detail/any_game.h>

namespace lockstep::cli {

/// A block of a page, or a row of its table. No markup is left in it, and code stands in quotes.
struct Passage {
  enum class Kind : std::uint8_t { heading, paragraph, verbatim, item, rule };

  Kind kind = Kind::paragraph;
  std::string text;    ///< One line, unless it is verbatim.
  std::string name{};  ///< A rule's name, or an item's bullet or number.
};

struct RulePage {
  std::vector<Passage> passages;

  [[nodiscard]] std::vector<std::string> rule_names() const;
  /// Those of the names that the page has a rule for, in the order given.
  [[nodiscard]] std::vector<Passage> rules_named(const std::vector<std::string>& names) const;
};

/// The rules that are marked for other games than `game` are left out.
RulePage parse_rule_page(std::string_view markdown, std::string_view game);

/// In the language if there is such a page, and else in English. It is empty if there is none.
RulePage rule_page_of(const AnyGame& game, std::string_view language);

}  // namespace lockstep::cli
