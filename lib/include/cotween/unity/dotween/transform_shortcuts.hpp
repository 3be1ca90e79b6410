#pragma once

#include <concepts>
#include <source_location>
#include <vector>

#include "cotween/core/seconds.hpp"
#include "cotween/unity/dotween/options.hpp"
#include "cotween/unity/quaternion.hpp"
#include "cotween/unity/vector.hpp"

namespace cotween::unity {
class Sequence;
class Transform;
class Tweener;
}  // namespace cotween::unity

namespace cotween::detail {

/// A vector, or one number for all three axes.
struct PerAxis {
  PerAxis(float all) : axes(all, all, all), uniform(true) {}
  PerAxis(float x, float y, float z) : axes(x, y, z) {}
  template <std::convertible_to<unity::Vector3> Vector>
  PerAxis(const Vector& vector) : axes(vector) {}

  unity::Vector3 axes;
  bool uniform = false;
};

/// DOTween's members of `Transform`. To call them, include `<cotween/unity/dotween.hpp>`.
///
/// Each tween plays from the next update, reads its start value then, and is killed when the transform is destroyed. A
/// null transform gives a null tween. So does a number that is not finite, with a diagnostic. A negative duration
/// counts as zero. `snapping` rounds what is written to whole numbers, halves to even.
class TransformShortcuts {
  using Where = std::source_location;
  using Sequence = unity::Sequence;
  using Tweener = unity::Tweener;
  using Vector3 = unity::Vector3;

 public:
  /// To a position in the world. The single-axis forms leave the other axes as they find them.
  Tweener DOMove(Vector3 to, Seconds duration, bool snapping = false, Where where = Where::current()) const;
  Tweener DOMoveX(float to, Seconds duration, bool snapping = false, Where where = Where::current()) const;
  Tweener DOMoveY(float to, Seconds duration, bool snapping = false, Where where = Where::current()) const;
  Tweener DOMoveZ(float to, Seconds duration, bool snapping = false, Where where = Where::current()) const;

  /// The same, relative to the parent.
  Tweener DOLocalMove(Vector3 to, Seconds duration, bool snapping = false, Where where = Where::current()) const;
  Tweener DOLocalMoveX(float to, Seconds duration, bool snapping = false, Where where = Where::current()) const;
  Tweener DOLocalMoveY(float to, Seconds duration, bool snapping = false, Where where = Where::current()) const;
  Tweener DOLocalMoveZ(float to, Seconds duration, bool snapping = false, Where where = Where::current()) const;

  /// To a local scale.
  Tweener DOScale(PerAxis to, Seconds duration, Where where = Where::current()) const;
  Tweener DOScaleX(float to, Seconds duration, Where where = Where::current()) const;
  Tweener DOScaleY(float to, Seconds duration, Where where = Where::current()) const;
  Tweener DOScaleZ(float to, Seconds duration, Where where = Where::current()) const;

  /// To Euler angles in degrees, or by them.
  Tweener DORotate(Vector3 to, Seconds duration, unity::RotateMode mode = unity::RotateMode::Fast,
                   Where where = Where::current()) const;
  Tweener DOLocalRotate(Vector3 to, Seconds duration, unity::RotateMode mode = unity::RotateMode::Fast,
                        Where where = Where::current()) const;

  /// By the short arc. An ease cannot make these overshoot.
  Tweener DORotateQuaternion(unity::Quaternion to, Seconds duration, Where where = Where::current()) const;
  Tweener DOLocalRotateQuaternion(unity::Quaternion to, Seconds duration, Where where = Where::current()) const;

  /// `DORotate` to face a place in the world, aiming once, as the tween starts. It ignores any distance along the axis
  /// of `constraint`, so `Y` keeps it level.
  Tweener DOLookAt(Vector3 towards, Seconds duration, unity::AxisConstraint constraint = unity::AxisConstraint::None,
                   Vector3 up = Vector3::up, Where where = Where::current()) const;

