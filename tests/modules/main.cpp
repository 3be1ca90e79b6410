// Steers, awaits and stops jobs that another module made.

#include <cstdio>
#include <source_location>

#include "plugin.hpp"

using namespace cotween;

namespace {

struct Secret {};

int failures = 0;

void expect(bool holds, std::source_location where = std::source_location::current()) {
  if (holds) return;
  std::printf("%s:%u: failed\n", where.file_name(), static_cast<unsigned>(where.line()));
  ++failures;
}

void steer_tweens() {
  Scheduler scheduler;
  double value = 0;
  int set = 0;
  const Handle job = start_tween(scheduler, value);
  const Handle setter = start_setter_tween(scheduler, set);
  scheduler.tick(0.5);
  expect(tween_velocity(scheduler, value) == 100);
  expect(retarget(scheduler, value, 150.0) && retarget(scheduler, job, 250.0) && retarget(scheduler, setter, 60));
  scheduler.tick(0.25);
  expect(value == 150 && set == 55);
  scheduler.start(tween(value, 1000.0, 1, {.keep_velocity = true}));
  expect(!scheduler.running(job) && tween_velocity(scheduler, value) > 399 && tween_velocity(scheduler, value) < 401);
}

void await_and_stop_tasks() {
  Scheduler scheduler;
  Event<int> event;
  bool left = false;
  int result = 0;
  scheduler.stop(scheduler.start(doubled(&event, &left)));
  expect(left);
  scheduler.start([&]() -> Task<> { result = co_await doubled(&event, &left); });
  event.emit(21);
  scheduler.tick(0);
  expect(result == 42 && scheduler.live() == 0);
}

void cancel_invocations() {
  unity::PlayerLoop loop;
  auto& turret = loop.add<Turret>();
  open_fire(turret);
  for (int frame = 0; frame < 10; ++frame) loop.frame(0.25);
  expect(turret.shots == 2 && turret.IsInvoking(Fire{&turret}));
  turret.CancelInvoke(Fire{&turret});
  expect(!turret.IsInvoking());
}

void hear_diagnostics() {
  struct Counter : DiagnosticSink {
    void on_diagnostic(const Diagnostic&) override { ++count; }
    int count = 0;
  } counter;
  const DiagnosticRedirect redirect{counter};
  misuse();
  expect(counter.count == 1);
}

}  // namespace

int main() {
  steer_tweens();
  await_and_stop_tasks();
  cancel_invocations();
  hear_diagnostics();
  expect(secret_type() != detail::type_id<Secret>());
  std::puts(failures == 0 ? "Jobs cross modules." : "Jobs do not cross modules.");
  return failures == 0 ? 0 : 1;
}
