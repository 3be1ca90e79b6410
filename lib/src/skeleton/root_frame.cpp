#include "skeleton/root_frame.hpp"

#include <cmath>
#include <numbers>

#include "cotween/math/elementary.hpp"
#include "skeleton/clip_keys.hpp"
#include "skeleton/rig_space.hpp"

namespace cotween::detail {
namespace {

Vec3 translation_of(const Bone2D& bone) { return in_space(bone.offset); }
Vec3 translation_of(const Bone3D& bone) { return bone.translation; }

Vec3 direction_within(ModelBone3D space, Vec3 direction) {
  space.position = {};
  return point_within(space, direction);
}

}  // namespace

WideVec TravelAxis::turned(const WideVec& v, double radians) const {
  if (radians == 0) return v;
  const WideVec side = unit.cross(v);
  return v + side * detail::sin(radians) + unit.cross(side) * (1 - detail::cos(radians));
}

Travel TravelAxis::chain(const Travel& first, const Travel& second) const {
  return {first.move + turned(second.move, first.turn), first.turn + second.turn};
}

Travel TravelAxis::between(const Travel& from, const Travel& to) const {
  return {turned(to.move + from.move * -1, -from.turn), to.turn - from.turn};
}

Travel TravelAxis::repeated(Travel travel, double times) const {
  Travel total;
  for (auto left = static_cast<std::uint64_t>(times); left > 0; left /= 2) {
    if (left % 2 == 1) total = chain(total, travel);
    travel = chain(travel, travel);
  }
  return total;
}

template <BoneType Bone>
RootFrame<Bone>::RootFrame(const BasicSkeleton<Bone>& skeleton, const BasicRootMotionOptions<Bone>& options)
    : bone_(options.bone),
      rest_(skeleton.rest_pose()[bone_]),
      height_(options.height),
      turn_(options.turn),
      up_(WideVec::of(in_space(options.up)) * (1 / WideVec::of(in_space(options.up)).length())),
      axis_{std::same_as<Bone, Bone2D> ? WideVec{0, 0, 1} : up_},
      parent_(space_of(skeleton.rest_pose(), skeleton, skeleton.parent(bone_))) {
  // A 2D offset counts from the parent's tip.
  parent_.position =
      parent_.to_model(in_space(skeleton.rest_pose(), skeleton, bone_).translation - translation_of(rest_));
  const bool mirrored = dot(parent_.x_axis, cross(parent_.y_axis, parent_.z_axis)) < 0;
  own_axis_ = normalized(direction_within(parent_, axis_.unit.rounded())) * (mirrored ? -1.0f : 1.0f);
}

template <BoneType Bone>
bool RootFrame<Bone>::usable() const {
  return is_finite_point(own_axis_);
}

template <BoneType Bone>
WideVec RootFrame<Bone>::position(const Bone& root) const {
  const Vec3 own = translation_of(root);
  return WideVec::of(parent_.x_axis) * own.x + WideVec::of(parent_.y_axis) * own.y +
         WideVec::of(parent_.z_axis) * own.z + WideVec::of(parent_.position);
}

template <BoneType Bone>
WideVec RootFrame<Bone>::extracted(const WideVec& position) const {
  return height_ == RootMotionPart::extracted ? position : position + up_ * -position.dot(up_);
}

template <BoneType Bone>
double RootFrame<Bone>::turn(const Bone& start, const Bone& root) const {
  if (turn_ == RootMotionPart::in_pose) return 0;
  if constexpr (std::same_as<Bone, Bone2D>) {
    return turn_between(start, root).radians;
  } else {
    if (start.rotation == root.rotation) return 0;
    // The twist of the change about the axis.
    const Quat change = root.rotation * inverse(start.rotation);
    const double twist = dot(Vec3{change.x, change.y, change.z}, own_axis_);
    return 2 * detail::atan2(change.w < 0 ? -twist : twist, static_cast<double>(std::abs(change.w)));
  }
}

// The model turns about the place where the root starts, and that place follows the root.
template <BoneType Bone>
Travel RootFrame<Bone>::travel(const Bone& start, const Bone& root) const {
  const double radians = turn(start, root);
  return {extracted(position(root)) + axis_.turned(extracted(position(start)), radians) * -1, radians};
}

template <BoneType Bone>
Travel RootFrame<Bone>::travel(const ClipKeys<Bone>& clip, double from, double to) const {
  if (from == to) return {};
  const Bone start = clip.sample_bone(0, bone_, rest_);
  const auto until = [&](double phase) {
    return phase == 0 ? Travel{} : travel(start, clip.sample_bone(phase * clip.duration(), bone_, rest_));
  };
  Travel step = axis_.between(until(from), until(to));
  step.turn = std::remainder(step.turn, 2 * std::numbers::pi);
  return step;
}

template <BoneType Bone>
void RootFrame<Bone>::take_motion_out(const ClipKeys<Bone>& clip, const PoseView<Bone>& pose) const {
  Bone root = pose[bone_];
  const Travel gone = travel(clip.sample_bone(0, bone_, rest_), root);
  const WideVec now = position(root);
  const WideVec stays = axis_.between(gone, {now}).move;
  const Vec3 shift = direction_within(parent_, (stays + now * -1).rounded());
  if constexpr (std::same_as<Bone, Bone2D>) {
    root.offset += Vec2{shift.x, shift.y};
    root = turned(root, Angle{static_cast<float>(-gone.turn)});
  } else {
    root.translation += shift;
    if (gone.turn != 0) root = turned(root, Quat::from_axis_angle(own_axis_, static_cast<float>(-gone.turn)));
  }
  pose.set(bone_, root);
}

template class RootFrame<Bone2D>;
template class RootFrame<Bone3D>;

}  // namespace cotween::detail
