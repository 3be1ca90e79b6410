// expect: pass the variable itself
// expect: write {.ease = ...}
// expect: would move this setter in whole steps
#include <cotween/cotween.hpp>

using namespace cotween;

void set_volume(float volume);

Task<> fade(float& alpha) {
  co_await tween(&alpha, 1.0f, 0.3f);
  co_await tween(alpha, 1.0f, 0.3f, Ease::out_cubic);
  co_await tween_with(set_volume, 0, 1, 0.3f);
}
