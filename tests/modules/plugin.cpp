#include "plugin.hpp"

using namespace cotween;

namespace {
struct Secret {};
}  // namespace

Handle start_tween(Scheduler& scheduler, double& value) { return scheduler.start(tween(value, 100.0, 1)); }

Handle start_setter_tween(Scheduler& scheduler, int& value) {
  return scheduler.start(tween_with([&value](int next) { value = next; }, 0, 100, 1));
}

Task<int> doubled(Event<int>* event, bool* left) {
  const Defer leave{[left] { *left = true; }};
  const int value = co_await *event;
  co_return 2 * value;
}

void open_fire(Turret& turret) { turret.InvokeRepeating(Fire{&turret}, 1, 1); }

detail::TypeId secret_type() { return detail::type_id<Secret>(); }

void misuse() { static_cast<void>(smooth(0.0f, 1.0f, -1, 1)); }
