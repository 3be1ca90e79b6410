#include <algorithm>
#include <cmath>

#include "cotween/skeleton/controllers.hpp"
#include "cotween/smooth/spring.hpp"
#include "skeleton/controller.hpp"

namespace cotween {
namespace detail {
namespace {

template <BoneType Bone>
bool check_aim(const SkeletonCall& call, const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
               const BasicAim<Bone>& aim) {
  if (!check_controller(call, pose, skeleton, aim.bone, aim) || !call.direction("forward", in_space(aim.forward)) ||
      !call.not_negative("max_angle", aim.max_angle.radians)) {
    return false;
  }
  return !aim.up || (call.direction("up", in_space(*aim.up)) &&
                     (side_of(in_space(aim.forward), normalized(in_space(*aim.up))) != Vec3{} ||
                      call.refuse("up is along forward; pass two different axes of the bone")));
}

Quat swing(Vec3 forward, Vec3 wanted, float limit) {
  const Quat turn = Quat::between(forward, wanted);
  if (limit >= half_turn || angle_between(forward, wanted) <= limit) return turn;
  return Quat::from_axis_angle({turn.x, turn.y, turn.z}, limit);
}

// A tilt towards `up`, and then a swivel about it. The tilt has the first claim on the limit.
Quat swivel(Vec3 forward, Vec3 up, Vec3 wanted, float limit) {
  const Vec3 ahead = side_of(forward, up);
  const Vec3 heading = side_of(wanted, up);
  const float from_top = angle_between(up, forward);
  const float tilt = std::clamp(angle_between(up, wanted) - from_top, -limit, limit);
  float yaw = heading == Vec3{} ? 0 : angle_about(up, ahead, heading);
  // The spherical law of cosines gives the swivel that reaches the limit.
  const float radii = detail::sin(from_top) * detail::sin(from_top + tilt);
  if (limit < half_turn && radii > 0) {
    const float most = detail::acos(1 - (detail::cos(tilt) - detail::cos(limit)) / radii);
    yaw = std::clamp(yaw, -most, most);
  }
  return Quat::from_axis_angle(up, yaw) * Quat::from_axis_angle(cross(up, ahead), tilt);
}

template <BoneType Bone>
Bone aimed(const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton, const BasicAim<Bone>& aim) {
  const Vec3 wanted = way_to(pose, skeleton, aim.bone, in_space(aim.target), no_bone);
  const Bone3D local = in_space(pose, skeleton, aim.bone);
  const auto in_parent = [&local](BonePoint<Bone> own) {
    return local.rotation * scaled_by(in_space(own), local.scale);
  };
  const Vec3 forward = in_parent(aim.forward);
  if (wanted == Vec3{} || forward == Vec3{}) return pose[aim.bone];
  const Vec3 up = std::same_as<Bone, Bone3D> && aim.up ? normalized(in_parent(*aim.up)) : Vec3{};
  const float limit = aim.max_angle.radians;
  const Quat turn = up == Vec3{} ? swing(forward, wanted, limit) : swivel(forward, up, wanted, limit);
  return weighted(pose[aim.bone], turned(pose[aim.bone], turn), aim.weight);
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

template void aim_bone(Pose2D&, const Skeleton2D&, const Aim2D&, std::source_location);
template void aim_bone(Pose&, const Skeleton&, const Aim&, std::source_location);
template class BasicAimTracker<Bone2D>;
template class BasicAimTracker<Bone3D>;

}  // namespace cotween
