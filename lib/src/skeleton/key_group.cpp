#include "skeleton/key_group.hpp"

#include <algorithm>
#include <array>

namespace cotween::detail {
namespace {

struct HermiteWeights {
  float leave, cross, arrive;
};

// Slerp weighs its ends by sin(t a) / sin(a), for t and for 1 - t. That is a power series in cos(a) - 1 whose
// coefficients depend only on t, which a group's tracks share. (Eberly, "A Fast and Accurate Algorithm for Computing
// SLERP".) Each term is under (1 - cos(a)) / 2 of the one before.
struct SlerpSeries {
  SlerpSeries(float t, std::size_t term_count) : terms(term_count) {
    static constexpr auto divisors = [] {
      std::array<float, max_slerp_terms + 1> each{};
      for (std::size_t i = 1; i < each.size(); ++i) each[i] = 1 / static_cast<float>(i * (2 * i + 1));
      return each;
    }();
    const float rest = 1 - t;
    float of_rest = stay[0] = rest;
    float of_t = go[0] = t;
    float whole = 1;
    for (std::size_t i = 1; i <= terms; ++i, ++whole) {
      stay[i] = of_rest *= (rest * rest - whole * whole) * divisors[i];
      go[i] = of_t *= (t * t - whole * whole) * divisors[i];
    }
  }

  std::size_t terms;
  std::array<float, max_slerp_terms + 1> stay;
  std::array<float, max_slerp_terms + 1> go;
};

}  // namespace
}  // namespace cotween::detail

#define COTWEEN_KERNEL "skeleton/key_group-inl.hpp"
#include "math/each_target.hpp"

namespace cotween::detail {
namespace {

static_assert(key_padding >= max_lane_count);

// How many numbers are interpolated before they are put in their places. No quaternion straddles two batches.
constexpr std::size_t batch_size = 4 * max_lane_count;

void sample_rotations(const KeyGroup& group, FramePlace place, float* pose) {
  const float* const from = &group.frames[place.frame * group.width];
  const std::size_t count = group.places.size();
  if (place.fraction != 0) {
    const SlerpSeries series{static_cast<float>(place.fraction), group.slerp_terms};
    COTWEEN_DISPATCH(slerp_rotations)(from, from + group.width, series, group.places.data(), count, pose);
    return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t row = 0; row < 4; ++row) pose[group.places[i] + row * pose_block_size] = from[row * count + i];
  }
}

// `count` of the group's numbers from `first` on, in `batch` or in the frame itself.
const float* interpolated(const KeyGroup& group, FramePlace place, std::size_t first, std::size_t count, float* batch) {
  const float* const from = &group.frames[place.frame * group.stride() + first];
  if (place.fraction == 0) return from;
  const float* const to = from + group.stride();
  const double u = place.fraction;
  if (group.interpolation == Interpolation::hermite) {
    const double span = group.times[place.frame + 1] - group.times[place.frame];
    const HermiteWeights weights{static_cast<float>(span * u * (1 - u) * (1 - u)),
                                 static_cast<float>(u * u * (3 - 2 * u)), static_cast<float>(span * u * u * (u - 1))};
    COTWEEN_DISPATCH(hermite_numbers)(from, to, group.width, weights, count, batch);
  } else if (group.kind == KeyKind::angle) {
    for (std::size_t i = 0; i < count; ++i) batch[i] = cotween::lerp(Angle{from[i]}, Angle{to[i]}, u).radians;
  } else {
    COTWEEN_DISPATCH(lerp_numbers)(from, to, static_cast<float>(u), count, batch);
  }
  return batch;
}

void place_components(const float* numbers, const std::uint32_t* places, std::size_t count, float* pose) {
  for (std::size_t i = 0; i < count; i += 4) {
    const Quat unit = normalized(Quat{numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]});
    pose[places[i]] = unit.x;
    pose[places[i + 1]] = unit.y;
    pose[places[i + 2]] = unit.z;
    pose[places[i + 3]] = unit.w;
  }
}

template <BoneType Bone>
void place_morphs(const float* numbers, const std::uint32_t* places, std::size_t count, const PoseView<Bone>& pose) {
  std::span<float> weights;
  for (std::size_t i = 0; i < count; ++i) {
    if (i == 0 || places[2 * i] != places[2 * i - 2]) weights = pose.morph_weights_of(places[2 * i]);
    if (const std::size_t target = places[2 * i + 1]; target < weights.size()) weights[target] = numbers[i];
  }
}

}  // namespace

FramePlace find_frame(const KeyGroup& group, double time) {
  const std::vector<double>& times = group.times;
  if (!(time >= times.front())) return {0, 0};
  if (time >= times.back()) return {times.size() - 1, 0};
  // Most clips have evenly spaced keys.
  const double guess = (time - times.front()) * group.frames_per_second;
  const auto last = std::ssize(times) - 2;
  auto from = times.begin() + (guess < static_cast<double>(last) ? static_cast<std::ptrdiff_t>(guess) : last);
  if (time < from[0] || time >= from[1]) from = std::upper_bound(times.begin(), times.end(), time) - 1;
  return {static_cast<std::size_t>(from - times.begin()),
          group.interpolation == Interpolation::step ? 0 : (time - from[0]) / (from[1] - from[0])};
}

template <class Bone>
void sample_group(const KeyGroup& group, double time, const PoseView<Bone>& pose) {
  const FramePlace place = find_frame(group, time);
  auto* const numbers = reinterpret_cast<float*>(pose.blocks.data());
  if (group.kind == KeyKind::rotation) {
    sample_rotations(group, place, numbers);
    return;
  }
  alignas(64) std::array<float, batch_size> batch;
  for (std::size_t first = 0; first < group.width; first += batch_size) {
    const std::size_t count = std::min(batch_size, group.width - first);
    const float* const values = interpolated(group, place, first, count, batch.data());
    if (group.kind == KeyKind::morph) {
      place_morphs(values, &group.places[2 * first], count, pose);
    } else if (group.kind == KeyKind::components) {
      place_components(values, &group.places[first], count, numbers);
    } else {
      for (std::size_t i = 0; i < count; ++i) numbers[group.places[first + i]] = values[i];
    }
  }
}

template <class Bone>
void overlay_block(const PoseBlock<Bone>& over, PoseBlock<Bone>& out) {
  COTWEEN_DISPATCH(overlay_numbers)(reinterpret_cast<const float*>(&over), sizeof over / sizeof(float),
                                    reinterpret_cast<float*>(&out));
}

template void sample_group(const KeyGroup&, double, const PoseView<Bone2D>&);
template void sample_group(const KeyGroup&, double, const PoseView<Bone3D>&);
template void overlay_block(const PoseBlock<Bone2D>&, PoseBlock<Bone2D>&);
template void overlay_block(const PoseBlock<Bone3D>&, PoseBlock<Bone3D>&);

}  // namespace cotween::detail
