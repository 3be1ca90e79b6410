#include "tween/curve.hpp"

#include <algorithm>

#include "tween/formulas.hpp"

namespace cotween::detail {

CubicBezier clamped(const CubicBezier& curve) {
  return {std::clamp(curve.x1, 0.0f, 1.0f), curve.y1, std::clamp(curve.x2, 0.0f, 1.0f), curve.y2};
}

double eased_at(const Easing& easing, double phase) {
  if (easing.built_in() == Ease::linear) return phase;
  const auto t = static_cast<float>(phase);
  const std::optional<CubicBezier> bezier = easing.bezier();
  if (!bezier) return static_cast<double>(easing(t));
  const CubicBezier curve = clamped(*bezier);
  using Search = formulas::BezierSearch;
  Search search = formulas::begin_search(curve.x1, curve.x2, t);
  for (int round = 0; round < Search::steps; ++round) search.low = search.halve(Search::half_width(round));
  return static_cast<double>(search.height(curve.y1, curve.y2));
}

bool never_turns_back(const Easing& easing) {
  if (const std::optional<Ease> curve = easing.built_in()) return *curve <= Ease::in_out_circ;
  const std::optional<CubicBezier> curve = easing.bezier();
  if (!curve) return false;
  // The height's derivative is a quadratic with these Bernstein coefficients.
  const auto first = static_cast<double>(curve->y1);
  const double middle = static_cast<double>(curve->y2) - first;
  const double last = 1 - static_cast<double>(curve->y2);
  return first >= 0 && last >= 0 && (middle >= 0 || middle * middle <= first * last);
}

bool never_overshoots(const Easing& easing) { return never_turns_back(easing) || easing.built_in() >= Ease::in_bounce; }

}  // namespace cotween::detail
