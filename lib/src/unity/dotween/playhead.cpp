#include "unity/dotween/playhead.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cotween::detail::dotween {
namespace {

/// Counting stops here, far from overflow.
constexpr double most_cycles = 0x1p52;

}  // namespace

float Timing::full_duration() const {
  return loops == endless ? std::numeric_limits<float>::infinity() : duration * static_cast<float>(loops);
}

Playhead Timing::after(Playhead from, float time) const {
  if (duration <= 0) return loops == endless ? Playhead{from.completed_loops(), 0, true} : end();
  auto cycle = static_cast<double>(from.completed_loops());
  double within = std::min((from.at_end ? 0 : from.time) + time, std::numeric_limits<float>::max());
  if (within > duration) {
    double rest = std::fmod(within, double{duration});
    if (rest == 0) rest = duration;
    cycle += std::round((within - rest) / duration);
    within = rest;
  }
  if (loops != endless && cycle >= loops) return end();
  return {static_cast<std::int64_t>(std::min(cycle, most_cycles)), static_cast<float>(within), within >= duration};
}

Playhead Timing::before(Playhead from, float time) const {
  if (duration <= 0) return {};
  const float within = from.time - time;
  if (within > 0) return {from.cycle, within, within >= duration};
  const double cycles_back = std::floor(-double{within} / duration) + 1;
  if (cycles_back > static_cast<double>(from.cycle)) return {};
  const float rest = duration - std::fmod(-within, duration);
  return {from.cycle - static_cast<std::int64_t>(cycles_back), rest, rest >= duration};
}

float Timing::share(const Playhead& at) const {
  float passed = at.at_end ? 1 : 0;
  if (!at.at_end && duration > 0) passed = at.time / duration;
  return mirrored(at.cycle) ? 1 - passed : passed;
}

}  // namespace cotween::detail::dotween
