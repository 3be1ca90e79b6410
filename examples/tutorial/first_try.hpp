#pragma once

#include <cotween/cotween.hpp>

using namespace cotween;

// Wrong on purpose, in two ways. stretch.hpp mends both.
struct FirstTry {
  float width = 5;
  Scope scope;

  explicit FirstTry(Scheduler& scheduler) : scope(scheduler) {}
  void press() { scope.start(stretch()); }

  Task<> stretch() {
    co_await tween(width, 21.0f, 0.2).from(5.0f);
    co_await delay(1.5);
    co_await tween(width, 5.0f, 0.4);
  }
};
