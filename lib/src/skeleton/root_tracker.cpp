#include "skeleton/root_tracker.hpp"

#include <algorithm>
#include <cmath>

#include "skeleton/clip_keys.hpp"
#include "skeleton/clip_time.hpp"

namespace cotween::detail {
namespace {

constexpr int grid_cells = 32;

double fade_cell_start(const FadeClock& fade, int cell) {
  return fade.length() * (static_cast<double>(cell) / grid_cells);
}

}  // namespace

// The clips' motions between two phases, blended in one step.
template <BoneType Bone>
Travel RootTracker<Bone>::chord(const SteeredTree<Bone>& steered, const BasicBlendTree<Bone>& tree, double from,
                                double to) const {
  const BlendNode<Bone>* const node = TreeAccess::node(tree);
  if (!node) {
    const ClipKeys<Bone>* const keys = ClipAccess::keys(TreeAccess::clip(tree));
    return keys ? frame_.travel(*keys, from, to) : Travel{};
  }
  Travel sum;
  const double over = node->mask ? (*node->mask)[frame_.bone()] : 0;
  if (over > 0) sum = chord(steered, node->stops[1].tree, from, to) * over;
  steered.for_each_share(*node, [&](std::size_t stop, double weight) {
    sum = sum + chord(steered, node->stops[stop].tree, from, to) * (weight * (1 - over));
  });
  return sum;
}

template <BoneType Bone>
Travel RootTracker<Bone>::travel(const SteeredTree<Bone>& tree, const Stretch& stretch) const {
  const TravelAxis& axis = frame_.axis();
  if (stretch.empty()) return {};
  if (stretch.backwards()) return axis.between(travel(tree, {stretch.to, stretch.from, -stretch.laps}), {});

  // One clip is exact in any steps.
  const bool is_blend = TreeAccess::node(tree.tree()) != nullptr;
  if (!is_blend && stretch.laps == 0) return chord(tree, tree.tree(), stretch.from, stretch.to);
  const double cells = is_blend ? grid_cells : 1;
  const auto cell_of = [cells](double phase) { return std::min(std::floor(phase * cells), cells - 1); };
  const auto within = [&](double cell, double phase) { return chord(tree, tree.tree(), cell / cells, phase); };
  const double first = cell_of(stretch.from);
  const double last = cell_of(stretch.to);
  const auto whole_cells = [&](double count) {
    Travel total;
    for (int i = 0; i < count; ++i) {
      const double cell = std::fmod(first + i, cells);
      total = axis.chain(total, within(cell, (cell + 1) / cells));
    }
    return total;
  };
  const double laps = last < first ? stretch.laps - 1 : stretch.laps;
  Travel total = laps > 0 ? axis.repeated(whole_cells(cells), laps) : Travel{};
  total = axis.chain(total, whole_cells(last < first ? last + cells - first : last - first));
  return axis.between(within(first, stretch.from), axis.chain(total, within(last, stretch.to)));
}

template <BoneType Bone>
Travel RootTracker<Bone>::faded_in_cell(const FadeClock& fade, double elapsed) const {
  const double start = fade_cell_start(fade, fade_cell_);
  const double weight = fade.weight((start + elapsed) / 2);
  return old_velocity_ * ((elapsed - start) * (1 - weight)) + clip_in_cell_ * weight;
}

template <BoneType Bone>
void RootTracker<Bone>::leave(const SteeredTree<Bone>& tree, const Playhead& playhead, const FadeClock& fade) {
  const double weight = fade.active() ? fade.weight(fade.elapsed()) : 1;
  old_velocity_ =
      old_velocity_ * (1 - weight) + travel(tree, playhead.stretch(0, velocity_probe)) * (weight / velocity_probe);
  clip_in_cell_ = {};
  fade_cell_ = 0;
}

template <BoneType Bone>
void RootTracker<Bone>::advance(double dt, const SteeredTree<Bone>& tree, const Playhead& playhead,
                                const FadeClock& fade) {
  const TravelAxis& axis = frame_.axis();
  last_step_ = {};
  double done = 0;
  while (fade.active() && fade_cell_ < grid_cells && done < dt) {
    const double cell_end = fade_cell_start(fade, fade_cell_ + 1) - fade.elapsed();
    const double until = std::clamp(cell_end, done, dt);
    const Travel before = faded_in_cell(fade, fade.elapsed() + done);
    clip_in_cell_ = axis.chain(clip_in_cell_, travel(tree, playhead.stretch(done, until)));
    last_step_ = axis.chain(last_step_, axis.between(before, faded_in_cell(fade, fade.elapsed() + until)));
    done = until;
    if (cell_end > dt) break;
    ++fade_cell_;
    clip_in_cell_ = {};
  }
  if (done < dt) last_step_ = axis.chain(last_step_, travel(tree, playhead.stretch(done, dt)));
}

template <BoneType Bone>
BasicRootMotionStep<Bone> RootTracker<Bone>::last_step() const {
  const Vec3 move = last_step_.move.rounded();
  const auto turn = static_cast<float>(std::remainder(last_step_.turn, 2 * std::numbers::pi));
  if constexpr (std::same_as<Bone, Bone2D>) {
    return {{move.x, move.y}, {turn}};
  } else {
    return {move, Quat::from_axis_angle(frame_.axis().unit.rounded(), turn)};
  }
}

template class RootTracker<Bone2D>;
template class RootTracker<Bone3D>;

}  // namespace cotween::detail
