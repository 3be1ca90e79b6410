#include <algorithm>
#include <cmath>

#include "cotween/skeleton/controllers.hpp"
#include "skeleton/controller.hpp"

namespace cotween {
namespace detail {
namespace {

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
bool check_limb(const SkeletonCall& call, const BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
                const BasicTwoBoneIk<Bone>& limb) {
  constexpr bool flat = std::same_as<Bone, Bone2D>;
  if (!check_controller(call, pose, skeleton, limb.upper, limb) || !check_below(call, skeleton, limb.lower, limb.upper))
    return false;
  if (!(flat && limb.end == no_bone) && !check_below(call, skeleton, limb.end, limb.lower)) return false;
  if (limb.pole && !call.point("the pole", in_space(*limb.pole))) return false;
  return !limb.hinge ||
         (call.direction("the hinge", *limb.hinge) &&
          (!flat || limb.hinge->z != 0 || call.refuse("a 2D hinge has no z; pass {0, 0, 1} or {0, 0, -1}")));
}

// A limb, measured from its shoulder in the space of the shoulder's parent, where the scales above it do not matter.
struct Limb {
  Vec3 elbow;
  Vec3 end;
  Vec3 target;
  Vec3 pole;  // Zero for none.

  [[nodiscard]] Vec3 heading() const { return normalized(end == Vec3{} ? elbow : end); }
  [[nodiscard]] Vec3 axis() const { return target == Vec3{} ? heading() : normalized(target); }
};

// The turn at the shoulder that puts a free elbow where the lower bone can point at the target.
template <BoneType Bone>
Quat shoulder_turn(const Limb& limb) {
  const double upper = length(limb.elbow);
  const double lower = length(limb.end - limb.elbow);
  const Vec3 heading = limb.heading();
  const Vec3 axis = limb.axis();
  if (upper == 0) return {};
  Quat turn = Quat::between(heading, axis);

  Vec3 side = turn * side_of(limb.elbow, heading);
  if (const Vec3 wanted = side_of(limb.pole, axis); wanted != Vec3{}) {
    // Rolling the whole limb keeps the elbow a hinge. In the plane there is no rolling: the elbow bends the other way.
    if (std::same_as<Bone, Bone3D> && side != Vec3{})
      turn = Quat::from_axis_angle(axis, angle_about(axis, side, wanted)) * turn;
    side = wanted;
  }
  if (side == Vec3{}) {
    // A straight limb has no side. One is chosen from the pose and carried along, so that the target cannot flip it.
    const Vec3 chosen = cross(heading, {0, 0, 1});
    side = turn * (length(chosen) > 1e-3f ? normalized(chosen) : side_of({1, 0, 0}, heading));
  }

  // The law of cosines, for the nearest distance that the limb can span.
  const double span = std::clamp<double>(length(limb.target), std::abs(upper - lower), upper + lower);
  const double along = span == 0 ? 0 : (upper * upper - lower * lower + span * span) / (2 * span);
  const double across = span == upper + lower ? 0 : std::sqrt(std::max(0.0, upper * upper - along * along));
  return Quat::between(turn * limb.elbow, axis * static_cast<float>(along) + side * static_cast<float>(across)) * turn;
}

// The turn at the shoulder for a limb whose hinge has already `bent` it to the right span. `bulge` is the side that the
// elbow goes to as it bends, which is known even when it is straight.
Quat hinged_shoulder_turn(const Limb& posed, const Limb& bent, Vec3 bulge) {
  const Vec3 axis = posed.axis();
  const Quat turn = Quat::between(posed.heading(), axis) * Quat::between(bent.heading(), posed.heading());
  const Vec3 wanted = side_of(posed.pole, axis);
  const bool nearly_straight = length(cross(bent.elbow, bent.heading())) < 1e-3f * length(bent.elbow);
  const Vec3 side = side_of(turn * (nearly_straight ? bulge : bent.elbow), axis);
  if (wanted == Vec3{} || side == Vec3{}) return turn;
  return Quat::from_axis_angle(axis, angle_about(axis, side, wanted)) * turn;
}

// The turn about `hinge` that leaves the ends of two bones `span` apart, or as near to that as it can.
Quat hinge_turn(Vec3 upper, Vec3 lower, Vec3 hinge, double span) {
  const Vec3 from = side_of(upper, hinge);
  const Vec3 to = side_of(lower, hinge);
  if (from == Vec3{} || to == Vec3{}) return {};
  // The law of cosines, on the parts of the bones that are at right angles to the hinge.
  const double a = dot(upper, from);
  const double b = dot(lower, to);
  const double offset = dot(upper + lower, hinge);
  const double bend = detail::acos((span * span - offset * offset - a * a - b * b) / (2 * a * b));
  return Quat::from_axis_angle(hinge, static_cast<float>(bend) - angle_about(hinge, from, to));
}

template <BoneType Bone>
class LimbSolver {
 public:
  LimbSolver(BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton, const BasicTwoBoneIk<Bone>& ik)
      : pose_(pose),
        skeleton_(skeleton),
        ik_(ik),
        base_(skeleton.parent(ik.upper)),
        shoulder_(in_space(pose, skeleton, ik.upper).translation) {
    if (ik.end != no_bone) {
      end_on_lower_ = space_of(pose, skeleton, ik.end, ik.lower).position;
    } else if constexpr (std::same_as<Bone, Bone2D>) {
      end_on_lower_.x = pose[ik.lower].length;
    }
    const ModelBone3D base_space = space_of(pose, skeleton, base_);
    target_ = point_within(base_space, in_space(ik.target));
    pole_ = ik.pole ? point_within(base_space, in_space(*ik.pole)) : shoulder_;
  }

