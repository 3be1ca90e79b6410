#include "tween/turns.hpp"

#include <algorithm>
#include <cmath>

namespace cotween::detail {

bool has_whole_turns(const Channel& channel, Anchor origin, const Coordinates& way) {
  const Coordinates shortest{way.size()};
  channel.measure({origin}, {origin, way.data()}, shortest.data());
  // A whole turn is at least twice any short arc.
  return distance(way, shortest) > std::max(1.9 * length_of(shortest), 0.01 * length_of(way));
}

Coordinates way_round(const Channel& channel, Anchor origin, Spot goal, const Coordinates& like) {
  const std::size_t width = like.size();
  Coordinates shortest{width};
  channel.measure({origin}, goal, shortest.data());
  if (!has_whole_turns(channel, origin, like)) return shortest;
  Coordinates way{width};
  const Coordinates miss{width};
  const auto lands = [&] {
    channel.measure({origin, way.data()}, goal, miss.data());
    return length_of(miss) <= 2e-6 * length_of(way);
  };

  // About the same axis, the change of goal just adds on.
  channel.measure({origin, like.data()}, goal, way.data());
  for (std::size_t i = 0; i < width; ++i) way[i] += like[i];
  if (lands()) return way;

  // About another, the turns move to the axis of the short arc.
  channel.measure({origin}, {origin, like.data()}, miss.data());
  double along = 0;
  for (std::size_t i = 0; i < width; ++i) along += shortest[i] * like[i];
  const double stretch = 1 + std::copysign(distance(like, miss), along) / length_of(shortest);
  if (!std::isfinite(stretch)) return shortest;
  for (std::size_t i = 0; i < width; ++i) way[i] = shortest[i] * stretch;
  return lands() ? way : shortest;
}

}  // namespace cotween::detail
