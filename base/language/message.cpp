#include <fmt/args.h>
#include <fmt/format.h>

#include <lockstep/message.h>

#include "base/error.h"
#include "base/language/language.h"
#include "base/language/particles.h"
#include "base/text.h"

namespace lockstep {
namespace {

/// `original` gives the order of the values.
std::string fill_translation(std::string_view original, std::string_view translation,
                             std::span<const detail::Value> values) {
  if (!contains(original, "{")) return std::string(translation);
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  const detail::Places places(original);
  for (std::size_t i = 0; i < std::min(places.count, values.size()); ++i) {
    const std::string name(places.names[i]);
    const auto add = [&]<class T>(const T& value) {
      if constexpr (std::same_as<T, Cell>) {
        arguments.push_back(fmt::arg(name.c_str(), to_string(value)));
      } else {
        arguments.push_back(fmt::arg(name.c_str(), value));
      }
    };
    std::visit(add, values[i]);
  }
  // Particles are sought in the pattern alone, so a value's text is never changed.
  std::string text;
  while (const std::optional<FoundParticle> found = find_particle(translation)) {
    text += fmt::vformat(translation.substr(0, found->at), arguments);
    text += found->particle.form_after(text);
    translation.remove_prefix(found->at + found->particle.both.size());
  }
  return text + fmt::vformat(translation, arguments);
}

}  // namespace

std::string detail::fill(std::string_view pattern, std::span<const Value> values) {
  const std::string translation = translated(pattern);
  try {
    return fill_translation(pattern, translation, values);
  } catch (const fmt::format_error&) {
    if (translation == pattern) throw;
    fail("the translation \"{translation}\" has other places than \"{message}\"", translation,
         pattern);
  }
}

std::string detail::fill_untranslated(std::string_view pattern, std::span<const Value> values) {
  return fill_translation(pattern, pattern, values);
}

std::string counted(std::uint64_t count, Pattern<1> one, Pattern<1> other) {
  const std::string digits = fmt::format("{}", fmt::group_digits(count));
  return fill_translation(one.text, translated(one.text, other.text, count),
                          std::array{detail::value_of(digits)});
}

std::string listed(std::span<const std::string> items) { return joined(items, ", "); }

std::string listed(std::span<const Cell> cells) {
  std::vector<std::string> items;
  for (const Cell cell : cells) items.push_back(to_string(cell));
  return listed(items);
}

}  // namespace lockstep
