#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <source_location>
#include <string_view>
#include <vector>

#include "cotween/unity/dotween/transform_shortcuts.hpp"
#include "cotween/unity/player_loop.hpp"
#include "cotween/unity/quaternion.hpp"
#include "cotween/unity/scene/components.hpp"
#include "cotween/unity/vector.hpp"

namespace cotween::detail {

/// A value that was worked out. It is const so that assigning to it, which would change nothing, does not compile.
template <class T>
using Computed = const T;

class ChildIterator;

}  // namespace cotween::detail

// NOLINTBEGIN(readability-const-return-type)
namespace cotween::unity {

/// Whose axes a move or a turn goes by.
enum class Space {
  World,  ///< The world's.
  Self,   ///< The transform's own.
};

/// A game object's place in the hierarchy, and its position, rotation and scale. It is a handle, as a C# reference is:
/// a copy refers to the same transform, and it becomes null when the game object is destroyed. A null one reads as the
/// identity, with no relatives, and ignores changes.
///
/// A value that is not finite is refused, with a diagnostic. World values are worked out on each call, in a time that
/// grows with the depth.
class Transform : public detail::ObjectMembers<Transform>, public detail::TransformShortcuts {
  using Where = std::source_location;

 public:
  Transform() = default;
  Transform(std::nullptr_t) {}
  explicit Transform(detail::ObjectHandle object) : object_(object) {}

  explicit operator bool() const { return object_.get() != nullptr; }
  /// All null transforms are equal.
  friend bool operator==(const Transform& a, const Transform& b) { return a.object_.get() == b.object_.get(); }

  /// The object that it places. Null if this is.
  [[nodiscard]] GameObject gameObject() const;
  /// Itself, as in C#.
  [[nodiscard]] Transform transform() const { return *this; }

  /// The stored values, relative to the parent. Each is a variable that any tween, spring or smoother takes:
  /// `tween(t.localPosition(), goal, 1)`. Their jobs stop when the game object is destroyed, as do those started on a
  /// null transform. Keep the `Transform` and not the reference, which may then come to mean another object's value.
  [[nodiscard]] Vector3& localPosition() const;
  [[nodiscard]] Quaternion& localRotation() const;  ///< \copydoc localPosition
  [[nodiscard]] Vector3& localScale() const;        ///< \copydoc localPosition
  /// In its parent's space.
  void setLocalPosition(Vector3 position, Where where = Where::current()) const;
  /// Stores it normalised.
  void setLocalRotation(Quaternion rotation, Where where = Where::current()) const;
  /// Along its own axes. Its children inherit it.
  void setLocalScale(Vector3 scale, Where where = Where::current()) const;

  /// In the world. Along an axis that an ancestor scales by 0, the setter gives a local 0.
  [[nodiscard]] detail::Computed<Vector3> position() const;
  /// Changes its local position, so that it is there in the world.
  void setPosition(Vector3 position, Where where = Where::current()) const;
  /// In the world: the product of its own and its ancestors' rotations, whatever their scales.
  [[nodiscard]] detail::Computed<Quaternion> rotation() const;
  /// Changes its local rotation, so that it has this one in the world.
  void setRotation(Quaternion rotation, Where where = Where::current()) const;
  /// Both, in the world.
  void SetPositionAndRotation(Vector3 position, Quaternion rotation, Where where = Where::current()) const;
  /// Both, in its parent's space.
  void SetLocalPositionAndRotation(Vector3 position, Quaternion rotation, Where where = Where::current()) const;
  /// Its scale in the world, without the shear that an unevenly scaled ancestor may add.
  [[nodiscard]] detail::Computed<Vector3> lossyScale() const;

  /// In degrees, as `Quaternion::eulerAngles` reads them back: not always the numbers that were set.
  [[nodiscard]] detail::Computed<Vector3> eulerAngles() const;
  /// `setRotation` of `Quaternion::Euler(degrees)`.
  void setEulerAngles(Vector3 degrees, Where where = Where::current()) const;
  [[nodiscard]] detail::Computed<Vector3> localEulerAngles() const;  ///< \copydoc eulerAngles
  /// `setLocalRotation` of the same.
  void setLocalEulerAngles(Vector3 degrees, Where where = Where::current()) const;

  /// Its own axes in the world. A setter replaces the whole rotation.
  [[nodiscard]] detail::Computed<Vector3> right() const;
  [[nodiscard]] detail::Computed<Vector3> up() const;       ///< \copydoc right
  [[nodiscard]] detail::Computed<Vector3> forward() const;  ///< \copydoc right
  ///@{
  /// Turns it, so that this axis points along `direction` in the world.
  void setRight(Vector3 direction, Where where = Where::current()) const;
  void setUp(Vector3 direction, Where where = Where::current()) const;
  void setForward(Vector3 direction, Where where = Where::current()) const;
  ///@}

  /// Moves it by a distance in world units, whatever the scale.
  void Translate(Vector3 translation, Space relativeTo = Space::Self, Where where = Where::current()) const;
  void Translate(float x, float y, float z, Space relativeTo = Space::Self, Where where = Where::current()) const;
  /// The same along another transform's axes, or the world's if that is null.
  void Translate(Vector3 translation, Transform relativeTo, Where where = Where::current()) const;

