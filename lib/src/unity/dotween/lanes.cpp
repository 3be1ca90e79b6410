#include "unity/dotween/lanes.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "unity/dotween/ease.hpp"

namespace cotween::detail::dotween {
namespace {

/// Steps a run of lanes that have one ease, and gives the first that it did not step.
template <Ease Curve>
Lane* glide_run(Lane* lane, const Lane* end, float dt) {
  do {
    const float time = lane->time + dt;
    if (time >= lane->duration) break;
    lane->time = time;
    *lane->variable = lane->start + lane->change * standard_ease<Curve>(std::abs(time / lane->duration - lane->mirror));
    ++lane;
  } while (lane != end && lane->ease == Curve);
  return lane;
}

constexpr auto gliders = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{&glide_run<static_cast<Ease>(Index)>...};
}(std::make_index_sequence<ease_count>{});

}  // namespace

std::size_t glide(std::span<Lane> lanes, std::size_t first, float dt) {
  Lane* lane = lanes.data() + first;
  const Lane* const end = lanes.data() + lanes.size();
  while (lane != end && lane->time + dt < lane->duration)
    lane = gliders[static_cast<std::size_t>(lane->ease)](lane, end, dt);
  return static_cast<std::size_t>(lane - lanes.data());
}

}  // namespace cotween::detail::dotween
