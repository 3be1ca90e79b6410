// Coroutine tweens tell a story in order. A banner slides in, waits and slides out, and is shown again as it leaves.
#include <cotween/cotween.hpp>
#include <cstdio>

using namespace cotween;

struct Banner {
  float x = 0;
  Slot motion;  // Last, so that it stops the task before x is destroyed.

  explicit Banner(Scheduler& scheduler) : motion(scheduler) {}

  // Safe on any frame: the old story ends, and the new one starts from wherever the banner is.
  void show() { motion.restart(story()); }

  Task<> story() {
    co_await tween(x, 50.0f, 400ms, {.ease = Ease::out_back});
    co_await delay(200ms);
    co_await tween(x, 0.0f, 400ms, {.ease = Ease::in_out_quad});
  }
};

int main() {
  Scheduler scheduler;
  Banner banner{scheduler};
  banner.show();
  while (scheduler.live() > 0) {
    scheduler.tick(50ms);
    const bool again = scheduler.frame() == 16;
    if (again) banner.show();
    std::printf("%4.2f s |%*s#%s\n", scheduler.time(), static_cast<int>(banner.x), "", again ? "  shown again" : "");
  }
}
