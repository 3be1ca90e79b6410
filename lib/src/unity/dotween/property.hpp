#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "cotween/unity/dotween/values.hpp"
#include "unity/dotween/lanes.hpp"
#include "unity/hierarchy.hpp"

namespace cotween::detail::dotween {

using Numbers = TweenNumbers;

/// `a + b * factor`.
[[nodiscard]] Numbers added(Numbers a, const Numbers& b, double factor = 1);
[[nodiscard]] inline Numbers numbers_of(const TweenValue& value) { return value.numbers; }

/// The value that a tweener moves: a part of a transform, or whatever the user's accessor reaches.
class Property {
 public:
  enum class Part : std::uint8_t { position, rotation, scale };
  enum class Frame : std::uint8_t { world, local };
  using Axes = std::bitset<4>;

  Property(SceneObject& object, Part part, Frame frame) : object_(&object), part_(part), frame_(frame) {}
  explicit Property(TweenAccessor accessor);

  /// A rotation is read and written as Euler angles. These may run the user's code.
  [[nodiscard]] Numbers get() const;
  void set(Numbers value) const;
  /// Only for a rotation.
  [[nodiscard]] Quat rotation() const;
  void set_rotation(Quat rotation) const;

  /// Null for an accessor.
  [[nodiscard]] SceneObject* object() const { return object_; }
  [[nodiscard]] bool is_rotation() const { return part_ == Part::rotation; }
  [[nodiscard]] bool is_local() const { return frame_ == Frame::local; }
  [[nodiscard]] std::size_t width() const { return accessor_ && !is_rotation() ? accessor_->width : 3; }
  /// The length of a change, along the axes that it writes.
  [[nodiscard]] double length_of(const Numbers& change) const;
  /// Whether both write some of one transform's numbers.
  [[nodiscard]] bool overlaps(const Property& other) const;
  /// Empty unless a lane can do what `set` does, for as long as the transform keeps its parent.
  [[nodiscard]] std::optional<Outlet> outlet() const;

  Axes axes = Axes{}.set();  ///< Those that `set` writes: all, or one.
  bool snapping = false;

 private:
  SceneObject* object_ = nullptr;
  std::unique_ptr<const TweenAccessor> accessor_;
  Part part_ = Part::position;
  Frame frame_ = Frame::local;
};

}  // namespace cotween::detail::dotween
