#pragma once

#include <functional>
#include <map>
#include <type_traits>
#include <utility>
#include <vector>

namespace lockstep {

/// As std::ranges::stable_sort, which in GCC 12's library uses a function that Clang 19 reports as
/// deprecated.
template <class T, class Key, class Order = std::less<>>
void sort_stably(std::vector<T>& items, Key key, Order order = {}) {
  std::multimap<std::decay_t<std::invoke_result_t<Key, T&>>, T, Order> sorted(order);
  for (T& item : items) {
    auto its_key = std::invoke(key, item);
    sorted.emplace(std::move(its_key), std::move(item));
  }
  items.clear();
  for (auto& entry : sorted) items.push_back(std::move(entry.second));
}

}  // namespace lockstep
