#include "timeline/timed_tween.hpp"

#include <algorithm>

#include "tween/anchors.hpp"
#include "tween/launch.hpp"
#include "tween/layers.hpp"
#include "tween/takeover.hpp"

namespace cotween::detail::timeline {
namespace {

void use_values_of(const Order& order, Motion& motion) {
  if (Channel* const channel = order.channel.get()) {
    motion.use(*channel);
    return;
  }
  PackedChannel& values = motion.use_packed(order.packed.target);
  values.at(Anchor::from) = order.packed.values.from;
  values.at(Anchor::to) = order.packed.values.to;
}

}  // namespace

TimedTween::TimedTween(const TimelineStep& step, std::int32_t its_rank)
    : source(step.source), start(step.start), end(step.end), rank(its_rank), order_(source->order()) {
  use_values_of(*order_, motion_);
  if (!plan().additive) return;
  offset_ = Coordinates{motion_.form().width};
  offset_channel_ = ChannelRef{make_offset_channel(offset_)};
  motion_.use(*offset_channel_.get());
}

double TimedTween::length_of(const StepSource& source) {
  const Plan& plan = source.plan;
  if (plan.course != Course::at_speed) return plan.length * plan.options.cycles;
  const std::unique_ptr<Order> order{source.order()};
  Motion motion;
  use_values_of(*order, motion);
  shape_plainly(motion, plan, nullptr, 0);
  return motion.clock.duration * plan.options.cycles;
}

ChannelRef TimedTween::new_channel() const {
  const std::unique_ptr<Order> order{source->order()};
  return order->channel.get() ? std::move(order->channel) : ChannelRef{new PackedChannel{order->target()}};
}

void TimedTween::settle(const PooledArray<Handover>& handovers) {
  shape_plainly(motion_, plan(), order_->span.data(), 0);
  if (plan().wobbles()) {
    make_wobble(motion_, plan(), order_->push.data(), 0);
    return;
  }
  bool has_velocity = false;
  for (std::size_t i = 0; i < handovers.size(); ++i) {
    if (plan().has_velocity) handovers[i] = {.velocity = order_->push[i]};
    if (plan().has_from) handovers[i].limit.reset();  // It was measured from another value.
    has_velocity = has_velocity || handovers[i].velocity.has_value();
  }
  const TweenClock& clock = motion_.clock;
  if (clock.duration == 0 || source->is_track) return;
  if (has_velocity) set_off_at(motion_, handovers.data());
  const bool goes_further = clock.cycles > 1 && clock.repeat == Repeat::incremental;
  if (motion_.path.kind == PathKind::plain && !goes_further) cadence_.emplace(start, motion_);
}

const void* TimedTween::value_at(double time, std::size_t component) {
  const double elapsed = std::max(time - start, 0.0);
  if (time >= end) {
    motion_.show(motion_.clock.end_from(elapsed));
  } else if (cadence_) {
    channel().show_share(cadence_->blend_at(time));
  } else if (source->is_track) {
    source->sample(elapsed, channel().value(Anchor::shown));
  } else {
    motion_.show(motion_.clock.point_at(elapsed));
  }
  return part(Anchor::shown, component);
}

const double* TimedTween::offset_at(double time, std::size_t component) {
  COTWEEN_ASSERT(plan().additive);
  return static_cast<const double*>(value_at(time, 0)) + component;
}

PooledArray<Handover> TimedTween::handovers_at(double time, double rate) {
  PooledArray<Handover> handovers{motion_.form().width};
  if (source->is_track) {
    constexpr double step = 1e-3;
    const double before = std::max(time - step, start);
    const double after = std::min(time + step, end);
    source->sample(before - start, channel().value(Anchor::pivot));
    source->sample(after - start, channel().value(Anchor::shown));
    const Coordinates change = change_between(channel(), Anchor::pivot, Anchor::shown);
    for (std::size_t i = 0; after > before && i < change.size(); ++i) {
      handovers[i].velocity = change[i] / (after - before) * rate;
    }
    return handovers;
  }
  describe_handovers(motion_, std::max(time - start, 0.0), handovers.data());
  for (std::size_t i = 0; i < handovers.size(); ++i) {
    Handover left{.velocity = handovers[i].velocity.value_or(0) * rate};
    if (rate > 0) left.limit = handovers[i].limit;
    if (rate < 0 && cadence_ && motion_.clock.cycles == 1 && !motion_.form().curved)
      left.limit = motion_.path.terms[i].from;
    handovers[i] = left;
  }
  return handovers;
}

}  // namespace cotween::detail::timeline
