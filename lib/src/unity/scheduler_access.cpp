#include "unity/scheduler_access.hpp"

#include "cotween/tween/control.hpp"
#include "task/core.hpp"
#include "task/skip.hpp"

namespace cotween::detail {

void send_diagnostic(const Scheduler& scheduler, const Diagnostic& diagnostic) {
  core_of(scheduler).reporter.diagnose(diagnostic);
}

Observer* observer_of(const Scheduler& scheduler) { return core_of(scheduler).reporter.observer(); }

bool in_fixed_step(const Scheduler& scheduler) { return read_clocks(core_of(scheduler), &Clocks::in_fixed_step); }

void stop_animations_of(Scheduler& scheduler, const LocalPose& pose) {
  stop_tween_and_delayed(scheduler, *pose.position);
  stop_tween_and_delayed(scheduler, *pose.rotation);
  stop_tween_and_delayed(scheduler, *pose.scale);
}

}  // namespace cotween::detail
