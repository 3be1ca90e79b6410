#include "unity/dotween/tweener_state.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "unity/dotween/path_motion.hpp"
#include "unity/dotween/runner.hpp"
#include "unity/scheduler_access.hpp"

namespace cotween::detail::dotween {

TweenerState::TweenerState(Runner& owner, std::unique_ptr<Motion> moving, float length, std::source_location call)
    : TweenState(owner, TweenEase{owner.default_ease}, call), motion(std::move(moving)), length_(length) {
  timing.duration = length;
}

void TweenerState::aim() {
  guarded([this] { motion->begin(); });
  const std::optional<double> distance = speed_based ? motion->length() : std::nullopt;
  if (!distance) return;
  // At a speed of zero it never arrives.
  const double time = *distance > 0 ? *distance / length_ : 0;
  timing.duration = static_cast<float>(std::min<double>(time, std::numeric_limits<float>::max()));
}

void TweenerState::show(const Playhead& from, Heading heading, const Move& move) {
  const bool sets_off = from != playhead && (from.rewound() || timing.is_end(from) || root().resumed);
  if (sets_off && move.manner == Manner::play) report_fights();
  if (move.interrupted()) return;
  const Progress progress{timing.share(playhead), timing.duration, &ease,
                          static_cast<double>(timing.increments(playhead.cycle)), lap};
  guarded([&] { motion->write(progress); });
  if (on_waypoint && motion->as_path()) call_for_waypoints(*motion->as_path(), from, heading, move);
}

bool TweenerState::under_way() { return root().playing && !playhead.rewound() && !complete(); }

void TweenerState::report_fights() {
  const SceneObject* const object = motion->property.object();
  if (!object || !observer_of(loop().scheduler)) return;
  std::vector<Replacement> fights;
  for (TweenState* const other : runner->ties.at(transform_key(*object), {Role::subject})) {
    TweenerState& rival = *other->as_tweener();
    if (&rival == this || !rival.under_way() || !rival.motion->property.overlaps(motion->property)) continue;
    if (rival.motion->blends() && motion->blends()) continue;
    Replacement& fight = fights.emplace_back(Replacement{Replacement::Cause::fight, {}, {}, rival.where, where});
    if (rival.serial > serial) std::swap(fight.older, fight.newer);
  }
  for (const Replacement& fight : fights) {
    if (Observer* const observer = observer_of(loop().scheduler)) observer->on_replace(fight);
  }
}

void TweenerState::call_for_waypoints(const PathMotion& path, const Playhead& from, Heading heading, const Move& move) {
  const auto pass_to = [&](double place) {
    const double before = std::exchange(waypoint_place_, place);
    const int step = place > before ? 1 : -1;
    auto point = static_cast<int>(step > 0 ? std::floor(before) + 1 : std::ceil(before) - 1);
    for (; (place - point) * step >= 0 && !move.interrupted(); point += step) {
      on_waypoint(loop(), "OnWaypointChange", where, point);
    }
  };
  const double place = path.place();
  if (move.manner != Manner::play) {
    waypoint_place_ = playhead.rewound() ? -1 : place;
    return;
  }
  if (from.cycle != playhead.cycle) {
    const bool outwards = (heading == Heading::forwards) != timing.mirrored(from.cycle);
    pass_to(outwards ? path.last_place() : 0);
    if (timing.loop_type != unity::LoopType::Yoyo) waypoint_place_ = outwards ? -1 : path.last_place() + 1;
  } else if (from.rewound()) {
    waypoint_place_ = -1;
  }
  pass_to(place);
}

}  // namespace cotween::detail::dotween
