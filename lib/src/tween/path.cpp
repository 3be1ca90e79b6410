#include "tween/path.hpp"

#include <algorithm>
#include <cmath>

#include "cotween/math/elementary.hpp"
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

/// The cosine and the sine over the root, or what takes their place, and the derivative of the second.
struct Wave {
  double even;
  double odd;
  double odd_slope;
};

Wave wave_of(const SpringRoots& roots, double elapsed) {
  const double angle = roots.root * elapsed;
  if (!roots.creeps) return {detail::cos(angle), detail::sin(angle) / roots.root, detail::cos(angle)};
  const double lost = detail::expm1(-2 * angle);
  return {1, roots.root > 0 ? -lost / (2 * roots.root) : elapsed, 1 + lost};
}

}  // namespace

double Piece::value_at(double seconds) const {
  const double elapsed = std::max(seconds - start, 0.0);
  const Wave wave = wave_of(roots, elapsed);
  return end + lean * elapsed + detail::exp(-roots.slow * elapsed) * (pull * wave.even + drift * wave.odd);
}

double Piece::velocity_at(double seconds) const {
  const double elapsed = std::max(seconds - start, 0.0);
  const Wave wave = wave_of(roots, elapsed);
  const double even_slope = roots.creeps ? 0 : -roots.root * roots.root * wave.odd;
  return lean + detail::exp(-roots.slow * elapsed) *
                    (pull * (even_slope - roots.slow * wave.even) + drift * (wave.odd_slope - roots.slow * wave.odd));
}

const Piece& TweenPath::piece_at(std::size_t index, double seconds) const {
  const Piece* const first = &pieces[index * pieces.size() / terms.size()];
  const Piece* piece = &last_piece(index);
  while (piece != first && piece->start > seconds) --piece;
  return *piece;
}

double TweenPath::coordinate(std::size_t index, double at, double blend) const {
  COTWEEN_ASSERT(kind != PathKind::plain);
  if (springs()) return piece_at(index, at * spring.seconds).value_at(at * spring.seconds);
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
  if (springs()) return piece_at(index, at * spring.seconds).velocity_at(at * spring.seconds) * spring.seconds;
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
