#include "skeleton/fade.hpp"

#include <algorithm>
#include <cmath>

#include "cotween/math/elementary.hpp"
#include "skeleton/additive.hpp"
#include "skeleton/clip_time.hpp"

namespace cotween::detail {
namespace {

// Of two neighbouring estimates, the nearer to zero. A step key or the seam of a loop spoils only one of them.
float calmer_rate(float a, float b) { return std::clamp(0.0f, std::min(a, b), std::max(a, b)); }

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

void FadeClock::advance(double dt) {
  elapsed_ += dt;
  if (clip_clock_reached(elapsed_, length_)) length_ = 0;
}

float FadeClock::weight(double elapsed) const {
  const auto done = static_cast<float>(elapsed / length_);
  if (inertial()) return done * done * (3 - 2 * done);
  const float eased = ease_(done);
  return std::isfinite(eased) ? eased : done;
}

template <BoneType Bone>
Velocity<Bone> Probes<Bone>::bone_velocity(BoneIndex bone) const {
  Velocity<Bone> change = ValueTraits<Bone>::difference(poses[0][bone], poses[1][bone]);
  const Velocity<Bone> next = ValueTraits<Bone>::difference(poses[1][bone], poses[2][bone]);
  for (std::size_t i = 0; i < change.size(); ++i) change[i] = calmer_rate(change[i], next[i]);
  return scaled(change, static_cast<float>(1 / step));
}

template <BoneType Bone>
float Probes<Bone>::morph_velocity(std::size_t index) const {
  const float middle = poses[1].morph_weights[index];
  return calmer_rate(middle - poses[0].morph_weights[index], poses[2].morph_weights[index] - middle) *
         static_cast<float>(1 / step);
}

template <BoneType Bone>
Fade<Bone>::Fade(const BasicPose<Bone>& shape)
    : old_(shape), arcs_(shape.size()), morph_rates_(PoseAccess::view(shape).morph_weights.size()) {}

template <BoneType Bone>
void Fade<Bone>::note_velocity(const Probes<Bone>& shown) {
  for (BoneIndex bone = 0; bone < arcs_.size(); ++bone) set_rate(bone, shown.bone_velocity(bone));
  for (std::size_t i = 0; i < morph_rates_.size(); ++i) morph_rates_[i] = shown.morph_velocity(i);
}

template <BoneType Bone>
void Fade<Bone>::freeze(const ConstPoseView<Bone>& shown, const PlayOptions& options) {
  clock_ = FadeClock(options);
  pending_ = clock_.active();
  if (pending_) PoseAccess::view(old_).assign(shown);
}

template <BoneType Bone>
void Fade<Bone>::meet(const Probes<Bone>& target) {
  COTWEEN_ASSERT(pending_);
  pending_ = false;
  const PoseView<Bone> old = PoseAccess::view(old_);
  if (!clock_.inertial()) {
    std::ranges::fill(arcs_, Arc<Bone>{});
    follow_arcs<Bone>(old, target.poses[0], {0, 0, {}, ArcPace::trailing}, arcs_);
    return;
  }
  for (BoneIndex bone = 0; bone < old.size; ++bone) {
    const Velocity<Bone> gap = ValueTraits<Bone>::difference(target.poses[0][bone], old[bone]);
    old.set(bone, gap);
    set_rate(bone, gap_rate(gap, rate(bone), target.bone_velocity(bone)));
  }
  for (std::size_t i = 0; i < morph_rates_.size(); ++i) {
    old.morph_weights[i] -= target.poses[0].morph_weights[i];
    morph_rates_[i] -= target.morph_velocity(i);
  }
}

// The cubic that starts with the gap and its rate, and ends with neither.
template <BoneType Bone>
void Fade<Bone>::add_gap(double elapsed, const PoseView<Bone>& pose) const {
  const ConstPoseView<Bone> gaps = PoseAccess::view(old_);
  const double done = elapsed / clock_.length();
  const double left = (1 - done) * (1 - done);
  const auto of_gap = static_cast<float>(left * (1 + 2 * done));
  const auto of_rate = static_cast<float>(left * elapsed);
  for (std::size_t block = 0; block < pose.blocks.size(); ++block) {
    PoseBlock<Bone> changes{};
    const std::size_t first = block * pose_block_size;
    for (std::size_t lane = 0; lane < std::min(pose_block_size, pose.size - first); ++lane) {
      const Velocity<Bone> own_rate = rate(first + lane);
      for (std::size_t row = 0; row < own_rate.size(); ++row) {
        changes.rows[row][lane] = gaps.blocks[block].rows[row][lane] * of_gap + own_rate[row] * of_rate;
      }
    }
    offset_block(changes, pose.blocks[block]);
  }
  for (std::size_t i = 0; i < morph_rates_.size(); ++i) {
    pose.morph_weights[i] += gaps.morph_weights[i] * of_gap + morph_rates_[i] * of_rate;
  }
}

template <BoneType Bone>
void Fade<Bone>::apply(double ahead, const PoseView<Bone>& pose) {
  const double elapsed = clock_.elapsed() + ahead;
  if (!clock_.active() || elapsed >= clock_.length()) return;
  COTWEEN_ASSERT(elapsed >= 0 && (!pending_ || elapsed == 0));
  if (pending_) {
    pose.assign(PoseAccess::view(old_));
  } else if (clock_.inertial()) {
    add_gap(elapsed, pose);
  } else {
    const float weight = clock_.weight(elapsed);
    blend_along_arcs<Bone>(PoseAccess::view(old_), pose, {weight, weight, {}, ArcPace::trailing}, arcs_, pose);
  }
}

template struct Probes<Bone2D>;
template struct Probes<Bone3D>;
template class Fade<Bone2D>;
template class Fade<Bone3D>;

}  // namespace cotween::detail
