#pragma once

#include <algorithm>
#include <concepts>
#include <map>
#include <utility>
#include <vector>

namespace cotween::detail {

/// Ties keep their order. It avoids `stable_sort`, whose code in libstdc++ 12 makes clang 19 warn.
template <class Key>
  requires std::floating_point<decltype(Key::time)>
void sort_by_time(std::vector<Key>& keys) {
  if (std::ranges::is_sorted(keys, {}, &Key::time)) return;
  std::multimap<decltype(Key::time), Key> sorted;
  for (Key& key : keys) sorted.emplace(decltype(Key::time){key.time}, std::move(key));
  keys.clear();
  for (auto& entry : sorted) keys.push_back(std::move(entry.second));
}

}  // namespace cotween::detail
