#include "cli/rules/rule_page.h"

#include <cmark-gfm.h>

#include <algorithm>
#include <memory>
#include <span>

#include "base/text.h"

namespace lockstep::cli {
namespace {

constexpr const char* kBullet = "•";

/// A line of a paragraph or a heading.
struct PlainLine {
  std::string text;
  /// If the line is a row of a table, the code in its first cell.
  std::vector<std::string> names;
};

void add_inlines(cmark_node* parent, std::vector<PlainLine>& lines) {
  for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
       node = cmark_node_next(node)) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) {
      lines.emplace_back();
    } else if (type == CMARK_NODE_TEXT) {
      lines.back().text += cmark_node_get_literal(node);
    } else if (type == CMARK_NODE_CODE) {
      // In a table, a bar is escaped even within code.
      const std::string code = replaced_all(cmark_node_get_literal(node), "\\|", "|");
      if (std::ranges::count(lines.back().text, '|') == 1) lines.back().names.push_back(code);
      lines.back().text += '\'' + code + '\'';
    } else {
      add_inlines(node, lines);
    }
  }
}

std::string as_one_line(std::span<const PlainLine> lines) {
  std::string text;
  for (const PlainLine& line : lines) text += line.text + ' ';
  return single_spaced(text);
}

/// cmark-gfm has its tables in a second library, which each start of the program would have to
/// load. Without that, a table is a paragraph with a row in each line.
bool is_table(std::span<const PlainLine> lines) {
  return lines.size() > 2 && lines[1].text.starts_with('|') &&
         lines[1].text.find_first_not_of("|-: ") == std::string::npos;
}

/// What stands between the first bar and the last.
std::string_view between_bars(std::string_view row) {
  row.remove_prefix(row.find('|') + 1);
  return row.substr(0, row.rfind('|'));
}

void add_row(const PlainLine& row, std::string_view game, RulePage& page) {
  const std::string_view cells = between_bars(row.text);
  if (row.names.empty()) {
    const std::string text = replaced_all(single_spaced(cells), " | ", ": ");
    page.passages.push_back({Passage::Kind::item, text, kBullet});
    return;
  }
  const std::span games = std::span(row.names).subspan(1);
  if (games.empty() || std::ranges::count(games, game) > 0) {
    const std::string text = single_spaced(cells.substr(cells.find('|') + 1));
    page.passages.push_back({Passage::Kind::rule, text, row.names.front()});
  }
}

std::string marker_of(cmark_node* item) {
  cmark_node* const list = cmark_node_parent(item);
  if (cmark_node_get_list_type(list) != CMARK_ORDERED_LIST) return kBullet;
  int number = cmark_node_get_list_start(list);
  while ((item = cmark_node_previous(item)) != nullptr) ++number;
  return std::to_string(number) + '.';
}

void add_prose(cmark_node* block, std::string_view game, RulePage& page) {
  std::vector<PlainLine> lines(1);
  add_inlines(block, lines);
  cmark_node* const parent = cmark_node_parent(block);
  if (cmark_node_get_type(block) == CMARK_NODE_HEADING) {
    page.passages.push_back({Passage::Kind::heading, as_one_line(lines)});
  } else if (is_table(lines)) {
    for (const PlainLine& row : std::span(lines).subspan(2)) add_row(row, game, page);
  } else if (cmark_node_get_type(parent) == CMARK_NODE_ITEM &&
             cmark_node_previous(block) == nullptr) {
    page.passages.push_back({Passage::Kind::item, as_one_line(lines), marker_of(parent)});
  } else {
    page.passages.push_back({Passage::Kind::paragraph, as_one_line(lines)});
  }
}

void add_blocks(cmark_node* parent, std::string_view game, RulePage& page) {
  for (cmark_node* block = cmark_node_first_child(parent); block != nullptr;
       block = cmark_node_next(block)) {
    const cmark_node_type type = cmark_node_get_type(block);
    if (type == CMARK_NODE_CODE_BLOCK) {
      page.passages.push_back({Passage::Kind::verbatim, cmark_node_get_literal(block)});
    } else if (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HEADING) {
      add_prose(block, game, page);
    } else {
      add_blocks(block, game, page);
    }
  }
}

/// A variant with no page of its own, as new-game-2 is, shares that of the name before its hyphen.
std::string_view markdown_for(const AnyGame& game, std::string_view language) {
  for (const std::string& name : {game.name, game.name.substr(0, game.name.rfind('-'))}) {
    for (const std::string& path : {std::string(language) + '/' + name + ".md", name + ".md"}) {
      for (const EmbeddedFile& file : game.rule_pages) {
        if (file.path == path) return file.bytes;
      }
    }
  }
  return "";
}

}  // namespace

std::vector<std::string> RulePage::rule_names() const {
  std::vector<std::string> names;
  for (const Passage& passage : passages) {
    if (passage.kind == Passage::Kind::rule) names.push_back(passage.name);
  }
  return names;
}

std::vector<Passage> RulePage::rules_named(const std::vector<std::string>& names) const {
  std::vector<Passage> rules;
  for (const std::string& name : names) {
    for (const Passage& passage : passages) {
      if (passage.kind == Passage::Kind::rule && passage.name == name) rules.push_back(passage);
    }
  }
  return rules;
}

RulePage parse_rule_page(std::string_view markdown, std::string_view game) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  RulePage page;
  add_blocks(document.get(), game, page);
  return page;
}

RulePage rule_page_of(const AnyGame& game, std::string_view language) {
  return parse_rule_page(markdown_for(game, language), game.name);
}

}  // namespace lockstep::cli
