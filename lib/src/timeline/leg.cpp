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
  explicit LegChannel(Playback& playback) : TypedChannel({&playback}, 0, 1), playback_(&playback) { is_leg = true; }

  static void* operator new(std::size_t size, Arena* arena) { return Arena::allocate(arena, size); }
  static void operator delete(void* channel) noexcept { Arena::deallocate(channel, sizeof(LegChannel)); }
  static void operator delete(void* channel, Arena*) noexcept { operator delete(channel); }

  [[nodiscard]] Holder* holder() const override { return &playback_->claims(); }
  void write_share(double share, std::exception_ptr& thrown) override {
    if (std::exchange(written_share_, none) == share) return;
    if (std::exception_ptr error = caught([&] { playback_->follow_leg(share); })) thrown = std::move(error);
  }

  [[nodiscard]] Playback& playback() const { return *playback_; }
  void write_ramps(double share, RampBatch& batch) {
    written_share_ = !needs_sample && playback_->follow_leg(share, batch) ? share : none;
  }

 private:
  static constexpr double none = -1;

  Playback* playback_;
  double written_share_ = none;  ///< By `write_ramps`, in this step.
};

class CrowdPass final : public LegPass {
 public:
  const Arena::Owner arena = Arena::open();

  /// Players lie far apart, so each pointer on the way to their ramps is fetched some turns before it is followed.
  void run(const Channels& channels) override {
    const std::span<Channel* const> line = channels.line();
    const auto leg_at = [line](std::size_t place) {
      Channel* const channel = place < line.size() ? line[place] : nullptr;
      return channel && channel->is_leg ? static_cast<LegChannel*>(channel) : nullptr;
    };
    constexpr std::size_t turns = 4;
    for (std::size_t place = 0; place < line.size(); ++place) {
      if (place + 3 * turns < line.size()) prefetch_lines(line[place + 3 * turns], sizeof(LegChannel));
      if (const LegChannel* const leg = leg_at(place + 2 * turns)) leg->playback().prefetch();
      if (const LegChannel* const leg = leg_at(place + turns)) leg->playback().prefetch_ramps();
      if (LegChannel* const leg = leg_at(place)) leg->write_ramps(channels.blend_of(*leg), batch_);
    }
    batch_.flush();
  }

 private:
  RampBatch batch_;
};

}  // namespace

Arena* arena_of(Core* core) {
  if (!core) return nullptr;
  std::unique_ptr<LegPass>& pass = Engine::of(*core).table.channels.leg_pass;
  if (!pass) pass = std::make_unique<CrowdPass>();
  return static_cast<CrowdPass&>(*pass).arena.get();
}

Step LegWait::begin(Core& core, Node& node) {
  Plan plan{Course::to, usable_length(playback_->aim_leg()), {.time_base = base_}, "TimelinePlayer", where_};
  plan.has_from = true;

  const double none = 0;
  return begin_tween(core, node, plan, ChannelTween{new (arena_of(&core)) LegChannel{*playback_}, &none, &none});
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
  static_cast<void>(motion.clock.begin_steering(clock.edited_at));
  engine.play(node, motion, Change::smooth);
}

}  // namespace cotween::detail::timeline
