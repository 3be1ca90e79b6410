#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "cotween/skeleton/clip.hpp"
#include "skeleton/track_packer.hpp"

// Walks the tracks of a `BoneTracks`, and turns them into plain numbers and back.
namespace cotween::detail {

/// Which track of a bone this is, and what it sets.
struct TrackRole {
  std::uint32_t part;  ///< Its place in the order of the walk.
  KeyKind kind;
  std::size_t row;  ///< The first row of a pose block that it sets. For a morph weight, the target.
};

/// Calls `visit` with the role and the track of each of `bones`, which have equally many morph tracks.
template <class First, class... Others>
void for_each_track(const auto& visit, First& first, Others&... others) {
  std::uint32_t part = 0;
  if constexpr (std::same_as<std::remove_const_t<First>, BoneTracks2D>) {
    visit(TrackRole{part++, KeyKind::angle, rotation_row<Bone2D>}, first.angle, others.angle...);
    visit(TrackRole{part++, KeyKind::flat, position_row<Bone2D>}, first.offset, others.offset...);
    visit(TrackRole{part++, KeyKind::flat, size_row<Bone2D>}, first.length, others.length...);
  } else {
    visit(TrackRole{part++, KeyKind::flat, position_row<Bone3D>}, first.translation, others.translation...);
    visit(TrackRole{part++, KeyKind::rotation, rotation_row<Bone3D>}, first.rotation, others.rotation...);
    visit(TrackRole{part++, KeyKind::flat, size_row<Bone3D>}, first.scale, others.scale...);
    visit(TrackRole{part++, KeyKind::components, rotation_row<Bone3D>}, first.rotation_components,
          others.rotation_components...);
  }
  for (std::size_t i = 0; i < first.morph_weights.size(); ++i) {
    visit(TrackRole{part++, KeyKind::morph, i}, first.morph_weights[i], others.morph_weights[i]...);
  }
}

template <class T>
using FloatsOf = std::array<float, sizeof(T) / sizeof(float)>;

/// The numbers that a track's value puts in a pose.
template <class T>
FloatsOf<T> pose_numbers(const T& value) {
  if constexpr (std::same_as<T, Vec4>) {
    return std::bit_cast<FloatsOf<T>>(normalized(std::bit_cast<Quat>(value)));
  } else {
    return std::bit_cast<FloatsOf<T>>(value);
  }
}

/// Whether bare numbers can say all that `key` does, in a track that moves by `interpolation`.
template <class T>
bool is_plain_key(const TrackKey<T>& key, Interpolation interpolation) {
  if (key.interpolation != interpolation || key.ease.built_in() != Ease::linear) return false;
  if constexpr (std::same_as<T, Quat>) {
    if (std::abs(dot(key.value, key.value) - 1) > 1e-6f) return false;  // A `Track` would normalise between keys.
  }
  if (interpolation == Interpolation::hermite) return Flat<T>;
  return key.in_tangent == Velocity<T>{} && key.out_tangent == Velocity<T>{};
}

/// Empty if the track, which has keys, cannot be packed. It has no places yet.
template <class T>
std::optional<PlainTrack> plain_track(const Track<T>& track, KeyKind kind) {
  if (track.ends().before != Wrap::clamp || track.ends().after != Wrap::clamp) return std::nullopt;
  // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a float
  PlainTrack plain{kind, track.keys().front().interpolation, sizeof(T) / sizeof(float)};
  const auto append = [&plain]<class Value>(const Value& value) {
    for (const float number : std::bit_cast<FloatsOf<Value>>(value)) plain.numbers.push_back(number);
  };
  for (const TrackKey<T>& key : track.keys()) {
    if (!is_plain_key(key, plain.interpolation)) return std::nullopt;
    plain.times.push_back(key.time.count());
    append(key.value);
    if (plain.interpolation != Interpolation::hermite) continue;
    append(key.in_tangent);
    append(key.out_tangent);
  }
  return plain;
}

/// The key that the track in `column` has at a frame.
template <class T>
TrackKey<T> key_at(const KeyGroup& group, std::size_t column, std::size_t frame) {
  const auto read = [&](std::size_t part) {
    const float* const first = &group.frames[frame * group.stride() + part * group.width + column];
    FloatsOf<T> numbers;
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = first[i * number_spacing(group)];
    return std::bit_cast<T>(numbers);
  };
  TrackKey<T> key{.time = group.times[frame], .value = read(0), .interpolation = group.interpolation};
  if constexpr (Flat<T>) {
    if (group.interpolation == Interpolation::hermite) {
      key.in_tangent = read(1);
      key.out_tangent = read(2);
    }
  }
  return key;
}

template <class T>
void unpack_track(const KeyGroup& group, const TrackSeat& seat, Track<T>& out) {
  const std::size_t count = seat.frames.empty() ? group.times.size() : seat.frames.size();
  std::vector<TrackKey<T>> keys;
  keys.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    keys.push_back(key_at<T>(group, seat.column, seat.frames.empty() ? i : seat.frames[i]));
  out = *Track<T>::make(std::move(keys));
}

/// The value of one packed track. The `Track` only names the type.
template <class T>
T sample_packed(const KeyGroup& group, std::size_t column, double time, const Track<T>&) {
  const FramePlace place = find_frame(group, time);
  const TrackKey<T> from = key_at<T>(group, column, place.frame);
  if (place.fraction == 0) return from.value;
  const TrackKey<T> to = key_at<T>(group, column, place.frame + 1);
  if (group.interpolation == Interpolation::hermite) return hermite_between(from, to, place.fraction);
  return from.value == to.value ? from.value : cotween::lerp(from.value, to.value, place.fraction);
}

}  // namespace cotween::detail
