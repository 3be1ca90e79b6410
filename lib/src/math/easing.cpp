#include "cotween/math/easing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "math/easing_slope.hpp"
#include "math/lanes_scalar.hpp"

namespace cotween {
namespace {

constexpr std::array<std::string_view, ease_count> ease_names{
    // clang-format off
    "linear",
    "in_quad",    "out_quad",    "in_out_quad",
    "in_cubic",   "out_cubic",   "in_out_cubic",
    "in_quart",   "out_quart",   "in_out_quart",
    "in_quint",   "out_quint",   "in_out_quint",
    "in_sine",    "out_sine",    "in_out_sine",
    "in_expo",    "out_expo",    "in_out_expo",
    "in_circ",    "out_circ",    "in_out_circ",
    "in_back",    "out_back",    "in_out_back",
    "in_elastic", "out_elastic", "in_out_elastic",
    "in_bounce",  "out_bounce",  "in_out_bounce",
    // clang-format on
};

template <Ease Curve>
float ease_one(float t) {
  return detail::one_lane::eased<Curve>(t);
}

constexpr auto ease_functions = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{&ease_one<static_cast<Ease>(Index)>...};
}(std::make_index_sequence<ease_count>{});

float clamped_progress(float t) { return t > 0 ? std::min(t, 1.0f) : 0; }

int fewest_steps(Jump jump) { return jump == Jump::none ? 2 : 1; }

}  // namespace

float ease(Ease curve, float t) {
  const auto index = static_cast<std::size_t>(curve);
  return ease_functions[index < ease_count ? index : 0](clamped_progress(t));
}

std::string_view ease_name(Ease curve) {
  const auto index = static_cast<std::size_t>(curve);
  return index < ease_count ? ease_names[index] : "";
}

std::optional<Ease> ease_named(std::string_view name) {
  for (const Ease curve : all_eases) {
    if (ease_name(curve) == name) return curve;
  }
  return std::nullopt;
}

float Steps::operator()(float t) const {
  if (!(t > 0)) return 0;
  if (t >= 1) return 1;
  const auto levels = static_cast<float>(std::max(count, fewest_steps(jump)));
  const float level = std::floor(t * levels);
  switch (jump) {
    case Jump::start: return (level + 1) / levels;
    case Jump::both: return (level + 1) / (levels + 1);
    case Jump::none: return level / (levels - 1);
    case Jump::end: break;
  }
  return level / levels;
}

float Easing::unpinned(float t) const {
  switch (kind_) {
    case Kind::built_in: return ease(shape_.built_in, t);
    case Kind::bezier: return shape_.bezier(t);
    case Kind::steps: return shape_.steps(t);
    case Kind::function: return shape_.function ? shape_.function(t) : t;
    case Kind::sampled: break;
  }
  return shape_.sampled.sample(shape_.sampled.curve, t);
}

float Easing::operator()(float t) const { return t > 0 && t < 1 ? unpinned(t) : clamped_progress(t); }

float Easing::slope(float t) const {
  t = clamped_progress(t);
  if (const auto curve = built_in()) return detail::ease_slope(*curve, t);
  if (kind_ == Kind::bezier) return detail::bezier_slope(shape_.bezier, t);
  if (kind_ == Kind::steps) return 0;

  // The slope of a parabola through three exact points inside [0, 1]. A finer grid would drown in the curve's rounding.
  constexpr float grid = 1024;
  const float middle = std::clamp(std::floor(t * grid + 0.5f), 1.0f, grid - 1);
  const float here = unpinned(middle / grid);
  const float before = here - unpinned((middle - 1) / grid);
  const float after = unpinned((middle + 1) / grid) - here;
  const float estimate = ((before + after) / 2 + (t * grid - middle) * (after - before)) * grid;
  return std::isfinite(estimate) ? estimate : 0;
}

std::string_view Easing::error() const {
  if (kind_ == Kind::built_in && !built_in()) return "the easing is a number that names no Ease; pass an enumerator";
  if (kind_ == Kind::bezier && !detail::has_finite_points(shape_.bezier)) {
    return "a control point of the CubicBezier is NaN or infinite; pass finite numbers";
  }
  if (kind_ == Kind::steps && shape_.steps.count < fewest_steps(shape_.steps.jump)) {
    return "the easing has too few steps; pass 1 or more, or 2 or more with Jump::none";
  }
  if (kind_ == Kind::function && !shape_.function) return "the easing function is null; pass a function or an Ease";
  return {};
}

}  // namespace cotween
