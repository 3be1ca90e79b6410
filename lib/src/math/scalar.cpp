#include "cotween/math/scalar.hpp"

#include <cmath>

namespace cotween::detail {
namespace {

bool can_wrap(double value, double period) { return std::isfinite(value) && std::isfinite(period) && period > 0; }

}  // namespace

double fraction_between(double from, double to, double value) {
  if (from == to) return 0;
  const double part = value - from;
  const double whole = to - from;
  if (std::isinf(part) || std::isinf(whole)) return (value / 2 - from / 2) / (to / 2 - from / 2);
  return part / whole;
}

double smooth_edge(double edge0, double edge1, double x) {
  if (edge0 == edge1) return x >= edge0 ? 1 : 0;
  const double t = clamped_to_unit(fraction_between(edge0, edge1, x));
  return t * t * (3 - 2 * t);
}

double repeated(double value, double period) {
  if (!can_wrap(value, period)) return 0;
  const double rest = std::fmod(value, period);
  const double wrapped = rest < 0 ? rest + period : std::abs(rest);
  return wrapped < period ? wrapped : 0;
}

double reflected(double value, double peak) {
  if (!can_wrap(value, peak)) return 0;
  const double rest = std::fmod(std::abs(value), 2 * peak);
  return rest <= peak ? rest : peak - (rest - peak);
}

}  // namespace cotween::detail