  /// Turns it by Euler angles, or about an axis, in degrees.
  void Rotate(Vector3 degrees, Space relativeTo = Space::Self, Where where = Where::current()) const;
  void Rotate(float x, float y, float z, Space relativeTo = Space::Self, Where where = Where::current()) const;
  void Rotate(Vector3 axis, float degrees, Space relativeTo = Space::Self, Where where = Where::current()) const;
  /// Swings it about the line through `point` along `axis`, both in the world.
  void RotateAround(Vector3 point, Vector3 axis, float degrees, Where where = Where::current()) const;

  /// Points `forward` at a place in the world. Its own position, or a null target, changes nothing.
  void LookAt(Vector3 worldPosition, Vector3 worldUp = Vector3::up, Where where = Where::current()) const;
  void LookAt(Transform target, Vector3 worldUp = Vector3::up, Where where = Where::current()) const;

  /// From its own space to the world's. A vector ignores positions, and a direction ignores scales too.
  [[nodiscard]] Vector3 TransformPoint(Vector3 point) const;
  [[nodiscard]] Vector3 TransformPoint(float x, float y, float z) const { return TransformPoint({x, y, z}); }
  /// To the world's space, with rotations and scales.
  [[nodiscard]] Vector3 TransformVector(Vector3 vector) const;
  /// To the world's space, with rotations alone.
  [[nodiscard]] Vector3 TransformDirection(Vector3 direction) const;
  /// From the world's space to its own.
  [[nodiscard]] Vector3 InverseTransformPoint(Vector3 point) const;
  /// Undoes `TransformVector`.
  [[nodiscard]] Vector3 InverseTransformVector(Vector3 vector) const;
  /// Undoes `TransformDirection`.
  [[nodiscard]] Vector3 InverseTransformDirection(Vector3 direction) const;
  /// `TransformPoint` as a column-major matrix.
  [[nodiscard]] std::array<float, 16> localToWorldMatrix() const;

  /// Null for a root.
  [[nodiscard]] Transform parent() const;
  /// Its topmost ancestor, or itself.
  [[nodiscard]] Transform root() const;
  /// Makes it the last child of `parent`, or a root if that is null. It keeps its place in the world, or else its local
  /// values. Its own descendant, another loop's transform, or a move during either's `OnDestroy` gets a diagnostic.
  void SetParent(Transform parent, bool worldPositionStays = true, Where where = Where::current()) const;
  /// The same, for the parent's game object.
  template <std::same_as<GameObject> Parent>
  void SetParent(Parent parent, bool worldPositionStays = true, Where where = Where::current()) const {
    SetParent(parent.transform(), worldPositionStays, where);
  }
  /// C#'s `parent = ...`, which keeps its place in the world.
  void setParent(Transform parent, Where where = Where::current()) const { SetParent(parent, true, where); }
  /// Makes each child a root.
  void DetachChildren(Where where = Where::current()) const;
  /// True for `parent` itself, and for its descendants at any depth.
  [[nodiscard]] bool IsChildOf(Transform parent) const;

  /// Its own children, active or not, and not theirs.
  [[nodiscard]] int childCount() const;
  /// An index out of range gives null and a diagnostic.
  [[nodiscard]] Transform GetChild(int index, Where where = Where::current()) const;
  /// The first child of that name, active or not, or with "arm/hand" a descendant. Null if there is none. An empty path
  /// gives itself, and ".." goes up.
  [[nodiscard]] Transform Find(std::string_view path) const;
  /// For `for (Transform child : t)`. It goes by index, as C#'s does, so taking a child away passes over the next.
  [[nodiscard]] detail::ChildIterator begin() const;
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

  /// Its index among its parent's children, or among the roots.
  [[nodiscard]] int GetSiblingIndex() const;
  /// An index out of range makes it the last.
  void SetSiblingIndex(int index) const;
  /// Moves it ahead of its parent's other children.
  void SetAsFirstSibling() const { SetSiblingIndex(0); }
  /// Moves it behind them.
  void SetAsLastSibling() const { SetSiblingIndex(-1); }

 private:
  friend detail::SceneObject* object_of(const Transform& transform) { return transform.object_.get(); }

  detail::ObjectHandle object_;
};

/// Where one game object is, for an engine to draw it.
struct WorldMatrix {
  Transform transform;             ///< Names the object.
  std::array<float, 16> matrix{};  ///< Its `localToWorldMatrix`.
  bool activeInHierarchy = true;   ///< False if it or an ancestor is inactive.
};

/// Replaces the contents of `matrices` with an entry for each of the loop's game objects, parents before children, in
/// linear time.
void read_world_matrices(const PlayerLoop& loop, std::vector<WorldMatrix>& matrices);

}  // namespace cotween::unity
// NOLINTEND(readability-const-return-type)

namespace cotween::detail {

class ChildIterator {
 public:
  using value_type = unity::Transform;
  using difference_type = int;

  ChildIterator() = default;
  explicit ChildIterator(unity::Transform parent) : parent_(parent) {}

  unity::Transform operator*() const { return parent_.GetChild(index_); }
  ChildIterator& operator++() {
    ++index_;
    return *this;
  }
  void operator++(int) { ++index_; }
  bool operator==(std::default_sentinel_t) const { return index_ >= parent_.childCount(); }

 private:
  unity::Transform parent_;
  int index_ = 0;
};

}  // namespace cotween::detail
