#include "tween/starter.hpp"

#include <cmath>

#include "tween/claiming.hpp"
#include "tween/engine.hpp"
#include "tween/launch.hpp"

namespace cotween::detail {
namespace {

bool may_be_simple(const Plan& plan, const Target& target) {
  return (plan.course == Course::to || plan.course == Course::by) && plan.length >= 1e-37 && plan.length <= 1e38 &&
         plan.options.cycles == 1 && plan.options.ease.built_in() && !plan.has_velocity && !target.type;
}

/// A lane holds only the plainest of springs.
bool needs_channel(const Plan& plan, const Target& target) {
  return plan.course > Course::spring || (plan.springs() && std::isfinite(plan.springing.max_speed)) ||
         (plan.additive && target.type);
}

/// Whether what a replaced tween left has any effect on this one.
bool matters(const Plan& plan, const Handover& handover) {
  return handover.residue != 0 || (plan.options.keep_velocity && handover.velocity);
}

}  // namespace

Step begin_tween(Core& core, Node& node, const Plan& plan, const PackedTween& tween) {
  return Engine::of(core).starter.begin(node, plan, tween);
}

Step begin_tween(Core& core, Node& node, const Plan& plan, const ChannelTween& tween) {
  return Engine::of(core).starter.begin(node, plan, tween);
}

Order* make_order(const Plan& plan, const PackedTween& tween) {
  auto order = std::make_unique<Order>(Order{{}, plan, tween});
  order->record = RecordRef{tween.extension.record};
  order->goal_source.reset(tween.extension.goal_source);
  order->span = {as_doubles(tween.values.span).data(), max_packed_width};
  order->push = {as_doubles(tween.values.push).data(), max_packed_width};
  if (needs_channel(plan, tween.target)) {
    auto* const channel = new PackedChannel{tween.target};
    channel->at(Anchor::from) = tween.values.from;
    channel->at(Anchor::to) = tween.values.to;
    order->channel = ChannelRef{channel};
  }
  return order.release();
}

Order* make_order(const Plan& plan, const ChannelTween& tween) {
  const std::size_t width = tween.channel->form().width;
  return new Order{{},
                   plan,
                   {},
                   ChannelRef{tween.channel},
                   {tween.span, width},
                   {tween.push, width},
                   RecordRef{tween.extension.record},
                   std::unique_ptr<GoalSource>{tween.extension.goal_source}};
}

Step Starter::begin(Node& node, const Plan& plan, const PackedTween& tween) {
  if (plan.options.delay == 0 && !plan.additive && !needs_channel(plan, tween.target)) {
    const Step step = reach_value(*engine_, node, plan, tween.target, tween.extension.record);
    return step == Step::ready ? start(node, plan, tween, tween.extension.record) : step;
  }
  return begin(node, std::unique_ptr<Order>{make_order(plan, tween)});
}

Step Starter::begin(Node& node, const Plan& plan, const ChannelTween& tween) {
  return begin(node, std::unique_ptr<Order>{make_order(plan, tween)});
}

Step Starter::begin(Node& node, std::unique_ptr<Order> order) {
  const Step step = reach_value(*engine_, node, order->plan, order->target(), order->record.get());
  if (step != Step::ready) return step;
  return order->plan.options.delay == 0 ? start(node, std::move(order)) : delay(node, std::move(order));
}

Step Starter::delay(Node& node, std::unique_ptr<Order> order) {
  const Host host = engine_->host;
  const Plan plan = order->plan;
  const double length = plan.options.delay.count();
  const double dropped = host.limit_catching_up(plan.options.time_base, length / host.pace_of(node).rate());
  engine_->table.add_delayed(node, std::move(order));
  host.arm_timer(node, {length, length, plan.options.time_base});
  host.reporter().report_dropped(dropped, plan.call, plan.where);
  return Step::waiting;
}

Step Starter::put_off(Node& node, std::unique_ptr<Order> order) {
  const Plan plan = order->plan;
  engine_->table.add_delayed(node, std::move(order));
  engine_->host.arm_next_update(node);
  engine_->host.reporter().diagnose({Diagnostic::Kind::overload, plan.call,
                                     "its setter or getter keeps starting another tween at once; loop in a task "
                                     "instead. The tween begins in the next frame.",
                                     plan.where});
  return Step::waiting;
}

Step Starter::end_delay(Node& node) { return start(node, engine_->table.remove_delayed(node)); }

Step Starter::start(Node& node, const Plan& plan, const PackedTween& tween, ValueRecord* record) {
  Target target = tween.target;
  if (const Step step = make_way(*engine_, node, plan, target, record); step != Step::ready) return step;
  if (start_simply(node, plan, tween, target)) return Step::waiting;
  Motion motion;
  PackedChannel& values = motion.use_packed(target);
  values.at(Anchor::from) = tween.values.from;
  values.at(Anchor::to) = tween.values.to;
  return launch_tween(*engine_, node, plan, motion,
                      {as_doubles(tween.values.span).data(), as_doubles(tween.values.push).data()});
}

/// Gives false, and does nothing, unless the tween's shape is simple.
bool Starter::start_simply(Node& node, const Plan& plan, const PackedTween& tween, const Target& target) {
  if (!may_be_simple(plan, target) || node.flags.paced) return false;
  if (!engine_->layers.empty() && engine_->layers.covers(target)) return false;
  const Host host = engine_->host;
  const std::size_t width = width_of(target);
  PackedFloats from{};
  PackedFloats to{};
  for (std::size_t i = 0; i < width; ++i) {
    from[i] = plan.has_from ? tween.values.from[i] : float_at(target.address, i);
    to[i] = plan.course == Course::by ? from[i] + tween.values.span[i] : tween.values.to[i];
    if (!std::isfinite(to[i] - from[i])) return false;
  }
  if (Handovers& handovers = engine_->handovers; handovers.any_at(host.moment())) {
    if (handovers.any_of(target, [&](const Handover& left) { return matters(plan, left); })) return false;
    handovers.take(host.moment(), target, nullptr);
  }

  const TimeBase base = plan.options.time_base;
  const double dropped = host.limit_catching_up(base, plan.length);
  const double start = host.moment().on(base);
  const Shape shape{.curve = static_cast<std::uint8_t>(plan.options.ease.built_in().value_or(Ease::linear)),
                    .width = static_cast<std::uint8_t>(width),
                    .base = base,
                    .rules = plan.rules};
  const SimpleLane lane = engine_->table.add_simple(node, shape, target.address, plan.where);
  lane.set_clock(start, plan.length);
  lane.set_ends(0, from[0], to[0]);
  for (std::size_t i = 1; i < width; ++i) lane.set_ends(i, from[i], to[i]);
  if (plan.has_from) lane.write(0);
  engine_->writer.write_later(node);
  if (host.clocks().has_met(base, start + plan.length, plan.length))
    host.arm_met(node, base, start + plan.length, plan.length);
  host.reporter().report_dropped(dropped, plan.call, plan.where);
  return true;
}

Step Starter::start(Node& node, std::unique_ptr<Order> order) {
  const Plan& plan = order->plan;
  if (plan.additive) return start_layer(node, *order);
  if (!order->channel.get()) return start(node, plan, order->packed, order->record.get());
  Channel& channel = *order->channel.get();
  Target target = channel.target();
  const bool calls_out = !target.is_in_memory() || plan.course == Course::follow;
  if (calls_out && engine_->writer.is_recursing()) return put_off(node, std::move(order));
  if (target.address) {
    if (const Step step = make_way(*engine_, node, plan, target, order->record.get()); step != Step::ready) return step;
    if (target.is_in_memory()) channel.move_to(target.address);
  }
  Motion motion;
  motion.use(channel);
  return launch_tween(*engine_, node, plan, motion,
                      {order->span.data(), order->push.data(), std::move(order->goal_source)});
}

/// The tween moves an offset from zero, and the channel that it came with keeps the value's base.
Step Starter::start_layer(Node& node, Order& order) {
  const Target value = order.target();
  Layer& layer = engine_->layers.add(node.id, value, std::move(order.channel));
  const ChannelRef channel{value.type ? make_offset_channel(layer.wide) : nullptr};
  Motion motion;
  if (channel.get()) {
    motion.use(*channel.get());
  } else {
    motion.use_packed({layer.floats.data(), value.size});
  }
  return launch_tween(*engine_, node, order.plan, motion, {order.span.data(), order.push.data()});
}

}  // namespace cotween::detail
