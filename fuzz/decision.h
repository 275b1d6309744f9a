#pragma once

#include <functional>
#include <type_traits>

namespace lockstep::fuzz {

/// A slot for one of a reference's rule functions, which a mutant may fill with another.
template <auto kRule>
using Decision = std::function<std::remove_pointer_t<decltype(kRule)>>;

}  // namespace lockstep::fuzz
