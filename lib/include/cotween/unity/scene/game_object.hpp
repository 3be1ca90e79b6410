#pragma once

#include <concepts>
#include <cstddef>
#include <source_location>
#include <string_view>
#include <utility>
#include <vector>

#include "cotween/unity/player_loop.hpp"
#include "cotween/unity/scene/components.hpp"
#include "cotween/unity/scene/transform.hpp"

namespace cotween::detail {

/// For a null or dying object it reports the mistake, and admits a behaviour that is destroyed without waking.
[[nodiscard]] Admission admit_component(SceneObject* object);

/// The current loop's behaviours, oldest first. With no loop, none and a diagnostic.
[[nodiscard]] std::vector<unity::MonoBehaviour*> current_behaviours(Inactive inactive, const char* call,
                                                                    std::source_location where);

}  // namespace cotween::detail

namespace cotween::unity {

/// A named thing in a loop's scene, with a transform and any number of behaviours. It is a handle, as a C# reference
/// is: a copy refers to the same object, and it becomes null just after its components' `OnDestroy`. A null one is safe
/// to use, even after its loop is gone: it reads as empty and inactive, and ignores changes.
///
/// The static functions use the *current loop*: the one that is running on this thread or, between frames, the thread's
/// only one. With none, they give null and a diagnostic.
class GameObject : public detail::ObjectMembers<GameObject> {
  using Where = std::source_location;

 public:
  GameObject() = default;
  GameObject(std::nullptr_t) {}
  explicit GameObject(detail::ObjectHandle object) : object_(object) {}

  /// C#'s `new GameObject(name)`: an active root at the origin. It lives until `Destroy`, or the end of its loop.
  static GameObject Create(std::string_view name = "New Game Object", Where where = Where::current());
  /// The same in a given loop.
  static GameObject Create(PlayerLoop& loop, std::string_view name = "New Game Object");

  /// The first active object of that name, parents before children, or null. "arm/hand" looks for a child of an "arm",
  /// and "/arm" only among the roots. It takes linear time.
  [[nodiscard]] static GameObject Find(std::string_view name, Where where = Where::current());
  /// The first active object with that tag, or null.
  [[nodiscard]] static GameObject FindWithTag(std::string_view tag, Where where = Where::current());
  /// The same.
  [[nodiscard]] static GameObject FindGameObjectWithTag(std::string_view tag, Where where = Where::current()) {
    return FindWithTag(tag, where);
  }
  /// Every active object with that tag.
  [[nodiscard]] static std::vector<GameObject> FindGameObjectsWithTag(std::string_view tag,
                                                                      Where where = Where::current());

  explicit operator bool() const { return object_.get() != nullptr; }
  /// All null objects are equal.
  friend bool operator==(const GameObject& a, const GameObject& b) { return a.object_.get() == b.object_.get(); }

  /// Every object has one, which lives as long as it does.
  [[nodiscard]] Transform transform() const { return Transform{object_}; }
  /// Itself, as in C#.
  [[nodiscard]] GameObject gameObject() const { return *this; }
  /// A key for maps: unique within its loop, and 0 if it is null.
  [[nodiscard]] int GetInstanceID() const;

  /// What `SetActive` was last given.
  [[nodiscard]] bool activeSelf() const;
  /// Whether it and all its ancestors are active.
  [[nodiscard]] bool activeInHierarchy() const;
  /// Where that changes `activeInHierarchy`, here and below, coroutines stop for good and behaviours get `OnDisable`,
  /// or they get `OnEnable`, after `Awake` the first time. Tweens run on.
  void SetActive(bool active) const;

  /// Makes a `T` from `args`, and wakes it if this object is active. On a null object, or one that is getting
  /// `OnDestroy`, it gives a diagnostic and a behaviour that never wakes and does not outlast the next frame.
  template <std::derived_from<MonoBehaviour> T, class... Args>
  T& AddComponent(Args&&... args) const {
    detail::Admission admission = detail::admit_component(object_.get());
    return admission.complete(new T(std::forward<Args>(args)...));
  }

 private:
  friend detail::SceneObject* object_of(const GameObject& object) { return object.object_.get(); }

  detail::ObjectHandle object_;
};

/// Destroys the object with its components and descendants, at the time that `Destroy` would destroy a behaviour. Null,
/// or a second call, does no harm.
void Destroy(GameObject object, Seconds delay = 0, std::source_location where = std::source_location::current());

/// Only explains a mistake.
template <std::same_as<Transform> T>
void Destroy(T, Seconds = 0) {
  static_assert(detail::never<T>, "a transform cannot be destroyed by itself: pass transform.gameObject()");
}

/// Every `T` among the current loop's behaviours, oldest first. It takes linear time.
template <detail::ComponentType T>
[[nodiscard]] std::vector<T*> FindObjectsOfType(bool includeInactive = false,
                                                std::source_location where = std::source_location::current()) {
  const auto inactive = includeInactive ? detail::Inactive::include : detail::Inactive::skip;
  std::vector<T*> all;
  for (MonoBehaviour* behaviour : detail::current_behaviours(inactive, "FindObjectsOfType", where)) {
    if (T* const found = detail::component_cast<T>(*behaviour)) all.push_back(found);
  }
  return all;
}

/// The first of those, or null.
template <detail::ComponentType T>
[[nodiscard]] T* FindObjectOfType(bool includeInactive = false,
                                  std::source_location where = std::source_location::current()) {
  const std::vector<T*> all = unity::FindObjectsOfType<T>(includeInactive, where);
  return all.empty() ? nullptr : all.front();
}

}  // namespace cotween::unity
