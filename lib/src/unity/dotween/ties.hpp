#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "unity/loop.hpp"

namespace cotween::detail {
class TweenState;
}

namespace cotween::detail::dotween {

/// What a thing at some address is to a tween. The destruction of any but an id kills the tween.
enum class Role : std::uint8_t { subject, target, link, id };

/// Which tweens have to do with which addresses. It is ordered, so that it finds a variable inside a behaviour. What
/// it gives is in the order that the tweens were made, so nothing depends on an address.
class Ties {
 public:
  struct Tie {
    TweenState* tween;
    Role role;
  };
  using Table = std::multimap<std::uintptr_t, Tie>;
  /// One tween's entries, by role.
  using Entries = std::array<std::optional<Table::iterator>, 4>;

  /// Replaces the tween's tie in that role. Null only removes it.
  void tie(TweenState& tween, Role role, const void* address);
  void untie(TweenState& tween);

  /// The tweens that have `address` in one of the roles, oldest first.
  [[nodiscard]] std::vector<TweenState*> at(const void* address, std::initializer_list<Role> roles) const;
  /// Removes every tie into those footprints, and gives the tweens that die of it, oldest first.
  [[nodiscard]] std::vector<TweenState*> cut(std::span<const Footprint> footprints);

 private:
  Table table_;
};

/// The address that stands for an object's transform. The object's own stands for the game object.
[[nodiscard]] inline const void* transform_key(const SceneObject& object) { return &object.pose; }

}  // namespace cotween::detail::dotween
