#include "cotween/skeleton/controllers.hpp"

#include <algorithm>
#include <cmath>

#include "cotween/math/elementary.hpp"
#include "cotween/smooth/spring.hpp"
#include "skeleton/blend.hpp"
#include "skeleton/misuse.hpp"
#include "skeleton/rig_space.hpp"

namespace cotween {
namespace detail {
namespace {

bool check_point(const SkeletonCall& call, std::string_view what, Vec3 point) {
  return call.finite(what, point.x) && call.finite(what, point.y) && call.finite(what, point.z);
}

template <BoneType Bone>
bool check_controller(const SkeletonCall& call, const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
                      BoneIndex bone, const auto& options) {
  return call.bone_count("the pose", pose.size(), skeleton.size()) && call.bone_in_range(bone, skeleton.size()) &&
         check_point(call, "a coordinate of the target", in_space(options.target)) &&
         call.finite("the weight", options.weight);
}

template <BoneType Bone>
bool check_aim(const SkeletonCall& call, const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
               const BasicAim<Bone>& aim) {
  return check_controller(call, pose, skeleton, aim.bone, aim) &&
         check_point(call, "a coordinate of forward", in_space(aim.forward)) &&
         (aim.forward != BonePoint<Bone>{} || call.refuse("forward is zero; pass a direction"));
}

template <BoneType Bone>
bool check_below(const SkeletonCall& call, const BasicSkeleton<Bone>& skeleton, BoneIndex bone, BoneIndex ancestor) {
  if (!call.bone_in_range(bone, skeleton.size())) return false;
  for (BoneIndex above = skeleton.parent(bone); above != no_bone; above = skeleton.parent(above)) {
    if (above == ancestor) return true;
  }
  return call.refuse("bone " + std::to_string(bone) + " is not below bone " + std::to_string(ancestor) +
                     "; pass upper, lower and end in that order along one limb");
}

template <BoneType Bone>
Bone weighted(const Bone& animated, const Bone& controlled, float weight) {
  return blend_bone(animated, controlled, std::clamp(weight, 0.0f, 1.0f));
}

// `bone`, turned so that `own_point` in its space lies towards `target`, which is in the space of `ancestor`.
template <BoneType Bone>
Bone pointed(const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton, BoneIndex bone, Vec3 own_point,
             Vec3 target, BoneIndex ancestor) {
  const Bone3D local = in_space(pose, skeleton, bone);
  const Vec3 wanted =
      point_within(space_of(pose, skeleton, skeleton.parent(bone), ancestor), target) - local.translation;
  // Rounding gives a target that is on the joint a random direction.
  if (!is_finite_point(wanted) || length(wanted) <= 1e-6f * length(local.translation)) return pose[bone];
  return turned(pose[bone], Quat::between(local.rotation * scaled_by(own_point, local.scale), wanted));
}

template <BoneType Bone>
Bone aimed(const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton, const BasicAim<Bone>& aim) {
  const Bone fully = pointed(pose, skeleton, aim.bone, in_space(aim.forward), in_space(aim.target), no_bone);
  return weighted(pose[aim.bone], fully, aim.weight);
}

// The direction of the part of `v` that is at right angles to the unit vector `axis`. Zero if there is next to none.
Vec3 side_of(Vec3 v, Vec3 axis) {
  const Vec3 side = cross(cross(axis, v), axis);
  return length(side) > 1e-5f * length(v) ? normalized(side) : Vec3{};
}

// A limb, measured from its shoulder.
struct Limb {
  Vec3 elbow;
  Vec3 end;
  Vec3 target;
  Vec3 pole;  // Zero for none.
};

// The turn at the shoulder that puts the elbow where the lower bone can point at the target.
template <BoneType Bone>
Quat shoulder_turn(const Limb& limb) {
  const double upper = length(limb.elbow);
  const double lower = length(limb.end - limb.elbow);
  const Vec3 heading = normalized(limb.end == Vec3{} ? limb.elbow : limb.end);
  const Vec3 axis = limb.target == Vec3{} ? heading : normalized(limb.target);
  if (upper == 0) return {};
  Quat turn = Quat::between(heading, axis);

  Vec3 side = side_of(turn * limb.elbow, axis);
  if (const Vec3 wanted = side_of(limb.pole, axis); wanted != Vec3{}) {
    // Rolling the whole limb keeps the elbow a hinge. In the plane there is no rolling: the elbow bends the other way.
    if (std::same_as<Bone, Bone3D> && side != Vec3{}) {
      turn = Quat::from_axis_angle(axis, detail::atan2(dot(cross(side, wanted), axis), dot(side, wanted))) * turn;
    }
    side = wanted;
  }
  if (side == Vec3{}) side = side_of(cross(axis, {0, 0, 1}), axis);
  if (side == Vec3{}) side = {1, 0, 0};

  // The law of cosines, for the nearest distance that the limb can span.
  const double span = std::clamp<double>(length(limb.target), std::abs(upper - lower), upper + lower);
  const double along = span == 0 ? 0 : (upper * upper - lower * lower + span * span) / (2 * span);
  const double across = span == upper + lower ? 0 : std::sqrt(std::max(0.0, upper * upper - along * along));
  return Quat::between(turn * limb.elbow, axis * static_cast<float>(along) + side * static_cast<float>(across)) * turn;
}

}  // namespace
}  // namespace detail

template <class Bone>
void aim_bone(BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
              const std::type_identity_t<BasicAim<Bone>>& aim, std::source_location where) {
  if (detail::check_aim({"aim_bone", where}, pose, skeleton, aim))
    pose.set(aim.bone, detail::aimed(pose, skeleton, aim));
}

template <BoneType Bone>
void BasicAimTracker<Bone>::update(BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
                                   const BasicAim<Bone>& aim, Seconds smooth_time, Seconds dt,
                                   std::source_location where) {
  const detail::SkeletonCall call{"AimTracker::update", where};
  if (!detail::check_aim(call, pose, skeleton, aim) || !call.not_negative("the smooth time", smooth_time.count()) ||
      !call.not_negative("dt", dt.count())) {
    return;
  }
  const BoneRotation<Bone> goal = detail::turn_between(pose[aim.bone], detail::aimed(pose, skeleton, aim));
  turn_ = cotween::smooth_damp(turn_, goal, velocity_, smooth_time, dt);
  pose.set(aim.bone, detail::turned(pose[aim.bone], turn_));
}

template <class Bone>
void solve_two_bone_ik(BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
                       const std::type_identity_t<BasicTwoBoneIk<Bone>>& limb, std::source_location where) {
  using detail::in_space;
  using detail::space_of;
  const detail::SkeletonCall call{"solve_two_bone_ik", where};
  const bool to_tip = std::same_as<Bone, Bone2D> && limb.end == no_bone;
  if (!detail::check_controller(call, pose, skeleton, limb.upper, limb) ||
      !detail::check_below(call, skeleton, limb.lower, limb.upper) ||
      (!to_tip && !detail::check_below(call, skeleton, limb.end, limb.lower)) ||
      (limb.pole && !detail::check_point(call, "a coordinate of the pole", in_space(*limb.pole)))) {
    return;
  }
  Vec3 end_on_lower = to_tip ? Vec3{} : space_of(pose, skeleton, limb.end, limb.lower).position;
  if constexpr (std::same_as<Bone, Bone2D>) {
    if (to_tip) end_on_lower.x = pose[limb.lower].length;
  }

  // The work is done in the space of the shoulder's parent, where the scales above the limb do not matter.
  const BoneIndex base = skeleton.parent(limb.upper);
  const ModelBone3D base_space = space_of(pose, skeleton, base);
  const ModelBone3D lower_space = space_of(pose, skeleton, limb.lower, base);
  const Vec3 shoulder = in_space(pose, skeleton, limb.upper).translation;
  const Vec3 target = detail::point_within(base_space, in_space(limb.target));
  const Vec3 pole = limb.pole ? detail::point_within(base_space, in_space(*limb.pole)) : shoulder;
  if (!detail::is_finite_point(target) || !detail::is_finite_point(pole)) return;
  const Quat turn =
      detail::shoulder_turn<Bone>({lower_space.position - shoulder, lower_space.to_model(end_on_lower) - shoulder,
                                   target - shoulder, pole - shoulder});

  const Bone upper = pose[limb.upper];
  pose.set(limb.upper, detail::turned(upper, turn));
  const Bone lower = detail::pointed(pose, skeleton, limb.lower, end_on_lower, target, base);
  pose.set(limb.lower, detail::weighted(pose[limb.lower], lower, limb.weight));
  pose.set(limb.upper, detail::weighted(upper, pose[limb.upper], limb.weight));
}

template void aim_bone(Pose2D&, const Skeleton2D&, const Aim2D&, std::source_location);
template void aim_bone(Pose&, const Skeleton&, const Aim&, std::source_location);
template class BasicAimTracker<Bone2D>;
template class BasicAimTracker<Bone3D>;
template void solve_two_bone_ik(Pose2D&, const Skeleton2D&, const TwoBoneIk2D&, std::source_location);
template void solve_two_bone_ik(Pose&, const Skeleton&, const TwoBoneIk&, std::source_location);

}  // namespace cotween
