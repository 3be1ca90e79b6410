#include "tween/accept.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "task/host.hpp"

namespace cotween::detail {
namespace {

constexpr const char* not_started = "The tween was not started.";

bool is_positive(double number) { return number > 0 && std::isfinite(number); }

std::string must_be_positive(const char* name, float number) {
  if (is_positive(static_cast<double>(number))) return {};
  return std::string{name} + " is " + number_text(static_cast<double>(number)) + "; pass a finite number above zero";
}

std::string must_not_be_negative(const char* name, float number) {
  if (number == 0 || is_positive(static_cast<double>(number))) return {};
  return std::string{name} + " is " + number_text(static_cast<double>(number)) + "; pass a finite number, zero or more";
}

std::string fault_in_spring(const Plan& plan) {
  const SpringPlan& springing = plan.springing;
  if (std::string fault = must_not_be_negative("rest_distance", springing.rest_distance); !fault.empty()) return fault;
  if (std::string fault = must_be_positive("the friction", plan.frequency);
      plan.course == Course::fling && !fault.empty())
    return fault;
  if (springing.is_damp) {
    if (!(springing.max_speed > 0)) return must_be_positive("max_speed", springing.max_speed);
    return must_not_be_negative("the smooth time", std::max(springing.spring.stiffness, 0.0f));
  }
  if (std::string fault = must_be_positive("the stiffness", springing.spring.stiffness); !fault.empty()) return fault;
  if (std::string fault = must_be_positive("the mass", springing.spring.mass); !fault.empty()) return fault;
  return must_not_be_negative("the damping", springing.spring.damping);
}

/// A quick test that most tweens pass, and that no faulty one does.
bool is_plainly_sound(const Plan& plan, Finiteness values) {
  const TweenOptions& options = plan.options;
  return values == Finiteness::finite && plan.course <= Course::by && !plan.additive && options.cycles >= 1 &&
         options.repeat <= Repeat::incremental && options.time_base <= TimeBase::real && options.ease.built_in();
}

/// Gives false if there is none.
COTWEEN_COLD bool report_fault(Reporter& reporter, const Plan& plan, Finiteness values) {
  const std::string fault = fault_in(plan, values);
  if (!fault.empty()) reporter.diagnose({Diagnostic::Kind::misuse, plan.call, fault + ". " + not_started, plan.where});
  return !fault.empty();
}

}  // namespace

std::string fault_in(const Plan& plan, Finiteness values) {
  const TweenOptions& options = plan.options;
  const auto frequency = static_cast<double>(plan.frequency);
  if (values == Finiteness::not_finite) return "a value is NaN or infinite; pass finite numbers";
  if (plan.springs()) {
    if (plan.springing.has_bad_bounds)
      return "its bounds are of no use; pass a min that is not above max, and none for a rotation";
    if (std::string fault = fault_in_spring(plan); !fault.empty()) return fault;
  }
  if (plan.additive && ((plan.course != Course::by && !plan.wobbles()) || plan.has_from)) {
    return "only a tween_by with no .from, a shake or a punch can be additive; use one of those, or drop .additive()";
  }
  if (plan.course == Course::at_speed && !is_positive(plan.length)) {
    return "the speed is " + number_text(plan.length) + "; pass a finite number above zero";
  }
  if (plan.course == Course::shake && !is_positive(frequency)) {
    return "the frequency is " + number_text(frequency) + "; pass a finite number above zero";
  }
  if (plan.course == Course::punch && (!is_positive(frequency) || frequency < 0.5)) {
    return "oscillations is " + number_text(frequency) + "; pass a finite number, 0.5 or more";
  }
  if (options.cycles < 1 && options.cycles != endless) {
    return "cycles is " + std::to_string(options.cycles) + "; pass 1 or more, or endless";
  }
  if (options.repeat > Repeat::incremental) return "repeat is a number that names no Repeat; pass an enumerator";
  if (options.time_base > TimeBase::real) return "time_base is a number that names no TimeBase; pass an enumerator";
  return options.ease.built_in() ? std::string{} : std::string{options.ease.error()};
}

bool accept_tween(Core& core, const Plan& plan, Finiteness values) {
  Reporter& reporter = Host::reporter_of(core);
  if (!is_plainly_sound(plan, values) && report_fault(reporter, plan, values)) return false;
  return reporter.check_time(plan.length, plan.call, "the duration", not_started, plan.where) &&
         reporter.check_time(plan.options.delay.count(), plan.call, "the delay", not_started, plan.where);
}

}  // namespace cotween::detail
