#include "cotween/tween/control.hpp"

#include <algorithm>
#include <cmath>

#include "tween/engine.hpp"

namespace cotween {
namespace {

detail::Engine& engine_of(const Scheduler& scheduler) { return detail::Engine::of(detail::core_of(scheduler)); }

}  // namespace

bool detail::retarget_tweens(Core& core, const Probe& probe, const void* goal, Finiteness numbers,
                             std::source_location where) {
  if (numbers == Finiteness::finite) return Engine::of(core).retarget(probe, goal);
  core.diagnose({Diagnostic::Kind::misuse, "retarget",
                 "the goal is NaN or infinite; pass finite numbers. Nothing changed.", where});
  return false;
}

void detail::read_velocity(Core& core, const Probe& probe, PackedFloats& floats, double* numbers) {
  Engine::of(core).read_velocity(probe, floats, numbers);
}

bool finish_tween(Scheduler& scheduler, const TweenSelector& which) { return engine_of(scheduler).finish(which); }

bool reverse_tween(Scheduler& scheduler, const TweenSelector& which) { return engine_of(scheduler).reverse(which); }

bool seek_tween(Scheduler& scheduler, const TweenSelector& which, float progress, std::source_location where) {
  if (!std::isnan(progress))
    return engine_of(scheduler).seek(which, static_cast<double>(std::clamp(progress, 0.0f, 1.0f)));
  detail::core_of(scheduler).diagnose({Diagnostic::Kind::misuse, "seek_tween",
                                       "the progress is NaN; pass a number from 0 to 1. Nothing changed.", where});
  return false;
}

bool stop_tween(Scheduler& scheduler, const TweenSelector& which) { return engine_of(scheduler).stop(which); }

bool is_tweening(const Scheduler& scheduler, const TweenSelector& which) {
  return tween_progress(scheduler, which).has_value();
}

std::optional<float> tween_progress(const Scheduler& scheduler, const TweenSelector& which) {
  return engine_of(scheduler).progress(which);
}

}  // namespace cotween
