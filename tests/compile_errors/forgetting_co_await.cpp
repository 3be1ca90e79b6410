// expect: a tween does nothing until you co_await it
// expect: a delay does nothing until you co_await it
// expect: a task does nothing until you co_await it
// expect: this gives the new value: assign it
#include <cotween/cotween.hpp>

cotween::Task<> fade(float* alpha) {
  cotween::tween(*alpha, 1.0f, 0.3f);
  cotween::delay(1);
  fade(alpha);
  cotween::smooth(*alpha, 1.0f, 5, 0.1f);
  co_return;
}
