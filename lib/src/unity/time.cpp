#include "cotween/unity/time.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <functional>
#include <string>

#include "cotween/unity/in_loop.hpp"
#include "unity/loop.hpp"
#include "unity/scheduler_access.hpp"

namespace cotween::unity::Time {
namespace {

using Where = std::source_location;

Scheduler* running_scheduler(const char* call, const char* outcome, Where where) {
  Scheduler* const scheduler = detail::InLoop::current_scheduler();
  if (!scheduler) detail::report_no_loop(std::string("Time::") + call, "use loop.scheduler()", outcome, where);
  return scheduler;
}

template <class Number, class Read>
Number reading(const char* call, Where where, Read read) {
  const Scheduler* const scheduler = running_scheduler(call, "It gave 0.", where);
  return scheduler ? static_cast<Number>(std::invoke(read, *scheduler)) : Number{};
}

Scheduler* setting(const char* call, Where where) { return running_scheduler(call, "Nothing was changed.", where); }

bool in_step(const Scheduler& scheduler) { return detail::in_fixed_step(scheduler); }

double game_time(const Scheduler& scheduler) { return in_step(scheduler) ? scheduler.fixed_time() : scheduler.time(); }

double game_dt(const Scheduler& scheduler) {
  return in_step(scheduler) ? scheduler.fixed_dt() : scheduler.delta_time();
}

double real_step(const Scheduler& scheduler) {
  return scheduler.time_scale() > 0 ? scheduler.fixed_dt() / scheduler.time_scale() : scheduler.fixed_dt();
}

double real_dt(const Scheduler& scheduler) {
  return in_step(scheduler) ? real_step(scheduler) : scheduler.real_delta_time();
}

double unscaled_time(const Scheduler& scheduler) {
  if (!in_step(scheduler) || scheduler.delta_time() == 0) return scheduler.real_time();
  // The scale is worked out from this frame, because the script may have changed it for the next.
  const double scale = scheduler.delta_time() / std::min<double>(scheduler.real_delta_time(), scheduler.max_dt());
  const double lag = (scheduler.time() - scheduler.fixed_time()) / scale;
  return scheduler.real_time() - std::min<double>(lag, scheduler.real_delta_time());
}

std::uint64_t frames(const Scheduler& scheduler) { return scheduler.frame() & unsigned{INT_MAX}; }

}  // namespace

float deltaTime(Where where) { return reading<float>("deltaTime", where, game_dt); }
float time(Where where) { return reading<float>("time", where, game_time); }
double timeAsDouble(Where where) { return reading<double>("timeAsDouble", where, game_time); }

float unscaledDeltaTime(Where where) { return reading<float>("unscaledDeltaTime", where, real_dt); }
float unscaledTime(Where where) { return reading<float>("unscaledTime", where, unscaled_time); }
double unscaledTimeAsDouble(Where where) { return reading<double>("unscaledTimeAsDouble", where, unscaled_time); }
float realtimeSinceStartup(Where where) { return reading<float>("realtimeSinceStartup", where, &Scheduler::real_time); }
double realtimeSinceStartupAsDouble(Where where) {
  return reading<double>("realtimeSinceStartupAsDouble", where, &Scheduler::real_time);
}

float fixedTime(Where where) { return reading<float>("fixedTime", where, &Scheduler::fixed_time); }
double fixedTimeAsDouble(Where where) { return reading<double>("fixedTimeAsDouble", where, &Scheduler::fixed_time); }
float fixedDeltaTime(Where where) { return reading<float>("fixedDeltaTime", where, &Scheduler::fixed_dt); }
float fixedUnscaledDeltaTime(Where where) { return reading<float>("fixedUnscaledDeltaTime", where, real_step); }
bool inFixedTimeStep(Where where) { return reading<bool>("inFixedTimeStep", where, in_step); }

int frameCount(Where where) { return reading<int>("frameCount", where, frames); }
float timeScale(Where where) { return reading<float>("timeScale", where, &Scheduler::time_scale); }
float maximumDeltaTime(Where where) { return reading<float>("maximumDeltaTime", where, &Scheduler::max_dt); }

void setFixedDeltaTime(Seconds step, Where where) {
  Scheduler* const scheduler = setting("setFixedDeltaTime", where);
  if (!scheduler) return;
  if (std::isfinite(step.count()) && step > scheduler->max_dt()) scheduler->set_max_dt(step);
  scheduler->set_fixed_dt(step, where);
}

void setTimeScale(double scale, Where where) {
  if (Scheduler* scheduler = setting("setTimeScale", where)) scheduler->set_time_scale(scale, where);
}

void setMaximumDeltaTime(Seconds limit, Where where) {
  Scheduler* const scheduler = setting("setMaximumDeltaTime", where);
  if (!scheduler) return;
  scheduler->set_max_dt(limit > 0 ? std::max(limit.count(), scheduler->fixed_dt()) : limit, where);
}

}  // namespace cotween::unity::Time
