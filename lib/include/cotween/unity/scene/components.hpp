#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "cotween/unity/behaviour_ref.hpp"
#include "cotween/unity/weak_handle.hpp"

namespace cotween::unity {
class GameObject;
class Transform;
}  // namespace cotween::unity

namespace cotween::detail {

using ObjectHandle = WeakHandle<SceneObject>;

[[nodiscard]] ObjectHandle handle_of(const SceneObject* object);

enum class Relatives : std::uint8_t { descendants, ancestors };
enum class Inactive : std::uint8_t { skip, include };

/// `object` itself, active or not, and then its relatives: depth first, or nearest first. Empty for null.
[[nodiscard]] std::vector<SceneObject*> with_relatives(SceneObject* object, Relatives relatives, Inactive inactive);

/// Empty for null.
[[nodiscard]] std::span<unity::MonoBehaviour* const> components_of(const SceneObject* object);

[[nodiscard]] std::string name_of(const SceneObject* object);
[[nodiscard]] std::string tag_of(const SceneObject* object);
void set_name(SceneObject* object, std::string_view name);
void set_tag(SceneObject* object, std::string_view tag);

/// What `GetComponent` can look for: a behaviour's class, any of its bases and interfaces, or `Transform`.
template <class T>
concept ComponentType = std::is_class_v<T> && !std::same_as<T, unity::GameObject>;

/// What it gives: a pointer, or for `Transform` the handle.
template <ComponentType T>
using Found = std::conditional_t<std::same_as<T, unity::Transform>, T, T*>;

/// Null unless the behaviour is a `T`.
template <ComponentType T>
T* component_cast(unity::MonoBehaviour& behaviour) {
  if constexpr (std::same_as<std::remove_cv_t<T>, unity::MonoBehaviour>) {
    return &behaviour;
  } else {
    const WholeBehaviour& whole = membership_of(behaviour).whole;
    if (void* const part = whole.find_part(whole.address, type_id<std::remove_cv_t<T>>())) return static_cast<T*>(part);
#ifdef __cpp_rtti
    return dynamic_cast<T*>(&behaviour);
#else
    return nullptr;
#endif
  }
}

template <ComponentType T>
Found<T> first_component(const SceneObject* object) {
  if constexpr (std::same_as<T, unity::Transform>) {
    return T{handle_of(object)};
  } else {
    for (unity::MonoBehaviour* behaviour : components_of(object)) {
      if (T* const found = detail::component_cast<T>(*behaviour)) return found;
    }
    return nullptr;
  }
}

template <ComponentType T>
Found<T> first_component(const std::vector<SceneObject*>& objects) {
  for (const SceneObject* object : objects) {
    if (const Found<T> found = detail::first_component<T>(object)) return found;
  }
  return nullptr;
}

template <ComponentType T>
std::vector<Found<T>> all_components(const std::vector<SceneObject*>& objects) {
  std::vector<Found<T>> all;
  for (const SceneObject* object : objects) {
    if constexpr (std::same_as<T, unity::Transform>) {
      if (object) all.emplace_back(handle_of(object));
    } else {
      for (unity::MonoBehaviour* behaviour : components_of(object)) {
        if (T* const found = detail::component_cast<T>(*behaviour)) all.push_back(found);
      }
    }
  }
  return all;
}

/// The members that a game object, its transform and its `SceneBehaviour`s have in common. `Self` is one of those.
///
/// A component is found by its own class, or by a base or an interface. Without RTTI, compilers other than g++ know
/// only the bases that each class names with `using base = ...`. A pointer that is found dangles once its component is
/// destroyed: store a `BehaviourRef`.
template <class Self>
class ObjectMembers {
 public:
  /// Empty if it is null.
  [[nodiscard]] std::string name() const { return name_of(scene_object()); }
  void setName(std::string_view name) const { set_name(scene_object(), name); }

  /// "Untagged" by default. Any text serves: tags need no declaring.
  [[nodiscard]] std::string tag() const { return tag_of(scene_object()); }
  void setTag(std::string_view tag) const { set_tag(scene_object(), tag); }
  [[nodiscard]] bool CompareTag(std::string_view tag) const { return scene_object() && this->tag() == tag; }

  /// The oldest `T` on this game object, or null.
  template <ComponentType T>
  [[nodiscard]] Found<T> GetComponent() const {
    return detail::first_component<T>(scene_object());
  }

  /// Writes what `GetComponent` gives, and tells whether that is not null.
  template <ComponentType T>
  bool TryGetComponent(T*& component) const {
    component = GetComponent<T>();
    return component != nullptr;
  }
  /// The same for a `BehaviourRef`.
  template <ComponentType T>
  bool TryGetComponent(unity::BehaviourRef<T>& component) const {
    component = GetComponent<T>();
    return component != nullptr;
  }

  /// Every `T` on this game object, oldest first.
  template <ComponentType T>
  [[nodiscard]] std::vector<Found<T>> GetComponents() const {
    return detail::all_components<T>({scene_object()});
  }

  /// Looks on this game object, active or not, and then on its descendants, depth first.
  template <ComponentType T>
  [[nodiscard]] Found<T> GetComponentInChildren(bool includeInactive = false) const {
    return detail::first_component<T>(scene_relatives(Relatives::descendants, includeInactive));
  }
  /// Every one, in that order.
  template <ComponentType T>
  [[nodiscard]] std::vector<Found<T>> GetComponentsInChildren(bool includeInactive = false) const {
    return detail::all_components<T>(scene_relatives(Relatives::descendants, includeInactive));
  }

  /// Looks on this game object, active or not, and then on its ancestors, nearest first.
  template <ComponentType T>
  [[nodiscard]] Found<T> GetComponentInParent(bool includeInactive = false) const {
    return detail::first_component<T>(scene_relatives(Relatives::ancestors, includeInactive));
  }
  /// Every one, in that order.
  template <ComponentType T>
  [[nodiscard]] std::vector<Found<T>> GetComponentsInParent(bool includeInactive = false) const {
    return detail::all_components<T>(scene_relatives(Relatives::ancestors, includeInactive));
  }

 private:
  friend Self;
  ObjectMembers() = default;

  [[nodiscard]] SceneObject* scene_object() const { return object_of(static_cast<const Self&>(*this)); }
  [[nodiscard]] std::vector<SceneObject*> scene_relatives(Relatives relatives, bool includeInactive) const {
    return with_relatives(scene_object(), relatives, includeInactive ? Inactive::include : Inactive::skip);
  }
};

}  // namespace cotween::detail
