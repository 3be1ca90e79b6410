// Calls as users spell them. They are only compiled: see spellings.cmake.

#include <array>
#include <cotween/adapters/glm.hpp>
#include <cotween/unity.hpp>
#include <functional>
#include <glm/glm.hpp>
#include <vector>

namespace only_unity {

using namespace cotween::unity;

IEnumerator Run(Vec4 tint, float dt) {
  std::array<float, 2> scales{};
  tint = smooth_moving(tint, {}, {}, exp_smooth(5, dt), dt);
  const auto pop = [](float& scale) { return tween(scale, 1, 1s); };
  if (is_at_rest(tint, {}, {})) co_await as_task(stagger(scales, 50ms, pop));
}

}  // namespace only_unity

using namespace std;
using namespace glm;
using namespace cotween;
using namespace cotween::unity;

float blend(float x, Vec2 p, float dt, double wide_dt) {
  p = lerp(p, {1, 2}, exp_smooth(5, wide_dt));
  p = lerp_clamped(p, {1, 2}, wide_dt);
  x = cotween::lerp(x, 1, exp_smooth(5.0, dt));
  x = lerp(x, 1.0f, exp_smooth(5, dt));
  x = static_cast<float>(lerp(x, 1.0f, wide_dt) + lerp(0, 1.0f, wide_dt) + lerp(0, 1, wide_dt) + lerp(x, 1, dt));
  return all(bvec2{}) ? length(p) + length(vec2{1}) : smooth(x, 1, 5, 16ms);
}

Task<> nap();

Task<> story(Scheduler* scheduler, float* x, Vec2* p) {
  const function<Task<>()> maker = nap;
  const vector<Handle> handles{scheduler->start(maker), scheduler->start(nap), scheduler->start(delay(1))};
  co_await all(handles);

  vector<Tween<float>> moves{tween(*x, 1, 1), tween(p->x, 1.0, 1.5s, {Ease::in_quad})};
  moves.erase(moves.begin());
  co_await race(moves);
  co_await tween(*p, {1, 2}, 200ms, {.ease = [](float t) { return t; }, .delay = 1s}).from({0, 1});

  co_await tween_with([](int) {}, 0, 10, 1);
  co_await tween_with([](auto) {}, 0, 10, 1);
  co_await tween_with([](double) {}, 0.0f, 10, 1);
}
