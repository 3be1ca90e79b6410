#include "tween/packed.hpp"

#include <cmath>
#include <numbers>

#include "math/wide.hpp"
#include "tween/formulas.hpp"

namespace cotween::detail {

PackedFloats PackedChannel::narrowed(const double* numbers) const {
  PackedFloats floats{};
  for (std::size_t i = 0; i < width(); ++i) floats[i] = static_cast<float>(numbers[i]);
  return floats;
}

PackedFloats PackedChannel::value_at(Spot spot) const {
  if (!spot.coordinates) return at(spot.anchor);
  if (!rotates()) return narrowed(spot.coordinates);
  // Two turns bring a quaternion back to itself. They come off in double, before the axis is rounded.
  constexpr double period = 4 * std::numbers::pi;
  WideVec turn{spot.coordinates[0], spot.coordinates[1], spot.coordinates[2]};
  if (const double angle = turn.length(); angle > period) turn = turn * (std::fmod(angle, period) / angle);
  return floats_of(ValueTraits<Quat>::offset(quat_of(at(spot.anchor)), turn.rounded()));
}

PackedFloats PackedChannel::value_of(Given given) const {
  return given.value ? load_packed(given.value, width_of(target_)) : PackedFloats{static_cast<float>(given.number)};
}

void PackedChannel::measure(Spot origin, Spot spot, double* coordinates) const {
  PackedFloats floats = value_at(spot);
  if (rotates()) {
    const Vec3 turn = ValueTraits<Quat>::difference(quat_of(value_at(origin)), quat_of(floats));
    floats = {turn.x, turn.y, turn.z};
  }
  for (std::size_t i = 0; i < width(); ++i) coordinates[i] = static_cast<double>(floats[i]);
}

bool PackedChannel::equals(Anchor anchor, Given given) const {
  const PackedFloats other = value_of(given);
  return at(anchor) == other || (rotates() && quat_of(at(anchor)) == -quat_of(other));
}

void PackedChannel::get_span(double* span) const {
  for (std::size_t i = 0; i < width(); ++i) span[i] = static_cast<double>(span_[i]);
}

void PackedChannel::show_share(double share) {
  if (!rotates()) {
    for (std::size_t i = 0; i < max_packed_width; ++i) {
      at(Anchor::shown)[i] = formulas::plain_value(at(Anchor::from)[i], at(Anchor::to)[i], static_cast<float>(share));
    }
  } else if (share == 1) {
    at(Anchor::shown) = at(Anchor::to);
  } else {
    std::array<double, 3> turn{};
    for (std::size_t i = 0; i < turn.size(); ++i) turn[i] = static_cast<double>(span_[i]) * share;
    place(Anchor::shown, {Anchor::from, turn.data()});
  }
}

}  // namespace cotween::detail
