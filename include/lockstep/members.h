// lockstep looks into a State to name the member that differs. A plain struct needs nothing for
// that. A class that has a constructor, a base or private members lists them, in a public line:
//
//   LOCKSTEP_MEMBERS(discs, hash, cache);
#pragma once

#include <bitset>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <lockstep/detail/reflect.h>
#include <lockstep/grid.h>
#include <lockstep/random.h>

#define LOCKSTEP_MEMBERS(...)                                             \
  [[nodiscard]] ::lockstep::detail::Member lockstep_members() const {     \
    return ::lockstep::detail::listed_members(#__VA_ARGS__, __VA_ARGS__); \
  }                                                                       \
  static_assert(true)

namespace lockstep::detail {

__extension__ using Bits128 = unsigned __int128;

/// A value of any type, as a tree.
struct Member {
  enum class Kind : std::uint8_t { text, number, bits, record, list, keyed, grid, opaque };

  Kind kind = Kind::text;
  std::string text{};  ///< For one with no parts.
  Bits128 value = 0;   ///< Of a number, or of bits, which any unsigned number may be.
  std::vector<Member> parts{};
  std::string name{};  ///< As it follows its owner's: ".hash", "[3]".
  int columns = 0;     ///< Of a grid.
  /// Where a type has an ==, that has the last word: it may leave members out.
  const void* address = nullptr;
  bool (*equal)(const void*, const void*) = nullptr;
};

// These make the tree, and are the same for all types.
Member number_member(Wide number);
Member bits_member(Bits128 bits);
Member letter_member(char letter);
Member real_member(double number);
Member string_member(std::string_view text);
Member cell_member(Cell cell);
/// `spellings` end in the names of the parts.
Member record_member(std::vector<Member> parts, const std::vector<std::string_view>& spellings);
Member record_member(std::vector<Member> parts, std::string_view names_with_commas);
Member list_member(std::vector<Member> parts);
/// With `has_values`, each part is a pair.
Member keyed_member(std::vector<Member> parts, bool has_values);
Member grid_member(std::vector<Member> parts, int columns);
/// For a tree that outlives its value.
void forget_addresses(Member& member);

/// On one line, as an initializer would have it: "{from: (1, 2), steps: 3}".
std::string to_string(const Member& member);

template <class T>
Member member_of(const T& value);

template <class... Parts>
std::vector<Member> members_of(const Parts&... parts) {
  return {member_of(parts)...};
}

template <class T>
Member member_of_either(T&& value) {
  Member member = member_of(value);
  if constexpr (!std::is_lvalue_reference_v<T>) forget_addresses(member);
  return member;
}

/// Any of them may be a temporary, such as what a getter returns.
template <class... Parts>
Member listed_members(std::string_view names, Parts&&... parts) {
  return record_member({member_of_either(std::forward<Parts>(parts))...}, names);
}

template <class Range>
std::vector<Member> items_of(const Range& range) {
  std::vector<Member> items;
  for (auto&& item : range) items.push_back(member_of_either(std::forward<decltype(item)>(item)));
  return items;
}

template <class T, template <class...> class Template>
inline constexpr bool kIsA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIsA<Template<Arguments...>, Template> = true;

template <class T>
concept ListsMembers = requires(const T& value) { value.lockstep_members(); };

template <class T>
Member member_of_class(const T& value) {
  Member member{Member::Kind::opaque, "..."};
  if constexpr (ListsMembers<T>) {
    member = value.lockstep_members();
  } else if constexpr (PlainStruct<T>) {
    member = [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
      return record_member(
          with_members(value, [](const auto&... parts) { return members_of(parts...); }),
          std::vector<std::string_view>{signature_of_member<T, kIndex>()...});
    }(std::make_index_sequence<count_members<T>()>());
  }
  if constexpr (std::equality_comparable<T>) {
    member.address = __builtin_addressof(value);
    member.equal = [](const void* one, const void* other) -> bool {
      return *static_cast<const T*>(one) == *static_cast<const T*>(other);
    };
  }
  return member;
}

template <class T>
Member member_of_scalar(T value) {
  if constexpr (std::is_enum_v<T>) {
    return number_member(static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (std::same_as<T, bool>) {
    return {Member::Kind::number, value ? "true" : "false", value};
  } else if constexpr (std::same_as<T, char>) {
    return letter_member(value);
  } else if constexpr (std::floating_point<T>) {
    return real_member(static_cast<double>(value));
  } else if constexpr (std::is_pointer_v<T>) {
    return bits_member(reinterpret_cast<std::uintptr_t>(value));
  } else if constexpr (std::unsigned_integral<T> || std::same_as<T, Bits128>) {
    return bits_member(value);
  } else {
    return number_member(value);
  }
}

template <std::size_t kBits>
Member member_of_bitset(const std::bitset<kBits>& bits) {
  std::vector<Member> items;
  for (std::size_t bit = 0; bit < kBits; ++bit) items.push_back(member_of_scalar(bits[bit]));
  return list_member(std::move(items));
}

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_pointer_v<T> ||
                 std::same_as<T, Wide> || std::same_as<T, Bits128>;

/// The tree points into `value`.
template <class T>
Member member_of(const T& value) {
  if constexpr (Scalar<T>) {
    return member_of_scalar(value);
  } else if constexpr (std::same_as<T, Cell>) {
    return cell_member(value);
  } else if constexpr (kIsA<T, Grid>) {
    return grid_member(items_of(value.values()), value.columns());
  } else if constexpr (requires { member_of_bitset(value); }) {
    return member_of_bitset(value);
  } else if constexpr (std::is_class_v<T> && std::convertible_to<T, std::string>) {
    return string_member(std::string(value));
  } else if constexpr (kIsA<T, std::optional>) {
    return value ? member_of(*value) : Member{Member::Kind::text, "nullopt"};
  } else if constexpr (kIsA<T, std::variant>) {
    return listed_members("index, value", value.index(),
                          std::visit([](const auto& held) { return member_of(held); }, value));
  } else if constexpr (kIsA<T, std::pair> || kIsA<T, std::tuple>) {
    return list_member(std::apply([](const auto&... all) { return members_of(all...); }, value));
  } else if constexpr (std::same_as<T, Member>) {
    return value;
  } else if constexpr (ListsMembers<T> || PlainStruct<T> || !std::ranges::input_range<const T>) {
    return member_of_class(value);
  } else if constexpr (requires { typename T::key_type; }) {
    return keyed_member(items_of(value), requires { typename T::mapped_type; });
  } else {
    return list_member(items_of(value));
  }
}

}  // namespace lockstep::detail
