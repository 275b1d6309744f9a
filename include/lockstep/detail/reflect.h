// The members of a plain struct, with their names. Boost.PFR would find no name before
// version 1.84, and no member that is a C array.
#pragma once

#include <boost/preprocessor/repetition.hpp>
#include <cstddef>
#include <cstdlib>
#include <tuple>
#include <type_traits>
#include <utility>

namespace lockstep::detail {

/// Converts to each type that passes the test, to find out what may initialize a member.
template <template <class> class Test>
struct AnyOf {
  template <class T>
    requires Test<T>::value
  operator T() const {
    std::abort();  // It is never called, but Clang wants it defined for a local type.
  }
};

template <class T>
struct Bases {
  template <class U>
  using Test = std::bool_constant<std::is_base_of_v<U, T> && !std::is_same_v<U, T>>;
};

inline constexpr std::size_t kMostMembers = 32;

/// For a struct of this many members, up to one more than the most.
template <std::size_t kCount>
struct Binding;

// An empty pair of braces initializes exactly one member, even an array.
#define LOCKSTEP_BRACES(z, n, unused) {},
#define LOCKSTEP_BINDING(z, n, unused)                                         \
  template <>                                                                  \
  struct Binding<n> {                                                          \
    template <class T, class... Next>                                          \
    static constexpr bool kFits =                                              \
        requires { T{BOOST_PP_REPEAT_##z(n, LOCKSTEP_BRACES, ~) Next{}...}; }; \
    static constexpr auto apply(const auto& value, const auto& visit) {        \
      const auto& [BOOST_PP_ENUM_PARAMS_Z(z, n, member)] = value;              \
      return visit(BOOST_PP_ENUM_PARAMS_Z(z, n, member));                      \
    }                                                                          \
  };
BOOST_PP_REPEAT_FROM_TO(1, 34, LOCKSTEP_BINDING, ~)
#undef LOCKSTEP_BINDING
#undef LOCKSTEP_BRACES

/// 0 where a structured binding might not compile, which no requirement can ask directly.
template <class T, std::size_t kCount = 1>
consteval std::size_t count_members() {
  if constexpr (!Binding<kCount>::template kFits<T> ||
                Binding<kCount>::template kFits<T, AnyOf<std::is_union>>) {
    return 0;
  } else if constexpr (Binding<kCount + 1>::template kFits<T>) {
    if constexpr (kCount < kMostMembers) return count_members<T, kCount + 1>();
    return 0;
  } else {
    return Binding<kCount>::template kFits<T, AnyOf<std::is_object>> ? 0 : kCount;
  }
}

template <class T>
concept PlainStruct =
    std::is_class_v<T> && std::is_aggregate_v<T> && !requires { std::tuple_size<T>::value; } &&
    !requires { T{AnyOf<Bases<T>::template Test>{}}; } &&
    !requires { T{AnyOf<std::is_union>{}}; } && count_members<T>() > 0;

/// Returns `visit(members...)`.
template <PlainStruct T>
constexpr auto with_members(const T& value, const auto& visit) {
  return Binding<count_members<T>()>::apply(value, visit);
}

/// Gives the members of a T addresses, with no need to make one.
template <class T>
union Unmade {
  constexpr Unmade() : nothing() {}
  constexpr ~Unmade() {}

  char nothing;
  T value;
};
template <class T>
inline constexpr Unmade<T> kUnmade;

template <class T, std::size_t kIndex>
constexpr auto address_of_member() {
  return with_members(kUnmade<T>.value, [](const auto&... members) {
    return std::get<kIndex>(std::tuple(__builtin_addressof(members)...));
  });
}

template <auto kAddress>
struct Spelled {
  static const char* signature() { return __PRETTY_FUNCTION__; }
};

/// A text whose last word is the member's name. It is empty in a struct with bit-fields.
template <class T, std::size_t kIndex>
const char* signature_of_member() {
  if constexpr (requires { Spelled<address_of_member<T, kIndex>()>::signature(); }) {
    return Spelled<address_of_member<T, kIndex>()>::signature();
  } else {
    return "";
  }
}

}  // namespace lockstep::detail
