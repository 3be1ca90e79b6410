#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/unity/scene/game_object.hpp"

namespace cotween::unity {
class Prefab;
}

namespace cotween::detail {

/// Where `Instantiate` puts what it makes.
struct Placement {
  unity::Transform parent;
  bool keeps_world_pose = false;
  std::optional<std::pair<unity::Vector3, unity::Quaternion>> world_pose;
};

unity::GameObject instantiate(const unity::Prefab& prefab, const Placement& placement, std::source_location where);

}  // namespace cotween::detail

namespace cotween::unity {

/// A function that builds a game object, for `Instantiate`. It stands for C#'s `public GameObject prefab`.
class Prefab {
 public:
  Prefab() = default;
  Prefab(std::nullptr_t) {}

  /// From a function that fills in a new, empty object: `[](GameObject coin) { coin.AddComponent<Coin>(); }`.
  template <std::invocable<GameObject&> Fill>
  Prefab(Fill fill) : fill_([fill = std::move(fill)](GameObject object) mutable { static_cast<void>(fill(object)); }) {}

  /// From one that creates the object itself, and returns it.
  template <class Make>
    requires std::is_invocable_r_v<GameObject, Make&> && (!std::invocable<Make, GameObject&>)
  Prefab(Make make) : make_(std::move(make)) {}

  /// Only explains a mistake.
  template <std::same_as<GameObject> Object>
  Prefab(Object) {
    static_assert(detail::never<Object>, "objects are not cloned: pass a function that builds one, as a Prefab");
  }

  explicit operator bool() const { return fill_ || make_; }
  friend bool operator==(const Prefab& prefab, std::nullptr_t) { return !prefab; }

 private:
  friend GameObject detail::instantiate(const Prefab& prefab, const detail::Placement& placement,
                                        std::source_location where);

  std::function<void(GameObject)> fill_;
  std::function<GameObject()> make_;
};

/// Runs `prefab` in the parent's loop or the current one, and puts the object under `parent`, keeping its local values
/// or else its place in the world. Only then do its behaviours get `Awake`, so they find each other, and their place.
/// A null prefab gives null and a diagnostic. If the prefab throws, the object that it was given is destroyed.
inline GameObject Instantiate(const Prefab& prefab, Transform parent = nullptr, bool instantiateInWorldSpace = false,
                              std::source_location where = std::source_location::current()) {
  return detail::instantiate(prefab, {parent, instantiateInWorldSpace, std::nullopt}, where);
}

/// The same, at a position and rotation in the world.
inline GameObject Instantiate(const Prefab& prefab, Vector3 position, Quaternion rotation, Transform parent = nullptr,
                              std::source_location where = std::source_location::current()) {
  return detail::instantiate(prefab, {parent, false, std::pair{position, rotation}}, where);
}

}  // namespace cotween::unity
