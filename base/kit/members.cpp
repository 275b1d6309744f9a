#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include <lockstep/detail/rules.h>
#include <lockstep/members.h>

#include "base/text.h"

namespace lockstep::detail {
namespace {

/// From here on an unsigned number is more likely a mask or a hash than a count.
constexpr Bits128 kLeastInHex = 1 << 16;
/// A scene that stands in for the game's own shows no more values than this beside its grid.
constexpr std::size_t kMostTotals = 64;

std::string_view last_word_of(std::string_view text) {
  const auto is_in_word = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c > 127;
  };
  const auto last = std::find_if(text.rbegin(), text.rend(), is_in_word);
  return {std::find_if_not(last, text.rend(), is_in_word).base(), last.base()};
}

bool has_number(const Member& member) {
  return member.kind == Member::Kind::number || member.kind == Member::Kind::bits;
}

void add_to_scene(const Member& member, const std::string& path, Scene& scene) {
  if (member.kind == Member::Kind::grid && scene.terrain.rows == 0 && !member.parts.empty() &&
      has_number(member.parts.front())) {
    scene.terrain = {static_cast<int>(member.parts.size()) / member.columns, member.columns};
    for (int index = 0; const Member& part : member.parts) {
      const Cell cell{index / member.columns + 1, index % member.columns + 1};
      if (part.value != 0) scene.terrain.numbers.push_back({cell, static_cast<int>(part.value)});
      ++index;
    }
  } else if (!member.text.empty() && scene.totals.size() < kMostTotals) {
    scene.totals.push_back(
        {.name = path, .value = static_cast<std::int64_t>(member.value), .text = member.text});
  } else {
    for (const Member& part : member.parts) add_to_scene(part, path + part.name, scene);
  }
}

}  // namespace

Member number_member(Wide number) {
  return {Member::Kind::number, fmt::format("{}", number), static_cast<Bits128>(number)};
}

Member bits_member(Bits128 bits) {
  return {Member::Kind::bits,
          bits < kLeastInHex ? fmt::format("{}", bits) : fmt::format("{:#x}", bits), bits};
}

Member letter_member(char letter) {
  Member member = number_member(letter);
  if (letter >= ' ' && letter <= '~') member.text = fmt::format("'{}'", letter);
  return member;
}

Member real_member(double number) { return {Member::Kind::text, fmt::format("{}", number)}; }

Member string_member(std::string_view text) {
  return {Member::Kind::text, '"' + printable_line(text) + '"'};
}

Member cell_member(Cell cell) { return {Member::Kind::text, lockstep::to_string(cell)}; }

Member record_member(std::vector<Member> parts, const std::vector<std::string_view>& spellings) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const std::string_view name = i < spellings.size() ? last_word_of(spellings[i]) : "";
    parts[i].name = name.empty() ? fmt::format(".#{}", i + 1) : fmt::format(".{}", name);
  }
  return {.kind = Member::Kind::record, .parts = std::move(parts)};
}

Member record_member(std::vector<Member> parts, std::string_view names_with_commas) {
  const std::string names = replaced_all(names_with_commas, ",", "\n");
  return record_member(std::move(parts), lines_of(names));
}

Member list_member(std::vector<Member> parts) {
  for (std::size_t i = 0; i < parts.size(); ++i) parts[i].name = fmt::format("[{}]", i);
  return {.kind = Member::Kind::list, .parts = std::move(parts)};
}

Member keyed_member(std::vector<Member> parts, bool has_values) {
  for (Member& part : parts) {
    const std::string key = to_string(has_values ? part.parts.front() : part);
    if (has_values) part = Member(part.parts.back());
    part.name = '[' + key + ']';
  }
  return {.kind = Member::Kind::keyed, .parts = std::move(parts)};
}

Member grid_member(std::vector<Member> parts, int columns) {
  for (int index = 0; Member & part : parts) {
    part.name = fmt::format("[{{{}, {}}}]", index / columns + 1, index % columns + 1);
    ++index;
  }
  return {.kind = Member::Kind::grid, .parts = std::move(parts), .columns = columns};
}

void forget_addresses(Member& member) {
  member.address = nullptr;
  member.equal = nullptr;
  for (Member& part : member.parts) forget_addresses(part);
}

std::string to_string(const Member& member) {
  if (!member.text.empty()) return member.text;
  std::vector<std::string> parts;
  for (const Member& part : member.parts) {
    const bool is_named = member.kind == Member::Kind::record;
    parts.push_back((is_named ? part.name.substr(1) + ": " : "") + to_string(part));
  }
  return '{' + joined(parts, ", ") + '}';
}

Scene scene_of_members(const Member& state) {
  Scene scene;
  add_to_scene(state, "state", scene);
  return scene;
}

}  // namespace lockstep::detail
