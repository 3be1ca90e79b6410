#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace cotween::detail {

/// The range of the finite numbers on one axis of a plot.
struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void include(double number) {
    if (!std::isfinite(number)) return;
    low = std::min(low, bounded(number));
    high = std::max(high, bounded(number));
  }

  /// The same, but with some width even if it holds one number or none.
  Extent opened() const {
    if (low > high) return {0, 1};
    const double size = std::max(std::abs(low), std::abs(high));
    if (high - low > size * 1e-12 + 1e-300) return *this;
    const double margin = size > 1e-290 ? size / 10 : 1;
    return {low - margin, high + margin};
  }

  /// From 0 at `low` to 1 at `high`.
  double share(double number) const { return (bounded(number) - low) / (high - low); }

  /// So that no difference overflows.
  static double bounded(double number) { return std::clamp(number, -1e307, 1e307); }
};

}  // namespace cotween::detail
