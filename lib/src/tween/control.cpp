#include "cotween/tween/control.hpp"

#include <algorithm>
#include <cmath>

#include "tween/engine.hpp"

namespace cotween {
namespace {

detail::Selection& tweens_of(const Scheduler& scheduler) {
  return detail::Engine::of(detail::core_of(scheduler)).selection;
}

}  // namespace

bool detail::retarget_tweens(Core& core, const Retargeting& call) {
  Reporter& reporter = Host::reporter_of(core);
  if (call.finiteness == Finiteness::not_finite) {
    reporter.diagnose({Diagnostic::Kind::misuse, "retarget",
                       "the goal is NaN or infinite; pass finite numbers. Nothing changed.", call.where});
    return false;
  }
  return reporter.check_time(call.options.min_time_left.count(), "retarget", "min_time_left", "Nothing changed.",
                             call.where) &&
         Engine::of(core).selection.retarget(call);
}

void detail::read_velocity(Core& core, const Probe& probe, PackedFloats& floats, double* numbers) {
  Engine::of(core).selection.read_velocity(probe, floats, numbers);
}

bool finish_tween(Scheduler& scheduler, const TweenSelector& which) { return tweens_of(scheduler).finish(which); }

bool reverse_tween(Scheduler& scheduler, const TweenSelector& which) { return tweens_of(scheduler).reverse(which); }

bool seek_tween(Scheduler& scheduler, const TweenSelector& which, float progress, std::source_location where) {
  if (!std::isnan(progress))
    return tweens_of(scheduler).seek(which, static_cast<double>(std::clamp(progress, 0.0f, 1.0f)));
  detail::Host::reporter_of(detail::core_of(scheduler))
      .diagnose({Diagnostic::Kind::misuse, "seek_tween",
                 "the progress is NaN; pass a number from 0 to 1. Nothing changed.", where});
  return false;
}

bool stop_tween(Scheduler& scheduler, const TweenSelector& which) {
  return tweens_of(scheduler).stop(which, detail::Selection::Depth::layers);
}

bool stop_tween_and_delayed(Scheduler& scheduler, const TweenSelector& which) {
  return tweens_of(scheduler).stop(which, detail::Selection::Depth::delayed);
}

bool turn_endless_tween(Scheduler& scheduler, const TweenSelector& which) { return tweens_of(scheduler).turn(which); }

bool is_tweening(const Scheduler& scheduler, const TweenSelector& which) { return tweens_of(scheduler).any(which); }

std::optional<float> tween_progress(const Scheduler& scheduler, const TweenSelector& which) {
  return tweens_of(scheduler).progress(which);
}

}  // namespace cotween