  /// To a position, in `jumps` arcs that are each `power` high. Its ease, OutQuad by default, spans them all.
  Sequence DOJump(Vector3 to, float power, int jumps, Seconds duration, bool snapping = false,
                  Where where = Where::current()) const;
  Sequence DOLocalJump(Vector3 to, float power, int jumps, Seconds duration, bool snapping = false,
                       Where where = Where::current()) const;

  /// Throws a local value out by `punch` and back, in `vibrato` ever longer legs a second. `elasticity`, from 0 to 1,
  /// is how far it swings to the other side.
  Tweener DOPunchPosition(Vector3 punch, Seconds duration, int vibrato = 10, float elasticity = 1,
                          bool snapping = false, Where where = Where::current()) const;
  Tweener DOPunchRotation(Vector3 punch, Seconds duration, int vibrato = 10, float elasticity = 1,
                          Where where = Where::current()) const;
  Tweener DOPunchScale(Vector3 punch, Seconds duration, int vibrato = 10, float elasticity = 1,
                       Where where = Where::current()) const;

  /// Jolts a local value to and fro within `strength`, `vibrato` times a second, and ends where it began. Each jolt
  /// turns back from the last, give or take `randomness` degrees, which it draws from the loop's `Random`.
  Tweener DOShakePosition(Seconds duration, PerAxis strength = 1, int vibrato = 10, float randomness = 90,
                          bool snapping = false, bool fadeOut = true, Where where = Where::current()) const;
  Tweener DOShakeRotation(Seconds duration, PerAxis strength = 90, int vibrato = 10, float randomness = 90,
                          bool fadeOut = true, Where where = Where::current()) const;
  Tweener DOShakeScale(Seconds duration, PerAxis strength = 1, int vibrato = 10, float randomness = 90,
                       bool fadeOut = true, Where where = Where::current()) const;

  /// From where it is through the waypoints, with the ease applied to the distance. `resolution` changes nothing,
  /// because lengths are measured adaptively. No waypoints, or a broken set of three, give null and a diagnostic.
  Tweener DOPath(const std::vector<Vector3>& waypoints, Seconds duration,
                 unity::PathType type = unity::PathType::Linear, unity::PathMode mode = unity::PathMode::Full3D,
                 int resolution = 10, Where where = Where::current()) const;
  Tweener DOLocalPath(const std::vector<Vector3>& waypoints, Seconds duration,
                      unity::PathType type = unity::PathType::Linear, unity::PathMode mode = unity::PathMode::Full3D,
                      int resolution = 10, Where where = Where::current()) const;

  /// Each adds the change in its own offset in every frame, so that several sum, and do not fight.
  Tweener DOBlendableMoveBy(Vector3 by, Seconds duration, bool snapping = false, Where where = Where::current()) const;
  Tweener DOBlendableLocalMoveBy(Vector3 by, Seconds duration, bool snapping = false,
                                 Where where = Where::current()) const;
  Tweener DOBlendableRotateBy(Vector3 by, Seconds duration, Where where = Where::current()) const;
  Tweener DOBlendableLocalRotateBy(Vector3 by, Seconds duration, Where where = Where::current()) const;
  Tweener DOBlendableScaleBy(Vector3 by, Seconds duration, Where where = Where::current()) const;

  /// `DOTween::Kill` and the like, for the tweens whose target is this transform.
  int DOKill(bool complete = false) const;
  int DOComplete(bool withCallbacks = false) const;
  int DOPause() const;
  int DOPlay() const;
  int DOPlayForward() const;
  int DOPlayBackwards() const;
  int DOTogglePause() const;
  int DOFlip() const;
  int DORestart(bool includeDelay = true) const;
  int DORewind(bool includeDelay = true) const;
  int DOGoto(Seconds to, bool andPlay = false, Where where = Where::current()) const;

 private:
  friend class unity::Transform;
  TransformShortcuts() = default;

  [[nodiscard]] const unity::Transform& self() const;
};

}  // namespace cotween::detail
