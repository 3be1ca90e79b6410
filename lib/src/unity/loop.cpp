#include "unity/loop.hpp"

#include <utility>

#include "task/core.hpp"

// NOLINTBEGIN(modernize-loop-convert): the list grows while it is walked

namespace cotween::detail {

Loop::Loop() {
  scheduler.set_max_dt(1.0 / 3);
  // In Unity only the maximum delta limits the fixed steps: there are 1,667 in the longest frame at a time scale of
  // 100.
  scheduler.set_max_fixed_steps(10'000);
}

void Loop::frame(Seconds dt, std::source_location where) {
  if (depth_ > 0) {
    report({Diagnostic::Kind::misuse, "PlayerLoop::frame",
            "it was called from inside the loop; call it only from your main loop. No frame was run.", where});
    return;
  }
  const InLoop inside{this};
  if (!scheduler.advance(dt, where)) return;
  destroy_doomed();
  start_pending();
  while (scheduler.begin_fixed_step(where)) {
    update_each(&Behaviour::FixedUpdate, "FixedUpdate");
    scheduler.run(Phase::fixed, where);
  }
  update_each(&Behaviour::Update, "Update");
  scheduler.run(Phase::update, where);
  update_each(&Behaviour::LateUpdate, "LateUpdate");
  scheduler.run(Phase::late, where);
  destroy_doomed();
  scheduler.run(Phase::end_of_frame, where);
  destroy_doomed();
}

void Loop::adopt(std::unique_ptr<Behaviour> behaviour) {
  Behaviour& added = *behaviours_.emplace_back(std::move(behaviour));
  ++size_;
  any_doomed_ = any_doomed_ || added.doomed_;
  // One that is added as the loop closes stays asleep, or a behaviour that replaces itself in `OnDestroy` never stops.
  if (!closed_) added.call_awake();
}

void Loop::close() {
  const InLoop inside{this};
  closed_ = true;
  if (depth_ > 1) scheduler.stop_all();
}

void Loop::leave() {
  if (--depth_ > 0 || !closed_) return;
  depth_ = 1;  // So that no inner `leave` gets this far.
  {
    const InLoop inside{this};
    destroy_doomed();
    scheduler.stop_all();
  }
  delete this;
}

void Loop::report(const Diagnostic& diagnostic) const { core_of(scheduler).diagnose(diagnostic); }

void Loop::start_pending() {
  // A `Start` may enable a behaviour that is earlier in the list.
  for (bool again = true; std::exchange(again, false);) {
    for (std::size_t i = 0; i < behaviours_.size() && !closed_; ++i) {
      Behaviour& behaviour = *behaviours_[i];
      if (behaviour.stage_ != Behaviour::LifeCycleStep::awake || !behaviour.announced_) continue;
      behaviour.stage_ = Behaviour::LifeCycleStep::started;
      behaviour.call_message(&Behaviour::Start, "Start");
      again = true;
    }
  }
}

void Loop::update_each(void (Behaviour::*message)(), const char* name) {
  for (std::size_t i = 0; i < behaviours_.size() && !closed_; ++i) {
    Behaviour& behaviour = *behaviours_[i];
    if (behaviour.stage_ == Behaviour::LifeCycleStep::started && behaviour.announced_)
      behaviour.call_message(message, name);
  }
}

// Behaviours that die together may refer to each other, so all of them retire before any is deleted.
void Loop::destroy_doomed() {
  while (std::exchange(any_doomed_, false) || (closed_ && !behaviours_.empty())) {
    for (std::size_t i = 0; i < behaviours_.size(); ++i) {
      if (!behaviours_[i]->doomed_ && !closed_) continue;
      behaviours_[i]->call_on_destroy();
      --size_;
    }
    if (closed_) scheduler.stop_all();
    std::vector<std::unique_ptr<Behaviour>> retired;
    for (auto& behaviour : behaviours_) {
      if (behaviour->stage_ == Behaviour::LifeCycleStep::destroyed) retired.push_back(std::move(behaviour));
    }
    std::erase(behaviours_, nullptr);
    for (; !retired.empty(); retired.pop_back()) {
      retired.back()->scope_.stop_all();  // Again, for jobs that the others have started on it since it retired.
    }
  }
}

}  // namespace cotween::detail

// NOLINTEND(modernize-loop-convert)
