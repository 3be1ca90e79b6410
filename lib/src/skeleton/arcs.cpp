#include "skeleton/arcs.hpp"

#include <algorithm>
#include <cmath>

#include "cotween/math/elementary.hpp"
#include "skeleton/blend.hpp"

namespace cotween::detail {
namespace {

template <BoneType Bone>
bool on_short_arc(const Arc<Bone>& arc) {
  return arc.side == 0 && arc.surplus == 0;
}

float share_of(const ArcWeights& weights, BoneIndex bone) { return weights.mask.empty() ? 1 : weights.mask[bone]; }

// How far the blended bone jumps when the short arc changes sides.
template <BoneType Bone>
float jump_size(const ArcWeights& weights, BoneIndex bone) {
  const float weight = weights.weight * share_of(weights, bone);
  if (std::same_as<Bone, Bone2D> || weights.pace == ArcPace::even) return full_turn * weight;
  return 4 * detail::atan2(weight, 1 - weight);
}

template <BoneType Bone>
void change_sides(Arc<Bone>& arc, float way, const ArcWeights& weights, BoneIndex bone) {
  if (arc.side == way && weights.pace != ArcPace::trailing) {
    arc.surplus = wrap_angle(arc.surplus + way * jump_size<Bone>(weights, bone));
  } else {
    arc.side += way;
  }
}

// At a whole weight, whole turns make no difference, so the surplus must be gone by then.
float surplus_kept(const ArcWeights& weights, BoneIndex bone) {
  const auto room = [&](float weight) {
    const float own = weight * share_of(weights, bone);
    return std::abs(own - std::round(own));
  };
  const float now = room(weights.weight);
  const float before = room(weights.last_weight);
  if (now == 0) return 0;
  return now < before ? now / before : 1;
}

void follow(Arc<Bone2D>& arc, Angle from, Angle to, const ArcWeights& weights, BoneIndex bone) {
  // The very sum that the blend uses, so that both change sides on the same sample.
  const float gap = to.radians - from.radians;
  const float turn = gap - std::floor(gap * (1 / full_turn) + 0.5f) * full_turn;
  if (angle_between(arc.turn.radians, turn) > full_turn / 3) {
    arc = {};
  } else if (std::abs(turn - arc.turn.radians) > half_turn) {
    change_sides(arc, turn < 0 ? 1.0f : -1.0f, weights, bone);
  }
  arc.turn = {turn};
}

PoseRow rotation_dots(const PoseBlock<Bone3D>& a, const PoseBlock<Bone3D>& b) {
  PoseRow dots{};
  for (std::size_t row = rotation_row<Bone3D>; row < rotation_row<Bone3D> + 4; ++row) {
    for (std::size_t lane = 0; lane < pose_block_size; ++lane) dots[lane] += a.rows[row][lane] * b.rows[row][lane];
  }
  return dots;
}

Vec3 vector_part(Quat q) { return {q.x, q.y, q.z}; }

// At half a turn, the long way must have the short arc's axis. As the poses come together, that axis may swing wildly.
// So it tows the other, on a rope that is as long as the way back to half a turn.
Vec3 towed_axis(Vec3 axis, Quat turn) {
  const Vec3 own = dot(vector_part(turn), axis) < 0 ? -vector_part(turn) : vector_part(turn);
  const float slack = half_turn - 2 * detail::atan2(length(own), turn.w) - angle_between(axis, own);
  return slack >= 0 ? axis : normalized(Quat::from_axis_angle(cross(axis, own), -slack) * axis);
}

void follow(Arc<Bone3D>& arc, Quat from, Quat to, const ArcWeights& weights, BoneIndex bone) {
  const float agreement = dot(from, to);  // The very sum that the blend uses.
  const Quat turn = inverse(from) * (agreement < 0 ? -to : to);
  const float likeness = dot(arc.turn, turn);
  if (std::abs(likeness) < 0.5f) {
    arc = {};
  } else if (likeness < 0) {
    // The axis at the moment of half a turn, which lies between the two samples.
    const Vec3 before = vector_part(arc.turn);
    const Vec3 crossing = normalized(turn.w > 0 ? before * turn.w - vector_part(turn) * arc.turn.w : before);
    const float way = on_short_arc(arc) || dot(crossing, arc.axis) > 0 ? 1.0f : -1.0f;
    arc.axis = crossing * way;
    change_sides(arc, way, weights, bone);
  }
  arc.turn = turn;
  if (!on_short_arc(arc)) arc.axis = towed_axis(arc.axis, turn);
}

Angle turned_further(Angle blended, const Arc<Bone2D>&, float radians) {
  return ValueTraits<Angle>::offset(blended, radians);
}

Quat turned_further(Quat blended, const Arc<Bone3D>& arc, float radians) {
  return blended * Quat::from_axis_angle(arc.axis, radians);
}

Angle second_pose(Angle first, const Arc<Bone2D>& arc) { return {first.radians + arc.turn.radians}; }
Quat second_pose(Quat first, const Arc<Bone3D>& arc) { return first * arc.turn; }

template <BoneType Bone>
void trail(const ConstPoseView<Bone>& from, std::span<Arc<Bone>> arcs, const ArcWeights& weights,
           const PoseView<Bone>& blended) {
  const float behind = half_turn - jump_size<Bone>(weights, 0) / 2;
  for (BoneIndex bone = 0; bone < arcs.size(); ++bone) {
    const Arc<Bone>& arc = arcs[bone];
    if (on_short_arc(arc)) continue;
    blended.set(bone, turned_further(second_pose(from.rotation(bone), arc), arc, arc.side > 0 ? -behind : behind),
                rotation_row<Bone>);
  }
}

}  // namespace

template <class Bone>
bool follow_arcs(const ConstPoseView<Bone>& from, const ConstPoseView<Bone>& to, const ArcWeights& weights,
                 std::span<Arc<Bone>> arcs) {
  COTWEEN_ASSERT(arcs.size() == from.size);
  bool any_long = false;
  PoseRow agreements;
  for (BoneIndex bone = 0; bone < arcs.size(); ++bone) {
    Arc<Bone>& arc = arcs[bone];
    if constexpr (std::same_as<Bone, Bone3D>) {
      // Most bones are within 60 degrees. From there, only a cut can reach the other side by the next sample.
      constexpr float cos_30 = 0.866f;
      const std::size_t block = bone / pose_block_size;
      if (bone % pose_block_size == 0) agreements = rotation_dots(from.blocks[block], to.blocks[block]);
      if (std::abs(agreements[bone % pose_block_size]) > cos_30 && on_short_arc(arc)) {
        arc.turn = {};
        continue;
      }
    }
    if (arc.surplus != 0) arc.surplus *= surplus_kept(weights, bone);
    follow(arc, from.rotation(bone), to.rotation(bone), weights, bone);
    any_long = any_long || !on_short_arc(arc);
  }
  return any_long;
}

template <class Bone>
void leave_short_arcs(std::span<Arc<Bone>> arcs, const ArcWeights& weights, const PoseView<Bone>& blended) {
  for (BoneIndex bone = 0; bone < arcs.size(); ++bone) {
    const Arc<Bone>& arc = arcs[bone];
    const float weight = weights.weight * share_of(weights, bone);
    if (on_short_arc(arc) || weight == 0 || weight == 1) continue;
    const float radians = arc.side * jump_size<Bone>(weights, bone) + arc.surplus;
    blended.set(bone, turned_further(blended.rotation(bone), arc, radians), rotation_row<Bone>);
  }
}

template <class Bone>
void blend_along_arcs(const ConstPoseView<Bone>& from, const ConstPoseView<Bone>& to, const ArcWeights& weights,
                      std::span<Arc<Bone>> arcs, const PoseView<Bone>& out) {
  const bool any_long = follow_arcs(from, to, weights, arcs);
  blend(from, to, weights.weight, weights.mask, out);
  if (!any_long) return;
  if (weights.pace == ArcPace::trailing) {
    COTWEEN_ASSERT(from.blocks.data() != out.blocks.data());
    trail(from, arcs, weights, out);
  } else {
    leave_short_arcs(arcs, weights, out);
  }
}

template bool follow_arcs(const ConstPoseView<Bone2D>&, const ConstPoseView<Bone2D>&, const ArcWeights&,
                          std::span<Arc<Bone2D>>);
template bool follow_arcs(const ConstPoseView<Bone3D>&, const ConstPoseView<Bone3D>&, const ArcWeights&,
                          std::span<Arc<Bone3D>>);
template void leave_short_arcs(std::span<Arc<Bone2D>>, const ArcWeights&, const PoseView<Bone2D>&);
template void leave_short_arcs(std::span<Arc<Bone3D>>, const ArcWeights&, const PoseView<Bone3D>&);
template void blend_along_arcs(const ConstPoseView<Bone2D>&, const ConstPoseView<Bone2D>&, const ArcWeights&,
                               std::span<Arc<Bone2D>>, const PoseView<Bone2D>&);
template void blend_along_arcs(const ConstPoseView<Bone3D>&, const ConstPoseView<Bone3D>&, const ArcWeights&,
                               std::span<Arc<Bone3D>>, const PoseView<Bone3D>&);

}  // namespace cotween::detail
