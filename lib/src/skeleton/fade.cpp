#include "cotween/skeleton/fade.hpp"

#include <algorithm>
#include <cmath>

#include "cotween/math/elementary.hpp"
#include "skeleton/clip_time.hpp"

namespace cotween::detail {
namespace {

// If the new clip turns a bone more than half a turn from where it froze, the shortest arc changes sides and the blend
// would jump. So the frozen bone is towed, just under half a turn behind. These give the frozen bone after the clip has
// gone from `before` to `now`.

Bone2D towed(Bone2D frozen, const Bone2D& before, const Bone2D& now) {
  const float lead = shortest_turn(frozen.angle.radians, before.angle.radians) +
                     shortest_turn(before.angle.radians, now.angle.radians);
  // The margin covers rounding in the blend, which grows with the angles.
  const float rope = half_turn - 1e-6f * (4 + std::abs(now.angle.radians) + std::abs(frozen.angle.radians));
  if (std::abs(lead) > rope) frozen.angle = ValueTraits<Angle>::offset(now.angle, lead > 0 ? -rope : rope);
  return frozen;
}

Bone3D towed(Bone3D frozen, const Bone3D& before, const Bone3D& now) {
  constexpr float margin = 1e-6f;
  const Quat held = frozen.rotation;
  const bool flip = (dot(held, before.rotation) < 0) != (dot(before.rotation, now.rotation) < 0);
  const Quat goal = flip ? -now.rotation : now.rotation;
  if (const float pull = margin - dot(held, goal); pull >= margin) {
    frozen.rotation = normalized(
        Quat{held.x + goal.x * pull, held.y + goal.y * pull, held.z + goal.z * pull, held.w + goal.w * pull});
  }
  return frozen;
}

// The rate at which the gap must change for the shown bone to move at `shown` while the clip's moves at `target`.

Velocity<Bone2D> gap_rate(const Velocity<Bone2D>&, const Velocity<Bone2D>& shown, const Velocity<Bone2D>& target) {
  return added(shown, scaled(target, -1));
}

// Spins do not simply add. The gap turns the clip's spin, and a change in a rotation vector spins about another axis
// than its own: this is the inverse of the left Jacobian of SO(3).
Velocity<Bone3D> gap_rate(const Velocity<Bone3D>& gap, const Velocity<Bone3D>& shown, const Velocity<Bone3D>& target) {
  const auto turn_of = [](const Velocity<Bone3D>& change) { return Vec3{change[0], change[1], change[2]}; };
  const Vec3 turn = turn_of(gap);
  const Vec3 spin = turn_of(shown) - Quat::from_rotation_vector(turn) * turn_of(target);
  const double half = static_cast<double>(length(turn)) / 2;
  const double bend = half < 1e-3 ? 1.0 / 12 : (1 - half * detail::cos(half) / detail::sin(half)) / (4 * half * half);
  const Vec3 turn_rate = spin - cross(turn, spin) * 0.5f + cross(turn, cross(turn, spin)) * static_cast<float>(bend);

  Velocity<Bone3D> rate = added(shown, scaled(target, -1));
  std::ranges::copy(ValueTraits<Vec3>::to_components(turn_rate), rate.begin());
  return rate;
}

}  // namespace

template <BoneType Bone>
void Fade<Bone>::freeze(const BasicPose<Bone>& shown, const PlayOptions& options) {
  length_ = options.fade.count();
  elapsed_ = 0;
  mode_ = options.mode;
  ease_ = options.ease;
  frozen_ = shown;
}

template <BoneType Bone>
void Fade<Bone>::carry(std::span<const Change> shown_velocity, const BasicPose<Bone>& target,
                       std::span<const Change> target_velocity) {
  for (BoneIndex bone = 0; bone < target.size(); ++bone) {
    gaps_[bone] = ValueTraits<Bone>::difference(target[bone], frozen_[bone]);
    gap_rates_[bone] = gap_rate(gaps_[bone], shown_velocity[bone], target_velocity[bone]);
  }
}

template <BoneType Bone>
void Fade<Bone>::advance(double dt, const BasicPose<Bone>& before, const BasicPose<Bone>& now) {
  elapsed_ += dt;
  if (clip_clock_reached(elapsed_, length_)) length_ = 0;
  if (!active() || inertial() || elapsed_ == 0) return;
  for (BoneIndex bone = 0; bone < now.size(); ++bone) frozen_.set(bone, towed(frozen_[bone], before[bone], now[bone]));
}

template <BoneType Bone>
void Fade<Bone>::apply(double ahead, BasicPose<Bone>& pose) const {
  const double elapsed = elapsed_ + ahead;
  if (!active() || elapsed >= length_) return;
  const double done = elapsed / length_;
  if (elapsed <= 0) {
    pose = frozen_;
  } else if (!inertial()) {
    const float eased = ease_(static_cast<float>(done));
    cotween::blend_poses(frozen_, pose, std::isfinite(eased) ? eased : static_cast<float>(done), pose);
  } else {
    // The cubic that starts with the gap and its rate, and ends with neither.
    const double left = (1 - done) * (1 - done);
    const auto of_gap = static_cast<float>(left * (1 + 2 * done));
    const auto of_rate = static_cast<float>(left * elapsed);
    for (BoneIndex bone = 0; bone < pose.size(); ++bone) {
      const Change gap = added(scaled(gaps_[bone], of_gap), scaled(gap_rates_[bone], of_rate));
      pose.set(bone, ValueTraits<Bone>::offset(pose[bone], gap));
    }
  }
}

template class Fade<Bone2D>;
template class Fade<Bone3D>;

}  // namespace cotween::detail
