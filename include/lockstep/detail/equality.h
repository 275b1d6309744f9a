// A container has an == whatever it holds, and fails with pages of errors only once that is used.
// So the items are looked at before anything asks for the == of what holds them.
#pragma once

#include <concepts>
#include <ranges>
#include <type_traits>

#include <lockstep/members.h>

namespace lockstep::detail {

template <class... Types>
struct TypeList {};

template <class T>
constexpr auto items_in() {
  if constexpr (kIsA<T, std::pair> || kIsA<T, std::tuple> || kIsA<T, std::variant> ||
                kIsA<T, std::optional> || kIsA<T, Grid>) {
    return []<template <class...> class Holder, class... Items>(Holder<Items...>*) {
      return TypeList<std::remove_cv_t<Items>...>();
    }(static_cast<T*>(nullptr));
  } else if constexpr (std::ranges::range<T> && !ListsMembers<T>) {
    return TypeList<std::ranges::range_value_t<T>>();
  } else {
    return TypeList<>();
  }
}

struct TypesOfMembers {
  template <class... Members>
  constexpr TypeList<Members...> operator()(const Members&... /*members*/) const {
    return {};
  }
};

template <class T>
constexpr auto members_in() {
  if constexpr (PlainStruct<T> && !ListsMembers<T>) {
    return decltype(with_members(std::declval<const T&>(), TypesOfMembers()))();
  } else {
    return TypeList<>();
  }
}

/// The first type with no == that is T, or is in a container of T's, or is what keeps T from having
/// one. It is void if there is none. The depth bounds the search in a type that holds itself.
template <class T, int kDepth = 6>
constexpr auto find_incomparable();

template <int kDepth, bool kOnlyItems, class... Types>
constexpr auto first_incomparable(TypeList<Types...> /*types*/) {
  if constexpr (kDepth == 0 || sizeof...(Types) == 0) {
    return std::type_identity<void>();
  } else {
    return []<class First, class... Rest>(TypeList<First, Rest...>) {
      using Found = decltype(find_incomparable<First, kDepth - 1>());
      // A member that has no == may be one that its owner's == leaves out.
      constexpr bool kMayLackIt =
          kOnlyItems && std::is_same_v<typename Found::type, std::remove_all_extents_t<First>>;
      if constexpr (std::is_void_v<typename Found::type> || kMayLackIt) {
        return first_incomparable<kDepth, kOnlyItems>(TypeList<Rest...>());
      } else {
        return Found();
      }
    }(TypeList<Types...>());
  }
}

template <class T, int kDepth>
constexpr auto find_incomparable() {
  using Item = decltype(first_incomparable<kDepth, false>(items_in<T>()));
  using Inner = decltype(first_incomparable<kDepth, true>(members_in<T>()));
  using Direct = decltype(first_incomparable<kDepth, false>(members_in<T>()));
  if constexpr (!std::is_void_v<typename Item::type>) {
    return Item();
  } else if constexpr (!std::is_void_v<typename Inner::type>) {
    return Inner();
  } else if constexpr (!std::is_class_v<T> || std::equality_comparable<T>) {
    return std::type_identity<void>();
  } else {
    return std::conditional_t<std::is_void_v<typename Direct::type>, std::type_identity<T>,
                              Direct>();
  }
}

template <class T>
using Incomparable = typename decltype(find_incomparable<T>())::type;

}  // namespace lockstep::detail
