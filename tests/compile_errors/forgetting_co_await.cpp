// expect: a tween does nothing until you co_await it
// expect: a delay does nothing until you co_await it
// expect: a task does nothing until you co_await it
#include <cotween/cotween.hpp>

cotween::Task<> fade(float* alpha) {
  cotween::tween(*alpha, 1.0f, 0.3f);
  cotween::delay(1);
  fade(alpha);
  co_return;
}
