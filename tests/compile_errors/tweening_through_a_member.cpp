// expect: a member needs its object: pass a lambda
// expect: `yield return 0` is co_await NextFrame()
#include <cotween/cotween.hpp>

struct Player {
  void SetDrag(float drag);

  cotween::Task<> slow_down() {
    co_await cotween::tween_with(&Player::SetDrag, 0.0f, 1.0f, 0.5);
    co_await 0;
  }
};
