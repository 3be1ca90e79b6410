#include "cotween/smooth/settings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <string>

#include "cotween/core/diagnostic.hpp"
#include "cotween/smooth/exponential.hpp"
#include "cotween/smooth/numbers.hpp"
#include "smooth/formulas.hpp"

namespace cotween {
namespace {

void report_setting(const char* call, const std::string& name, double value, const char* fix,
                    const std::source_location& where) {
  const std::string fault = "the " + name + " is " + detail::number_text(value) + "; pass " + fix;
  report({Diagnostic::Kind::misuse, call, fault + ". The value was not moved.", where});
}

template <class Real>
Real share_or_zero(Real speed, Real dt) {
  return speed > 0 && dt > 0 ? detail::one_lane::decay(speed * dt).closed : 0;
}

}  // namespace

Spring Spring::from_duration(Seconds duration, double bounce) {
  if (duration.count() <= 0) bounce = 0;
  const double omega = 2 * std::numbers::pi / std::max(duration.count(), 1e-12);
  const double ratio = bounce < 0 ? 1 / (1 + std::max(bounce, -0.999)) : 1 - std::min(bounce, 1.0);
  return {static_cast<float>(omega * omega), static_cast<float>(2 * ratio * omega), 1};
}

float speed_from_half_life(Seconds half_life) {
  if (half_life.count() <= 0) return std::numeric_limits<float>::infinity();
  return static_cast<float>(std::numbers::ln2 / half_life.count());
}

float speed_from_lerp_factor(double factor, double frames_per_second) {
  if (factor <= 0) return 0;
  if (factor >= 1) return std::numeric_limits<float>::infinity();
  const double per_frame = factor < 1e-8 ? factor : -detail::log(1 - factor);
  return static_cast<float>(per_frame * frames_per_second);
}

namespace detail {

float closed_share(float speed, float dt) { return share_or_zero(speed, dt); }

double closed_share(double speed, double dt) { return share_or_zero(speed, dt); }

double moving_target_share(double speed, double dt) {
  const double x = speed * step_length<double>(dt);
  if (x < 0.01) return 0.5 + x / 12 - x * x * x / 720;  // The series of the line below, which cancels here.
  return -1 / detail::expm1(-x) - 1 / x;
}

void report_unsound(const char* call, const Exponential& law, const std::source_location& where) {
  report_setting(call, "speed", law.speed, "zero or more", where);
}

void report_unsound(const char* call, const CriticalDamping& law, const std::source_location& where) {
  if (std::isnan(law.smooth_time)) {
    report_setting(call, "smooth time", law.smooth_time, "a number of seconds", where);
  } else {
    report_setting(call, "max_speed", law.max_speed, "zero or more", where);
  }
}

void report_unsound(const char* call, const Spring& law, const std::source_location& where) {
  if (!(law.stiffness >= 0)) {
    report_setting(call, "stiffness", law.stiffness, "zero or more", where);
  } else if (!(law.damping >= 0)) {
    report_setting(call, "damping", law.damping, "zero or more", where);
  } else {
    report_setting(call, "mass", law.mass, "more than zero", where);
  }
}

}  // namespace detail
}  // namespace cotween
