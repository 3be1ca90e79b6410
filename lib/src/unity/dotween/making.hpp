#pragma once

#include <cmath>
#include <memory>
#include <source_location>

#include "unity/dotween/motion.hpp"
#include "unity/dotween/runner.hpp"

namespace cotween::detail::dotween {

/// A call that makes a tween.
struct Request {
  const char* call;
  Seconds duration;
  std::source_location where;
};

[[nodiscard]] inline bool is_finite(const TweenValue& value) {
  return std::isfinite(value.numbers[0] * 0 + value.numbers[1] * 0 + value.numbers[2] * 0 + value.numbers[3] * 0);
}

/// Gives `finite`, and if that is false, a diagnostic.
bool check_numbers(const Loop& loop, bool finite, const char* call, std::source_location where);

/// Null if the duration is refused, or the loop has closed. A transform that `motion` moves becomes its target.
unity::Tweener make_tweener(Loop& loop, std::unique_ptr<Motion> motion, const Request& request);
/// Null if the loop has closed.
unity::Sequence make_sequence(Loop& loop, std::source_location where);

}  // namespace cotween::detail::dotween
