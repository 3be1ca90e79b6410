#include "timeline/leg.hpp"

#include "timeline/playback.hpp"
#include "tween/engine.hpp"

namespace cotween::detail::timeline {
namespace {

/// A tween of no length would wait for the next frame. This one is due at once, and keeps its leftover.
double usable_length(double length) { return std::max(length, 1e-30); }

struct LegAccess {
  Playback* playback;

  [[nodiscard]] static Target target() { return {nullptr, 1, type_id<LegAccess>(), true}; }
  void set(const double& share) const { playback->follow_leg(share); }
};

class LegChannel final : public TypedChannel<double, LegAccess> {
 public:
  explicit LegChannel(Playback& playback) : TypedChannel({&playback}, 0, 1), playback_(&playback) {}

  [[nodiscard]] Holder* holder() const override { return &playback_->claims(); }
  void write_share(double share, std::exception_ptr& thrown) override {
    if (std::exception_ptr error = caught([&] { playback_->follow_leg(share); })) thrown = std::move(error);
  }

 private:
  Playback* playback_;
};

}  // namespace

Step LegWait::begin(Core& core, Node& node) {
  Plan plan{Course::to, usable_length(playback_->aim_leg()), {.time_base = base_}, "TimelinePlayer", where_};
  plan.has_from = true;
  const double none = 0;
  return begin_tween(core, node, plan, ChannelTween{new LegChannel{*playback_}, &none, &none});
}

double share_of_leg(const Engine& engine, const Node& node) {
  Motion motion;
  engine.writer.unpack(node, motion);
  return motion.clock.point_at(engine.time_of(motion)).phase;
}

void restart_leg(Engine& engine, Node& node, double length) {
  Motion motion;
  engine.writer.unpack(node, motion);
  const TweenClock& clock = motion.clock;
  motion.clock =
      TweenClock::starting(engine.time_of(motion), clock.speed, usable_length(length), {.time_base = clock.base});
  engine.play(node, motion, Change::smooth);
}

}  // namespace cotween::detail::timeline
