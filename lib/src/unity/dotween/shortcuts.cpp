// DOTween's members of `Transform`.

#include <algorithm>
#include <utility>

#include "unity/dotween/making.hpp"
#include "unity/dotween/path_motion.hpp"
#include "unity/dotween/segment.hpp"
#include "unity/dotween/shapes.hpp"

namespace cotween::detail {
namespace dotween {
namespace {

using unity::Tweener;

/// Which of a transform's values a tween moves.
struct Channel {
  Property::Part part;
  Property::Frame frame;
  bool snapping = false;
};

constexpr Channel in_world(bool snapping) { return {Property::Part::position, Property::Frame::world, snapping}; }
constexpr Channel in_parent(bool snapping) { return {Property::Part::position, Property::Frame::local, snapping}; }
constexpr Channel world_turn{Property::Part::rotation, Property::Frame::world};
constexpr Channel local_turn{Property::Part::rotation, Property::Frame::local};
constexpr Channel local_size{Property::Part::scale, Property::Frame::local};

/// `make` gives the motion for the property. `finite` tells whether the call's numbers are.
template <std::invocable<Property> Make>
Tweener shortcut(unity::Transform transform, Channel channel, bool finite, const Request& request, Make make) {
  SceneObject* const object = object_of(transform);
  if (!object) return nullptr;
  const InLoop inside{object->loop};
  if (!check_numbers(*object->loop, finite, request.call, request.where)) return nullptr;
  Property property{*object, channel.part, channel.frame};
  property.snapping = channel.snapping;
  return make_tweener(*object->loop, make(std::move(property)), request);
}

Tweener line_to(unity::Transform transform, Channel channel, Vec3 to, const Request& request,
                Property::Axes axes = Property::Axes{}.set()) {
  return shortcut(transform, channel, is_finite(to), request, [&](Property property) {
    property.axes = axes;
    return std::make_unique<Segment>(std::move(property), numbers_of(to));
  });
}

Tweener axis_to(unity::Transform transform, Channel channel, std::size_t axis, float to, const Request& request) {
  return line_to(transform, channel, {to, to, to}, request, Property::Axes{}.set(axis));
}

Tweener rotate(unity::Transform transform, Channel channel, Vec3 to, unity::RotateMode mode, const Request& request) {
  return shortcut(transform, channel, is_finite(to), request,
                  [&](Property property) { return euler_motion(std::move(property), to, mode); });
}

Tweener slerp_to(unity::Transform transform, Channel channel, Quat to, const Request& request) {
  return shortcut(transform, channel, is_finite(to), request,
                  [&](Property property) { return slerp_motion(std::move(property), to); });
}

Tweener blend_by(unity::Transform transform, Channel channel, Vec3 by, const Request& request) {
  return shortcut(transform, channel, is_finite(by), request,
                  [&](Property property) { return blendable_motion(std::move(property), by); });
}

unity::Sequence jump_to(unity::Transform transform, Channel channel, const Hops& hops, const Request& request) {
  const Tweener arc = shortcut(transform, channel, is_finite(hops.end) && is_finite(hops.height), request,
                               [&](Property property) { return jump_motion(std::move(property), hops); });
  if (!arc) return nullptr;
  return make_sequence(*object_of(transform)->loop, request.where)
      .Append(arc.SetEase(Ease::linear))
      .SetEase(Ease::out_quad)
      .SetTarget(transform);
}

/// In floats, as DOTween counts them: 10 a second for 0.7f seconds is 7.
double legs_in(int vibrato, const Request& request) {
  const double legs = static_cast<float>(vibrato) * static_cast<float>(std::min(request.duration.count(), 1e9));
  return legs > 0 ? legs : 0;
}

Tweener punch_by(unity::Transform transform, Channel channel, Vec3 reach, int vibrato, float elasticity,
                 const Request& request) {
  const Punch punch{reach, legs_in(vibrato, request), elasticity};
  return shortcut(transform, channel, is_finite(reach) && is_finite(elasticity), request,
                  [&](Property property) { return punch_motion(std::move(property), punch); })
      .SetEase(Ease::out_quad);
}

Tweener shake_by(unity::Transform transform, Channel channel, Shake shake, int vibrato, const Request& request) {
  shake.legs = legs_in(vibrato, request);
  return shortcut(transform, channel, is_finite(shake.strength.axes) && is_finite(shake.randomness), request,
                  [&](Property property) {
                    return shake_motion(std::move(property), shake, object_of(transform)->loop->random);
                  })
      .SetEase(Ease::linear);
}

Tweener follow_path(unity::Transform transform, Channel channel, const std::vector<unity::Vector3>& waypoints,
                    unity::PathType type, unity::PathMode mode, const Request& request) {
  if (transform && (waypoints.empty() || (type == unity::PathType::CubicBezier && waypoints.size() % 3 != 0))) {
    const InLoop inside{object_of(transform)->loop};
    refuse(*object_of(transform)->loop, request.call,
           "there are " + std::to_string(waypoints.size()) +
               " waypoints; pass at least one, and for a Bezier each with its two control points",
           request.where);
    return nullptr;
  }
  const bool finite = std::ranges::all_of(waypoints, [](unity::Vector3 point) { return is_finite(point); });
  return shortcut(transform, channel, finite, request, [&](Property property) {
    return std::make_unique<PathMotion>(std::move(property), waypoints, type, mode);
  });
}

}  // namespace
}  // namespace dotween

using dotween::in_parent, dotween::in_world, dotween::local_size, dotween::local_turn, dotween::world_turn;

const unity::Transform& TransformShortcuts::self() const { return static_cast<const unity::Transform&>(*this); }

unity::Tweener TransformShortcuts::DOMove(Vector3 to, Seconds duration, bool snapping, Where where) const {
  return line_to(self(), in_world(snapping), to, {"DOMove", duration, where});
}

unity::Tweener TransformShortcuts::DOMoveX(float to, Seconds duration, bool snapping, Where where) const {
  return axis_to(self(), in_world(snapping), 0, to, {"DOMoveX", duration, where});
}

unity::Tweener TransformShortcuts::DOMoveY(float to, Seconds duration, bool snapping, Where where) const {
  return axis_to(self(), in_world(snapping), 1, to, {"DOMoveY", duration, where});
}

unity::Tweener TransformShortcuts::DOMoveZ(float to, Seconds duration, bool snapping, Where where) const {
  return axis_to(self(), in_world(snapping), 2, to, {"DOMoveZ", duration, where});
}

unity::Tweener TransformShortcuts::DOLocalMove(Vector3 to, Seconds duration, bool snapping, Where where) const {
  return line_to(self(), in_parent(snapping), to, {"DOLocalMove", duration, where});
}

unity::Tweener TransformShortcuts::DOLocalMoveX(float to, Seconds duration, bool snapping, Where where) const {
  return axis_to(self(), in_parent(snapping), 0, to, {"DOLocalMoveX", duration, where});
}

unity::Tweener TransformShortcuts::DOLocalMoveY(float to, Seconds duration, bool snapping, Where where) const {
  return axis_to(self(), in_parent(snapping), 1, to, {"DOLocalMoveY", duration, where});
}

unity::Tweener TransformShortcuts::DOLocalMoveZ(float to, Seconds duration, bool snapping, Where where) const {
  return axis_to(self(), in_parent(snapping), 2, to, {"DOLocalMoveZ", duration, where});
}

unity::Tweener TransformShortcuts::DOScale(PerAxis to, Seconds duration, Where where) const {
  return line_to(self(), local_size, to.axes, {"DOScale", duration, where});
}

unity::Tweener TransformShortcuts::DOScaleX(float to, Seconds duration, Where where) const {
  return axis_to(self(), local_size, 0, to, {"DOScaleX", duration, where});
}

unity::Tweener TransformShortcuts::DOScaleY(float to, Seconds duration, Where where) const {
  return axis_to(self(), local_size, 1, to, {"DOScaleY", duration, where});
}

unity::Tweener TransformShortcuts::DOScaleZ(float to, Seconds duration, Where where) const {
  return axis_to(self(), local_size, 2, to, {"DOScaleZ", duration, where});
}

unity::Tweener TransformShortcuts::DORotate(Vector3 to, Seconds duration, unity::RotateMode mode, Where where) const {
  return rotate(self(), world_turn, to, mode, {"DORotate", duration, where});
}

unity::Tweener TransformShortcuts::DORotateQuaternion(unity::Quaternion to, Seconds duration, Where where) const {
  return slerp_to(self(), world_turn, to, {"DORotateQuaternion", duration, where});
}

unity::Tweener TransformShortcuts::DOLocalRotate(Vector3 to, Seconds duration, unity::RotateMode mode,
                                                 Where where) const {
  return rotate(self(), local_turn, to, mode, {"DOLocalRotate", duration, where});
}

unity::Tweener TransformShortcuts::DOLocalRotateQuaternion(unity::Quaternion to, Seconds duration, Where where) const {
  return slerp_to(self(), local_turn, to, {"DOLocalRotateQuaternion", duration, where});
}

unity::Tweener TransformShortcuts::DOLookAt(Vector3 towards, Seconds duration, unity::AxisConstraint constraint,
                                            Vector3 up, Where where) const {
  return shortcut(
      self(), world_turn, dotween::is_finite(towards) && dotween::is_finite(up), {"DOLookAt", duration, where},
      [&](dotween::Property property) { return look_at_motion(std::move(property), towards, constraint, up); });
}

unity::Sequence TransformShortcuts::DOJump(Vector3 to, float power, int jumps, Seconds duration, bool snapping,
                                           Where where) const {
  return jump_to(self(), in_world(snapping), {to, power, jumps}, {"DOJump", duration, where});
}

unity::Sequence TransformShortcuts::DOLocalJump(Vector3 to, float power, int jumps, Seconds duration, bool snapping,
                                                Where where) const {
  return jump_to(self(), in_parent(snapping), {to, power, jumps}, {"DOLocalJump", duration, where});
}

unity::Tweener TransformShortcuts::DOPunchPosition(Vector3 punch, Seconds duration, int vibrato, float elasticity,
                                                   bool snapping, Where where) const {
  return punch_by(self(), in_parent(snapping), punch, vibrato, elasticity, {"DOPunchPosition", duration, where});
}

unity::Tweener TransformShortcuts::DOPunchRotation(Vector3 punch, Seconds duration, int vibrato, float elasticity,
                                                   Where where) const {
  return punch_by(self(), local_turn, punch, vibrato, elasticity, {"DOPunchRotation", duration, where});
}

unity::Tweener TransformShortcuts::DOPunchScale(Vector3 punch, Seconds duration, int vibrato, float elasticity,
                                                Where where) const {
  return punch_by(self(), local_size, punch, vibrato, elasticity, {"DOPunchScale", duration, where});
}

unity::Tweener TransformShortcuts::DOShakePosition(Seconds duration, PerAxis strength, int vibrato, float randomness,
                                                   bool snapping, bool fadeOut, Where where) const {
  return shake_by(self(), in_parent(snapping), {strength, 0, randomness, fadeOut}, vibrato,
                  {"DOShakePosition", duration, where});
}

unity::Tweener TransformShortcuts::DOShakeRotation(Seconds duration, PerAxis strength, int vibrato, float randomness,
                                                   bool fadeOut, Where where) const {
  return shake_by(self(), local_turn, {strength, 0, randomness, fadeOut}, vibrato,
                  {"DOShakeRotation", duration, where});
}

unity::Tweener TransformShortcuts::DOShakeScale(Seconds duration, PerAxis strength, int vibrato, float randomness,
                                                bool fadeOut, Where where) const {
  return shake_by(self(), local_size, {strength, 0, randomness, fadeOut}, vibrato, {"DOShakeScale", duration, where});
}

unity::Tweener TransformShortcuts::DOPath(const std::vector<Vector3>& waypoints, Seconds duration, unity::PathType type,
                                          unity::PathMode mode, int /*resolution*/, Where where) const {
  return follow_path(self(), in_world(false), waypoints, type, mode, {"DOPath", duration, where});
}

unity::Tweener TransformShortcuts::DOLocalPath(const std::vector<Vector3>& waypoints, Seconds duration,
                                               unity::PathType type, unity::PathMode mode, int /*resolution*/,
                                               Where where) const {
  return follow_path(self(), in_parent(false), waypoints, type, mode, {"DOLocalPath", duration, where});
}

unity::Tweener TransformShortcuts::DOBlendableMoveBy(Vector3 by, Seconds duration, bool snapping, Where where) const {
  return blend_by(self(), in_world(snapping), by, {"DOBlendableMoveBy", duration, where});
}

unity::Tweener TransformShortcuts::DOBlendableLocalMoveBy(Vector3 by, Seconds duration, bool snapping,
                                                          Where where) const {
  return blend_by(self(), in_parent(snapping), by, {"DOBlendableLocalMoveBy", duration, where});
}

unity::Tweener TransformShortcuts::DOBlendableRotateBy(Vector3 by, Seconds duration, Where where) const {
  return blend_by(self(), world_turn, by, {"DOBlendableRotateBy", duration, where});
}

unity::Tweener TransformShortcuts::DOBlendableLocalRotateBy(Vector3 by, Seconds duration, Where where) const {
  return blend_by(self(), local_turn, by, {"DOBlendableLocalRotateBy", duration, where});
}

unity::Tweener TransformShortcuts::DOBlendableScaleBy(Vector3 by, Seconds duration, Where where) const {
  return blend_by(self(), local_size, by, {"DOBlendableScaleBy", duration, where});
}

}  // namespace cotween::detail
