#include "cotween/unity/time.hpp"

#include <climits>
#include <cstdint>
#include <functional>
#include <string>

#include "cotween/unity/in_loop.hpp"
#include "task/core.hpp"

namespace cotween::unity::Time {
namespace {

using Where = std::source_location;

Scheduler* running_scheduler(const char* call, const char* outcome, Where where) {
  Scheduler* const scheduler = detail::InLoop::newest_scheduler();
  if (scheduler) return scheduler;
  report(
      {Diagnostic::Kind::misuse, std::string("Time::") + call,
       std::string("no PlayerLoop is running on this thread; call it from a behaviour's message or coroutine, or use "
                   "loop.scheduler(). ") +
           outcome,
       where});
  return nullptr;
}

template <class Number, class Read>
Number reading(const char* call, Where where, Read read) {
  const Scheduler* const scheduler = running_scheduler(call, "It gave 0.", where);
  return scheduler ? static_cast<Number>(std::invoke(read, *scheduler)) : Number{};
}

Scheduler* setting(const char* call, Where where) { return running_scheduler(call, "Nothing was changed.", where); }

bool in_step(const Scheduler& scheduler) { return detail::core_of(scheduler).clocks.in_fixed_step(); }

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

std::uint64_t frames(const Scheduler& scheduler) { return scheduler.frame() & unsigned{INT_MAX}; }

}  // namespace

float deltaTime(Where where) { return reading<float>("deltaTime", where, game_dt); }
float time(Where where) { return reading<float>("time", where, game_time); }
double timeAsDouble(Where where) { return reading<double>("timeAsDouble", where, game_time); }

float unscaledDeltaTime(Where where) { return reading<float>("unscaledDeltaTime", where, real_dt); }
float unscaledTime(Where where) { return reading<float>("unscaledTime", where, &Scheduler::real_time); }
double unscaledTimeAsDouble(Where where) {
  return reading<double>("unscaledTimeAsDouble", where, &Scheduler::real_time);
}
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
  if (Scheduler* scheduler = setting("setFixedDeltaTime", where)) scheduler->set_fixed_dt(step, where);
}

void setTimeScale(double scale, Where where) {
  if (Scheduler* scheduler = setting("setTimeScale", where)) scheduler->set_time_scale(scale, where);
}

void setMaximumDeltaTime(Seconds limit, Where where) {
  if (Scheduler* scheduler = setting("setMaximumDeltaTime", where)) scheduler->set_max_dt(limit, where);
}

}  // namespace cotween::unity::Time
