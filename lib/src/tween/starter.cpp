#include "tween/starter.hpp"

#include <cmath>

#include "tween/engine.hpp"
#include "tween/takeover.hpp"

namespace cotween::detail {
namespace {

bool may_be_simple(const Plan& plan, const Target& target) {
  return (plan.course == Course::to || plan.course == Course::by) && plan.length >= 1e-37 && plan.length <= 1e38 &&
         plan.options.cycles == 1 && plan.options.ease.built_in() && !plan.has_velocity && !target.type;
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

Step Starter::begin(Node& node, const Plan& plan, const PackedTween& tween) {
  if (plan.options.delay == 0) return start(node, plan, tween);
  return delay(node, std::make_unique<Order>(Order{{}, plan, tween}));
}

Step Starter::begin(Node& node, const Plan& plan, const ChannelTween& tween) {
  const std::size_t width = tween.channel->form().width;
  auto order =
      std::make_unique<Order>(Order{{}, plan, {}, ChannelRef{tween.channel}, {tween.span, width}, {tween.push, width}});
  return plan.options.delay == 0 ? start(node, std::move(order)) : delay(node, std::move(order));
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

Step Starter::end_delay(Node& node) {
  std::unique_ptr<Order> order = engine_->table.remove_delayed(node);
  return order->channel.get() ? start(node, std::move(order)) : start(node, order->plan, order->packed);
}

Step Starter::start(Node& node, const Plan& plan, const PackedTween& tween) {
  if (const Step step = make_way(node, plan, tween.target); step != Step::ready) return step;
  const void* const from = plan.has_from ? tween.values.from.data() : tween.target.address;
  if (start_simply(node, plan, tween, from)) return Step::waiting;
  Motion motion;
  PackedChannel& values = motion.use_packed(tween.target);
  values.at(Anchor::from) = load_packed(from, width_of(tween.target));
  values.at(Anchor::to) = tween.values.to;
  return launch(node, plan, motion, as_doubles(tween.values.span).data(), as_doubles(tween.values.push).data());
}

/// Gives false, and does nothing, unless the tween's shape is simple.
bool Starter::start_simply(Node& node, const Plan& plan, const PackedTween& tween, const void* from) {
  const Host host = engine_->host;
  const std::size_t width = width_of(tween.target);
  const auto to = [&](std::size_t i) {
    return plan.course == Course::by ? float_at(from, i) + tween.values.span[i] : tween.values.to[i];
  };
  if (!may_be_simple(plan, tween.target) || node.flags.paced) return false;
  for (std::size_t i = 0; i < width; ++i) {
    if (!std::isfinite(to(i) - float_at(from, i))) return false;
  }
  if (Handovers& handovers = engine_->handovers; handovers.any_at(host.moment())) {
    if (handovers.any_of(tween.target, [&](const Handover& left) { return matters(plan, left); })) return false;
    handovers.take(host.moment(), tween.target, nullptr);
  }

  const TimeBase base = plan.options.time_base;
  const double dropped = host.limit_catching_up(base, plan.length);
  const double start = host.moment().on(base);
  const Shape shape{.curve = static_cast<std::uint8_t>(plan.options.ease.built_in().value_or(Ease::linear)),
                    .width = static_cast<std::uint8_t>(width),
                    .base = base};
  const SimpleLane lane = engine_->table.add_simple(node, shape, tween.target.address, plan.where);
  lane.set_clock(start, plan.length);
  for (std::size_t i = 0; i < width; ++i) lane.set_ends(i, float_at(from, i), to(i));
  if (plan.has_from) lane.write(0);
  engine_->writer.write_later(node);
  if (host.clocks().has_met(base, start + plan.length, plan.length))
    host.arm_met(node, base, start + plan.length, plan.length);
  host.reporter().report_dropped(dropped, plan.call, plan.where);
  return true;
}

Step Starter::start(Node& node, std::unique_ptr<Order> order) {
  Channel& channel = *order->channel.get();
  const Plan& plan = order->plan;
  if (const Target target = channel.target(); target.address) {
    if (const Step step = make_way(node, plan, target); step != Step::ready) return step;
  } else if (engine_->writer.is_recursing()) {
    return put_off(node, std::move(order));
  }
  if (const std::exception_ptr thrown = plan.has_from ? nullptr : engine_->writer.read(channel, Anchor::from)) {
    engine_->host.throw_into(node, thrown);
    return Step::waiting;
  }
  if (node.flags.doomed) return Step::waiting;
  Motion motion;
  motion.use(channel);
  return launch(node, plan, motion, order->span.data(), order->push.data());
}

/// Gives the motion what its plan adds to the plain path, with what the tweens before it have left.
void Starter::shape_path(const Node& node, const Plan& plan, Motion& motion, const double* push,
                         Handover* handovers) const {
  if (plan.wobbles()) {
    make_wobble(motion, plan, push, handovers[0].noise.value_or(0));
    return;
  }
  const Host host = engine_->host;
  bool sets_off = plan.has_velocity;
  for (std::size_t i = 0; i < motion.form().width; ++i) {
    Handover& handover = handovers[i];
    if (plan.has_velocity) handover = {.velocity = push[i], .base = motion.clock.base};
    if (!handover.velocity || !(plan.has_velocity || plan.options.keep_velocity)) continue;
    sets_off = true;
    if (plan.has_from) handover.limit.reset();  // It was measured from another value.
    const double scale = handover.base == motion.clock.base ? 1 : host.clocks().time_scale;
    const double on_this_clock =
        motion.clock.base == TimeBase::real ? *handover.velocity * scale : *handover.velocity / scale;
    const double velocity = on_this_clock / host.pace_of(node).speed;
    handover.velocity = std::isfinite(velocity) ? velocity : 0;
  }
  if (sets_off && motion.clock.duration > 0) set_off_at(motion, handovers);
}

Step Starter::launch(Node& node, const Plan& plan, Motion& motion, const double* span, const double* push) {
  const Host host = engine_->host;
  Channel& channel = motion.channel();
  const std::size_t width = motion.form().width;
  const PooledArray<Handover> handovers{width};
  const Coordinates numbers{width};
  if (channel.target().address && engine_->handovers.take(host.moment(), channel.target(), handovers.data()) &&
      !plan.has_from && !motion.form().curved) {
    channel.measure({}, {Anchor::from}, numbers.data());
    bool has_residue = false;
    for (std::size_t i = 0; i < width; ++i) {
      numbers[i] += handovers[i].residue;
      has_residue = has_residue || handovers[i].residue != 0;
    }
    if (has_residue) channel.place(Anchor::from, {Anchor::from, numbers.data()});
  }
  if (plan.course == Course::by) {
    motion.set_span(span);
  } else {
    motion.measure_span();
  }

  double duration = plan.length;
  if (plan.course == Course::at_speed) {
    channel.get_span(numbers.data());
    motion.kept_speed = plan.length;
    duration = length_of(numbers) / plan.length;
  }
  const TimeBase base = plan.options.time_base;
  const double rate = host.pace_of(node).rate();
  const bool ends = plan.options.cycles != endless;
  const double dropped = ends && duration > 0 ? host.limit_catching_up(base, duration * plan.options.cycles / rate) : 0;
  motion.ease = plan.options.ease;
  motion.clock = TweenClock::starting(host.moment().on(base), rate, duration, plan.options);
  shape_path(node, plan, motion, push, handovers.data());

  engine_->table.add(node, motion, plan.where);
  const bool takes_time = duration > 0 || !ends;
  if (takes_time) {
    engine_->arm_if_met(node, motion);
    if (!motion.clock.stands()) engine_->writer.write_later(node);
  }
  const std::uint64_t order = node.order;
  const bool lives = engine_->writer.write(node, motion, motion.clock.edited_at);
  host.reporter().report_dropped(dropped, plan.call, plan.where);
  if (takes_time || !lives || node.order != order) return Step::waiting;
  engine_->table.remove(node);
  if (plan.options.delay > 0) return Step::ready;
  host.resume_next_frame(node);
  return Step::waiting;
}

/// Ends the tweens on `target`, oldest first. Gives `ready` if the node can go on to begin its own.
Step Starter::make_way(Node& node, const Plan& plan, const Target& target) {
  engine_->host.stamp(node);
  const std::uint64_t began = node.order;
  for (std::uint32_t newcomers = 0; !node.flags.doomed;) {
    Node* oldest = nullptr;
    engine_->table.each_writer(AddressRange::of(target), [&](Node& other) {
      if (!oldest || other.order < oldest->order) oldest = &other;
    });
    if (!oldest) return Step::ready;
    if (oldest->order > began && ++newcomers > catch_up_limit) {
      engine_->host.reporter().diagnose({Diagnostic::Kind::overload, plan.call,
                                         "each job that it replaces starts another tween on the value as it ends; do "
                                         "not start one there. The job failed.",
                                         plan.where});
      return Step::refused;
    }
    evict(*oldest, node, plan);
  }
  return Step::waiting;
}

void Starter::evict(Node& older, Node& newer, const Plan& plan) {
  const Host host = engine_->host;
  const PickedTween tween{&older, older.order};
  if (!older.flags.doomed) {
    const Handle job = host.job_of(older);
    const bool is_same_job = job == host.job_of(newer);
    host.announce(older, newer, plan.where);
    if (!is_same_job) {
      host.end_job(job, Outcome::replaced);
      return;
    }
  }
  if (!tween.lives()) return;
  const BusyGuard guard = host.keep_busy(older);
  engine_->cancel(older, Ending::overtaken);
  // Not at once: two branches that each loop on a tween of one value would never let the tick end.
  if (!older.flags.doomed) host.resume_next_update(older);
}

}  // namespace cotween::detail