  void solve() {
    if (!is_finite_point(target_) || !is_finite_point(pole_)) return;
    const Bone upper = pose_[ik_.upper];
    const Bone lower = pose_[ik_.lower];
    if (ik_.hinge) {
      solve_hinged(std::same_as<Bone, Bone2D> ? Vec3{0, 0, ik_.hinge->z} : *ik_.hinge);
    } else {
      turn(ik_.upper, shoulder_turn<Bone>(measure()));
      turn(ik_.lower, Quat::between(lower_bone(), way_to(pose_, skeleton_, ik_.lower, target_, base_)));
    }
    pose_.set(ik_.upper, weighted(upper, pose_[ik_.upper], ik_.weight));
    pose_.set(ik_.lower, weighted(lower, pose_[ik_.lower], ik_.weight));
  }

 private:
  void turn(BoneIndex bone, Quat by) { pose_.set(bone, turned(pose_[bone], by)); }

  [[nodiscard]] Limb measure() const {
    const ModelBone3D lower = space_of(pose_, skeleton_, ik_.lower, base_);
    return {lower.position - shoulder_, lower.to_model(end_on_lower_) - shoulder_, target_ - shoulder_,
            pole_ - shoulder_};
  }

  // From the elbow to the end, in the space of the lower bone's parent.
  [[nodiscard]] Vec3 lower_bone() const {
    const Bone3D lower = in_space(pose_, skeleton_, ik_.lower);
    return lower.rotation * scaled_by(end_on_lower_, lower.scale);
  }

  void solve_hinged(Vec3 own_hinge) {
    Limb posed = measure();
    if (std::same_as<Bone, Bone2D>) posed.pole = {};
    const Vec3 upper = -way_to(pose_, skeleton_, ik_.lower, shoulder_, base_);
    const Vec3 hinge = normalized(in_space(pose_, skeleton_, ik_.lower).rotation * own_hinge);
    if (upper != Vec3{} && posed.elbow != Vec3{}) {
      const double scale = static_cast<double>(length(upper)) / length(posed.elbow);
      turn(ik_.lower, hinge_turn(upper, lower_bone(), hinge, length(posed.target) * scale));
    }
    const ModelBone3D above = space_of(pose_, skeleton_, skeleton_.parent(ik_.lower), base_);
    turn(ik_.upper, hinged_shoulder_turn(posed, measure(), above.to_model(cross(upper, hinge)) - above.position));
  }

  BasicPose<Bone>& pose_;
  const BasicSkeleton<Bone>& skeleton_;
  const BasicTwoBoneIk<Bone>& ik_;
  BoneIndex base_;
  Vec3 shoulder_;
  Vec3 end_on_lower_;
  Vec3 target_;
  Vec3 pole_;
};

}  // namespace
}  // namespace detail

template <class Bone>
void solve_two_bone_ik(BasicPose<Bone>& pose, const BasicSkeleton<Bone>& skeleton,
                       const std::type_identity_t<BasicTwoBoneIk<Bone>>& limb, std::source_location where) {
  if (detail::check_limb({"solve_two_bone_ik", where}, pose, skeleton, limb))
    detail::LimbSolver<Bone>{pose, skeleton, limb}.solve();
}

template void solve_two_bone_ik(Pose2D&, const Skeleton2D&, const TwoBoneIk2D&, std::source_location);
template void solve_two_bone_ik(Pose&, const Skeleton&, const TwoBoneIk&, std::source_location);

}  // namespace cotween
