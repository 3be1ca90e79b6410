#include "unity/dotween/ties.hpp"

#include <algorithm>

#include "unity/dotween/tween_state.hpp"

namespace cotween::detail::dotween {
namespace {

std::uintptr_t tie_key(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

std::vector<TweenState*> oldest_first(std::vector<TweenState*> tweens) {
  std::ranges::sort(tweens, {}, &TweenState::serial);
  tweens.erase(std::unique(tweens.begin(), tweens.end()), tweens.end());
  return tweens;
}

}  // namespace

void Ties::tie(TweenState& tween, Role role, const void* address) {
  auto& entry = tween.ties[static_cast<std::size_t>(role)];
  if (entry) table_.erase(*entry);
  entry.reset();
  if (address) entry = table_.emplace(tie_key(address), Tie{&tween, role});
}

void Ties::untie(TweenState& tween) {
  for (const Role role : {Role::subject, Role::target, Role::link, Role::id}) tie(tween, role, nullptr);
}

std::vector<TweenState*> Ties::at(const void* address, std::initializer_list<Role> roles) const {
  std::vector<TweenState*> found;
  const auto [first, last] = table_.equal_range(tie_key(address));
  for (auto entry = first; entry != last; ++entry) {
    if (std::ranges::count(roles, entry->second.role) > 0) found.push_back(entry->second.tween);
  }
  return oldest_first(std::move(found));
}

std::vector<TweenState*> Ties::cut(std::span<const Footprint> footprints) {
  std::vector<TweenState*> found;
  for (const Footprint& footprint : footprints) {
    const std::uintptr_t start = tie_key(footprint.address);
    for (auto entry = table_.lower_bound(start); entry != table_.end() && entry->first - start < footprint.size;) {
      const Tie cut_tie = (entry++)->second;
      if (cut_tie.role != Role::id) found.push_back(cut_tie.tween);
      tie(*cut_tie.tween, cut_tie.role, nullptr);
    }
  }
  return oldest_first(std::move(found));
}

}  // namespace cotween::detail::dotween
