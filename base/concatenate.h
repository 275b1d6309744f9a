#pragma once

#include <initializer_list>
#include <vector>

namespace lockstep {

template <class T>
std::vector<T> concatenate(std::initializer_list<std::vector<T>> parts) {
  std::vector<T> all;
  for (const std::vector<T>& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace lockstep
