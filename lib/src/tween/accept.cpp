// Checking a tween's arguments.

#include <cmath>
#include <string>

#include "cotween/tween/plan.hpp"
#include "task/host.hpp"

namespace cotween::detail {
namespace {

constexpr const char* not_started = "The tween was not started.";

bool is_positive(double number) { return number > 0 && std::isfinite(number); }

/// What is wrong, and the fix. Empty if nothing is.
std::string fault_in(const Plan& plan, Finiteness values) {
  const TweenOptions& options = plan.options;
  const auto frequency = static_cast<double>(plan.frequency);
  if (values == Finiteness::not_finite) return "a value is NaN or infinite; pass finite numbers";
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

}  // namespace

bool accept_tween(Core& core, const Plan& plan, Finiteness values) {
  Reporter& reporter = Host::reporter_of(core);
  if (const std::string fault = fault_in(plan, values); !fault.empty()) {
    reporter.diagnose({Diagnostic::Kind::misuse, plan.call, fault + ". " + not_started, plan.where});
    return false;
  }
  return reporter.check_time(plan.length, plan.call, "the duration", not_started, plan.where) &&
         reporter.check_time(plan.options.delay.count(), plan.call, "the delay", not_started, plan.where);
}

}  // namespace cotween::detail
