#include "tween/path.hpp"

#include <algorithm>
#include <cmath>

#include "tween/formulas.hpp"

namespace cotween::detail {
namespace {

/// From -1 to 1. The whole turns are taken off in double, so that it stays smooth however long it lasts.
double swing(const TweenPath& path, std::size_t index, double phase) {
  const double turns = static_cast<double>(path.wobble.offset) + phase * static_cast<double>(path.wobble.turns);
  const double whole = std::floor(turns);
  const auto rest = static_cast<float>(turns - whole);
  const float fade = formulas::wobble_fade(path.wobble.peak, static_cast<float>(phase));
  if (path.kind == PathKind::punch) return static_cast<double>(formulas::sin_turns(rest) * fade * fade);
  const std::uint32_t cell = path.wobble.cell + static_cast<std::uint32_t>(std::fmod(whole, 0x1p32));
  return static_cast<double>(formulas::shake_noise(cell, rest, static_cast<std::uint32_t>(index)) * fade);
}

}  // namespace

double TweenPath::coordinate(std::size_t index, double at, double blend) const {
  COTWEEN_ASSERT(kind != PathKind::plain);
  const Terms& t = terms[index];
  if (wobbles()) {
    return formulas::wobble_value(t.from, t.to * swing(*this, index, at), static_cast<double>(wobble.peak), at);
  }
  formulas::Bend<double> bend{t.end, t.pull, t.drift, t.low, t.high};
  if (kind == PathKind::coasting) {
    blend *= formulas::ramp(t.hide, at);
    bend.pull -= t.reach * formulas::coasted(t.haste, at);
  }
  const auto last = static_cast<double>(final_phase);
  return formulas::bent_value(bend, last - blend, last - at);
}

double TweenPath::slope(std::size_t index, double at, double blend, double blend_slope) const {
  const Terms& t = terms[index];
  if (wobbles()) {
    const double step = static_cast<double>(wobble.peak) / 64;
    const double before = std::max(at - step, 0.0);
    const double after = std::min(at + step, 1.0);
    return after > before ? (coordinate(index, after, 0) - coordinate(index, before, 0)) / (after - before) : 0;
  }
  if (kind == PathKind::bent) return t.pull * blend_slope + t.drift;

  const double done = std::min(3 * at, 1.0);
  const double ramp = formulas::ramp(t.hide, at);
  const double ramp_slope = 3 * (1 - done) * (6 * std::abs(t.hide) * done + std::max(t.hide, 0.0) * (1 - 3 * done));
  const double slowing = 1 + t.haste * at;
  return (blend_slope * ramp + blend * ramp_slope) * (t.pull - t.reach * formulas::coasted(t.haste, at)) +
         (1 - blend * ramp) * t.reach * t.haste / (slowing * slowing) + t.drift;
}

}  // namespace cotween::detail
