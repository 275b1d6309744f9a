#include <fmt/args.h>
#include <fmt/format.h>

#include <lockstep/message.h>

#include "base/text.h"

namespace lockstep {

std::string detail::fill(std::string_view pattern, std::span<const Value> values) {
  if (pattern.find('{') == std::string_view::npos) return std::string(pattern);
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  const Places places(pattern);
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
  return fmt::vformat(pattern, arguments);
}

std::string counted(std::uint64_t count, Pattern<1> one, Pattern<1> other) {
  return say(count == 1 ? one : other, fmt::format("{}", fmt::group_digits(count)));
}

std::string listed(std::span<const std::string> items) { return joined(items, ", "); }

std::string listed(std::span<const Cell> cells) {
  std::vector<std::string> items;
  for (const Cell cell : cells) items.push_back(to_string(cell));
  return listed(items);
}

}  // namespace lockstep
