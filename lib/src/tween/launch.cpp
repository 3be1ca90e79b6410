#include "tween/launch.hpp"

#include <algorithm>
#include <cmath>

#include "tween/engine.hpp"
#include "tween/flight.hpp"
#include "tween/takeover.hpp"

namespace cotween::detail {
namespace {

/// One tween, as it begins.
class Launcher {
 public:
  Launcher(Engine& engine, Node& node, const Plan& plan, Motion& motion, LaunchValues values)
      : engine_(engine),
        node_(node),
        plan_(plan),
        motion_(motion),
        channel_(motion.channel()),
        values_(std::move(values)) {}

  Step run() {
    const Host host = engine_.host;
    const Target target = channel_.target();
    Step step = Step::waiting;
    {
      const Layers::Lift lift{engine_.layers, node_.id, target};
      if (read_values()) step = begin();
      engine_.end_layer_if_over(node_);
    }
    host.reporter().report_dropped(dropped_, plan_.call, plan_.where);
    if (misses_base_) {
      host.reporter().diagnose({Diagnostic::Kind::misuse, plan_.call,
                                "the value is not zero, and this ends at zero; to move it about where it is, add "
                                ".additive(). It went ahead.",
                                plan_.where});
    }
    return step;
  }

 private:
  /// Gives false, and wakes the node, if users' code threw.
  bool survives(const std::exception_ptr& thrown) {
    if (thrown) engine_.host.throw_into(node_, thrown);
    return !thrown && !node_.flags.doomed;
  }

  bool read_values() {
    if (plan_.springing.has_min) channel_.measure({}, {Anchor::from}, (low_ = Coordinates{width_}).data());
    if (plan_.springing.has_max) channel_.measure({}, {Anchor::to}, (high_ = Coordinates{width_}).data());
    if (!plan_.has_from && !survives(engine_.writer.read(channel_, Anchor::from))) return false;
    take_handovers();
    if (plan_.course == Course::fling)
      place_rest(motion_, values_.push, static_cast<double>(plan_.frequency), bounds());
    return true;
  }

  void take_handovers() {
    const Layer* const layer = engine_.layers.of(node_.id);
    const Target target = layer ? layer->value : channel_.target();
    Handovers& left = layer ? engine_.layer_handovers : engine_.handovers;
    // A layer that has stopped has left what it added. Only a shake or a punch goes on from one before it.
    const bool takes = target.address != nullptr && (layer == nullptr || plan_.wobbles());
    const bool has_taken = takes && left.take(engine_.host.moment(), target, handovers_.data());
    if (plan_.has_from || motion_.form().curved || !(has_taken || plan_.wobbles())) return;
    const Coordinates start{width_};
    channel_.measure({}, {Anchor::from}, start.data());
    misses_base_ = !has_taken && length_of(start) > 0;
    if (std::none_of(handovers_.begin(), handovers_.end(), [](const Handover& each) { return each.residue != 0; }))
      return;
    for (std::size_t i = 0; i < width_; ++i) start[i] += handovers_[i].residue;
    channel_.place(Anchor::from, {Anchor::from, start.data()});
  }

  /// Leaves each handover with the velocity to set off at, for each second of the job's time. False if there is none.
  bool convert_velocities() {
    const Host host = engine_.host;
    const TimeBase base = plan_.options.time_base;
    bool any = false;
    for (std::size_t i = 0; i < width_; ++i) {
      Handover& handover = handovers_[i];
      if (plan_.has_velocity) handover = {.velocity = values_.push[i], .base = base};
      if (!handover.velocity || !(plan_.has_velocity || plan_.options.keep_velocity || plan_.springs())) continue;
      any = true;
      if (plan_.has_from) handover.limit.reset();  // It was measured from another value.
      const double scale = handover.base == base ? 1 : host.clocks().time_scale;
      const double on_this_clock = base == TimeBase::real ? *handover.velocity * scale : *handover.velocity / scale;
      const double velocity = on_this_clock / host.pace_of(node_).speed;
      handover.velocity = std::isfinite(velocity) ? std::clamp(velocity, -motion_.largest(), motion_.largest()) : 0;
    }
    return any;
  }

