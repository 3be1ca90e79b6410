#include "unity/loop.hpp"

#include <limits>
#include <utility>

#include "unity/loop_registry.hpp"
#include "unity/scheduler_access.hpp"

namespace cotween::detail {
namespace {

Footprint footprint_of(const unity::MonoBehaviour& behaviour) {
  const WholeBehaviour& whole = membership_of(behaviour).whole;
  return {whole.address, whole.size};
}

}  // namespace

Loop::Loop() {
  scheduler.set_max_dt(1.0 / 3);
  // In Unity only the maximum delta limits the fixed steps: there are 1,667 in the longest frame at a time scale of
  // 100.
  scheduler.set_max_fixed_steps(10'000);
  register_loop(*this);
}

void Loop::frame(Seconds dt, std::source_location where) {
  if (depth_ > 0) {
    report({Diagnostic::Kind::misuse, "PlayerLoop::frame",
            "it was called from inside the loop; call it only from your main loop. No frame was run.", where});
    return;
  }
  const InLoop inside{this};
  register_loop(*this);
  const double step = scheduler.fixed_dt();
  if (std::exchange(fixed_dt_, step) != step && step > scheduler.max_dt()) scheduler.set_max_dt(step);
  if (!scheduler.advance(dt, where)) return;
  destroy_doomed();
  behaviours.begin_frame();
  behaviours.start_pending();
  while (scheduler.begin_fixed_step(where)) {
    run_round(Phase::fixed, where);
    destroy_doomed();
  }
  run_round(Phase::update, where);
  run_round(Phase::late, where);
  destroy_doomed();
  scheduler.run(Phase::end_of_frame, where);
  destroy_doomed();
}

void Loop::run_round(Phase phase, std::source_location where) {
  behaviours.update(phase);
  if (tweens && !closed_) tweens->update(phase);
  behaviours.start_pending();
  if (const LocalPose* spare = hierarchy.recall_spare()) stop_animations_of(scheduler, *spare);
  scheduler.run(phase, where);
  behaviours.start_pending();
}

void Loop::close() {
  const InLoop inside{this};
  closed_ = true;
  unregister_loop(*this);
  if (depth_ > 1) scheduler.stop_all();
}

void Loop::leave() {
  if (--depth_ > 0 || !closed_) return;
  depth_ = 1;  // So that no inner `leave` gets this far.
  {
    const InLoop inside{this};
    destroy_doomed();
    tweens.reset();
    scheduler.stop_all();
  }
  delete this;
}

void Loop::report(const Diagnostic& diagnostic) const { send_diagnostic(scheduler, diagnostic); }

void Loop::report_thrown(const char* name, const std::string& what, std::source_location where) const {
  report({Diagnostic::Kind::exception, name, "it threw " + what + "; catch it there. The frame went on.", where});
}

// What an `OnDestroy` both makes and destroys is left for the next call, or that could go on for ever.
void Loop::destroy_doomed() {
  const std::uint64_t last_object = hierarchy.newest_serial();
  const std::size_t spared = behaviours.end();
  for (;;) {
    if (closed_) behaviours.doom_all();
    Hierarchy::Objects objects = hierarchy.take_doomed(last_object);
    for (const auto& object : objects) {
      for (unity::MonoBehaviour* component : object->components) behaviours.doom(*component);
    }
    if (objects.empty() && !behaviours.any_doomed()) break;
    Behaviours::Owned retired = behaviours.retire_doomed(closed_ ? std::numeric_limits<std::size_t>::max() : spared);
    delete_retired(std::move(objects), std::move(retired));
  }
  behaviours.compact();
}

// Those that die together may refer to each other, so all that could touch one is stopped before any is deleted.
void Loop::delete_retired(Hierarchy::Objects objects, Behaviours::Owned retired) {
  Hierarchy::remove(objects);
  if (closed_) scheduler.stop_all();
  for (const auto& object : objects) {
    object->timers.reset();
    stop_animations_of(scheduler, object->pose);
  }
  if (tweens) {
    std::vector<Footprint> dying;
    dying.reserve(objects.size() + retired.size());
    for (const auto& object : objects) dying.push_back({object.get(), sizeof(SceneObject)});
    for (const auto& behaviour : retired) dying.push_back(footprint_of(*behaviour));
    tweens->on_dying(dying);
  }
  while (!retired.empty()) {
    const Footprint footprint = footprint_of(*retired.back());
    retired.back()->scope().stop_all();  // Again, for jobs that the others have started on it since it retired.
    retired.pop_back();
    if (tweens) tweens->on_freed(footprint);
  }
  hierarchy.free(std::move(objects));
}

void report_no_loop(std::string call, const char* alternative, const char* outcome, std::source_location where) {
  report({Diagnostic::Kind::misuse, std::move(call),
          std::string("no PlayerLoop is running on this thread, which has none or several; call it from a behaviour's "
                      "message or coroutine, or ") +
              alternative + ". " + outcome,
          where});
}

Loop* loop_for(const char* call, const char* outcome, std::source_location where) {
  Loop* const loop = InLoop::current_loop();
  if (!loop) report_no_loop(call, "keep exactly one loop on the thread", outcome, where);
  return loop;
}

void report_to(Loop* loop, const Diagnostic& diagnostic) {
  const InLoop inside{loop};
  if (const Scheduler* const scheduler = InLoop::current_scheduler()) {
    send_diagnostic(*scheduler, diagnostic);
  } else {
    report(diagnostic);
  }
}

}  // namespace cotween::detail
