#pragma once

#include <cotween/cotween.hpp>

using namespace cotween;

struct Stretch {
  float width = 5;
  Slot slot;

  explicit Stretch(Scheduler& scheduler) : slot(scheduler) {}
  void press() { slot.restart(stretch()); }  // The old story ends before the new one begins.

  Task<> stretch() {
    co_await tween(width, 21.0f, 0.2);  // From wherever it is.
    co_await delay(1.5);
    co_await tween(width, 5.0f, 0.4);
  }
};
