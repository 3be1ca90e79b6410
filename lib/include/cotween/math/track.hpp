#pragma once

#include <cmath>
#include <concepts>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "cotween/core/result.hpp"
#include "cotween/core/seconds.hpp"
#include "cotween/math/easing.hpp"
#include "cotween/math/key_times.hpp"
#include "cotween/math/lerp.hpp"
#include "cotween/math/vector.hpp"

namespace cotween {

/// How a track gets from one key to the next.
enum class Interpolation {
  eased,    ///< `lerp` through the key's `ease`, which is linear by default.
  step,     ///< Holds the key's value until the time of the next.
  hermite,  ///< The cubic that leaves at this key's `out_tangent` and arrives at the next key's `in_tangent`.
};

/// A value at a time, and the way from it to the next key.
template <Interpolable T>
struct TrackKey {
  Seconds time;                                        ///< When the track has exactly `value`.
  T value;                                             ///< What `sample` gives at `time`.
  Easing ease = Ease::linear;                          ///< Shapes the way to the next key, with `Interpolation::eased`.
  Interpolation interpolation = Interpolation::eased;  ///< How it goes on to the next key.

  ///@{
  /// The change per second on arriving here, and on leaving. Zero by default, a colour's alpha included.
  Velocity<T> in_tangent = ValueTraits<Velocity<T>>::from_components({});
  Velocity<T> out_tangent = ValueTraits<Velocity<T>>::from_components({});
  ///@}
};

namespace detail {

template <Interpolable T>
bool usable_in_key(const T& value) {
  return std::isfinite(detail::magnitude(detail::difference(value, value)));
}

template <Interpolable T>
T hermite_between(const TrackKey<T>& from, const TrackKey<T>& to, double u) {
  const double span = to.time.count() - from.time.count();
  const auto weighted = [](const Delta<T>& change, double by) {
    return detail::scaled(change, static_cast<Scalar<T>>(by));
  };
  const Delta<T> leave = weighted(detail::to_delta<T>(from.out_tangent), span * u * (1 - u) * (1 - u));
  const Delta<T> cross = weighted(detail::difference(from.value, to.value), u * u * (3 - 2 * u));
  const Delta<T> arrive = weighted(detail::to_delta<T>(to.in_tangent), span * u * u * (u - 1));
  if constexpr (Curved<T>) {
    // Turns do not add. Made one after another, in this order, they meet both tangents exactly.
    return detail::offset(detail::offset(detail::offset(from.value, leave), cross), arrive);
  } else {
    return detail::offset(from.value, detail::added(detail::added(leave, cross), arrive));
  }
}

}  // namespace detail

/// A value that changes over time, given by keys. It never changes once made, so sample it at any time, in any order
/// and from any thread. A `Track<float>` from (0, 0) to (1, 1) serves as an `Easing`.
template <Interpolable T>
class Track {
 public:
  using Key = TrackKey<T>;  ///< What a track is made from.

  /// A track with no keys, whose value is always `T{}`.
  Track()
    requires std::default_initializable<T>
      : first_value_{} {}

  /// Fails unless there is at least one key, every number is finite, every easing is sound and the times never
  /// decrease. Two keys at one time make a jump, and the later one holds at that time. What a key's `ease` refers to
  /// must outlive the track.
  [[nodiscard]] static Result<Track> make(std::vector<Key> keys, TrackEnds ends = {}) {
    std::vector<double> times;
    times.reserve(keys.size());
    for (const Key& key : keys) {
      if (const char* field = field_not_finite(key)) return detail::key_not_finite(times.size(), field);
      if (!key.ease.error().empty()) return detail::key_ease_faulty(times.size(), key.ease.error());
      times.push_back(key.time.count());
    }
    Result<detail::KeyTimes> checked = detail::KeyTimes::make(std::move(times), ends);
    if (!checked) return Error{checked.error()};
    return Track(std::move(keys), *std::move(checked));
  }

  /// The value at `time`, which is exactly a key's value at that key's time. A jump comes as soon as a
  /// clock has all but reached it, as a delay's end does. NaN gives the first key's value, and an infinite time the
  /// nearer end's. Takes O(log keys) and does not allocate.
  [[nodiscard]] T sample(Seconds time) const {
    if (keys_.empty()) return first_value_;
    const detail::KeyTimes::Place place = times_.locate(time.count());
    const auto [index, fraction] = place;
    if (const std::optional<std::size_t> key = times_.key_all_but_at(time.count(), place)) {
      if (*key != index + 1 || keys_[index].interpolation == Interpolation::step) return keys_[*key].value;
    }
    const Key& from = keys_[index];
    if (fraction == 0 || from.interpolation == Interpolation::step) return from.value;
    const Key& to = keys_[index + 1];
    if (from.interpolation == Interpolation::hermite) return detail::hermite_between(from, to, fraction);
    // Easings work in float, so a linear one is skipped, and a track of doubles keeps its precision.
    const double blend = from.ease.built_in() == Ease::linear ? fraction : from.ease(static_cast<float>(fraction));
    return cotween::lerp(from.value, to.value, blend);
  }

  /// In order of time.
  [[nodiscard]] std::span<const Key> keys() const { return keys_; }
  /// What `sample` does outside the keys' times.
  [[nodiscard]] TrackEnds ends() const { return times_.ends(); }

  ///@{
  /// The times of the first and the last key, and the seconds between them. All are 0 with no keys.
  [[nodiscard]] double start_time() const { return keys_.empty() ? 0 : keys_.front().time.count(); }
  [[nodiscard]] double end_time() const { return keys_.empty() ? 0 : keys_.back().time.count(); }
  [[nodiscard]] double duration() const { return end_time() - start_time(); }
  ///@}

 private:
  Track(std::vector<Key> keys, detail::KeyTimes times)
      : keys_(std::move(keys)), times_(std::move(times)), first_value_(keys_.front().value) {}

  static const char* field_not_finite(const Key& key) {
    if (!detail::usable_in_key(key.value)) return "value";
    if (!detail::usable_in_key(key.in_tangent)) return "in_tangent";
    return detail::usable_in_key(key.out_tangent) ? nullptr : "out_tangent";
  }

  std::vector<Key> keys_;
  detail::KeyTimes times_;
  T first_value_;  // What a track gives when it has no keys, as after a move.
};

}  // namespace cotween
