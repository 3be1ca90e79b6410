#include <cmath>
#include <cotween/cotween.hpp>
#include <cotween/skeleton.hpp>
#include <cotween/unity.hpp>
#include <cstdio>

namespace {

cotween::Task<> there_and_back(float* x) {
  co_await cotween::tween(*x, 100.0f, 1.0f);
  co_await cotween::tween(*x, 0.0f, 1.0f);
}

}  // namespace

int main() {
  cotween::Scheduler scheduler;
  float x = 0;
  scheduler.start(there_and_back(&x));
  for (int frame = 0; frame < 5; ++frame) scheduler.tick(0.25);

  // One time constant closes 1 - 1/e of the gap.
  const float follower = cotween::smooth(0.0f, 100.0f, 2.0f, 0.5f);
  std::printf("x = %g, follower = %g\n", static_cast<double>(x), static_cast<double>(follower));
  return x == 75 && std::abs(follower - 63.212f) < 0.01f ? 0 : 1;
}