  [[nodiscard]] FlingBounds bounds() const { return {low_.data(), high_.data()}; }

  void shape_tween(double time) {
    shape_plainly(motion_, plan_, values_.span, time);
    if (plan_.wobbles()) {
      make_wobble(motion_, plan_, values_.push, handovers_[0].noise.value_or(0));
    } else if (convert_velocities() && motion_.clock.duration > 0) {
      set_off_at(motion_, handovers_.data());
    }
  }

  void shape_spring(double time) {
    const Coordinates velocity{width_};
    convert_velocities();
    for (std::size_t i = 0; i < width_; ++i) velocity[i] = handovers_[i].velocity.value_or(0);
    motion_.path.spring = spring_terms_of(plan_.springing);
    if (plan_.course == Course::fling) {
      // Its velocity decides where it rests, so it is not scaled by the job's speed.
      fling_from(motion_, time, values_.push, static_cast<double>(plan_.frequency), bounds());
      return;
    }
    // A `follow` holds still until its goal is first read.
    if (values_.goal_source) channel_.place(Anchor::to, {Anchor::from});
    motion_.path.spring.goal_source = values_.goal_source.release();
    spring_from(motion_, time, velocity.data());
  }

  Step begin() {
    const Host host = engine_.host;
    const TimeBase base = plan_.options.time_base;
    if (plan_.course == Course::fling && values_.goal_source &&
        !survives(engine_.writer.choose(*values_.goal_source, channel_))) {
      return Step::waiting;
    }
    motion_.rules = plan_.rules;
    motion_.clock.base = base;
    motion_.clock.speed = TweenClock::usable_speed(host.pace_of(node_).rate());
    plan_.springs() ? shape_spring(host.moment().on(base)) : shape_tween(host.moment().on(base));

    TweenClock& clock = motion_.clock;
    const bool takes_time = clock.duration > 0 || clock.cycles == endless;
    if (clock.duration > 0 && clock.cycles != endless) dropped_ = host.limit_catching_up(base, clock.span());
    if (dropped_ > 0) clock.zero = clock.edited_at = host.moment().on(base);
    engine_.table.add(node_, motion_, plan_.where);
    if (takes_time) engine_.arm_if_met(node_, motion_);
    if (takes_time && !clock.stands()) engine_.writer.write_later(node_);
    const std::uint64_t order = node_.order;
    const bool lives = engine_.writer.write(node_, motion_, clock.edited_at);
    if (lives && motion_.path.spring.goal_source) engine_.writer.read_goal(node_, clock.edited_at);
    if (takes_time || !lives || node_.order != order) return Step::waiting;
    engine_.table.remove(node_);
    if (plan_.options.delay > 0) return Step::ready;
    host.resume_next_frame(node_);
    return Step::waiting;
  }

  Engine& engine_;
  Node& node_;
  const Plan& plan_;
  Motion& motion_;
  Channel& channel_;
  LaunchValues values_;
  std::size_t width_ = motion_.form().width;
  PooledArray<Handover> handovers_{width_};
  Coordinates low_;  ///< These two are a fling's bounds.
  Coordinates high_;
  double dropped_ = 0;
  bool misses_base_ = false;  ///< It is a shake or a punch that will lose the value's own level.
};

}  // namespace

void shape_plainly(Motion& motion, const Plan& plan, const double* span, double time) {
  if (plan.course == Course::by) {
    motion.set_span(span);
  } else {
    motion.measure_span();
  }
  double duration = plan.length;
  if (plan.course == Course::at_speed) {
    const Coordinates way{motion.form().width};
    motion.channel().get_span(way.data());
    motion.kept_speed = plan.length;
    duration = length_of(way) / plan.length;
  }
  motion.ease = plan.options.ease;
  motion.clock = TweenClock::starting(time, motion.clock.speed, duration, plan.options);
}

Step launch_tween(Engine& engine, Node& node, const Plan& plan, Motion& motion, LaunchValues values) {
  return Launcher{engine, node, plan, motion, std::move(values)}.run();
}

}  // namespace cotween::detail
