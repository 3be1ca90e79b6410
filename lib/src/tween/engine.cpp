#include "tween/engine.hpp"

#include "tween/kernels.hpp"
#include "tween/takeover.hpp"

namespace cotween::detail {

void Engine::step() {
  const Moment previous = writer.begin_step();
  step_blocks(table.blocks, host.clocks().now(), table.channels.blends(), flagged_);
  for (std::size_t i = 0; i < flagged_.size(); ++i) {
    if (i + prefetch_distance < flagged_.size()) prefetch(&host.node(flagged_[i + prefetch_distance]));
    attend(host.node(flagged_[i]), previous);
  }
  flagged_.clear();
  writer.write_channels();
  writer.flush();
}

/// For a lane that has reached its stop: it may be over, or past the cycle that its path or its length is for.
void Engine::attend(Node& node, const Moment& previous) {
  const Lane lane = table.lane_of(node);
  const TimeBase base = lane.shape().base;
  const double now = host.clocks().now().on(base);
  if (lane.shape().is_simple()) {
    const SimpleLane tween{lane};
    if (!tween.is_over(now)) return;
    tween.write(1);
    if (node.queue == Queue::none) host.arm_from_step(node, base, tween.due(), tween.duration());
    return;
  }
  Motion motion;
  writer.unpack(node, motion);
  if (motion.clock.is_over(now)) {
    if (node.queue == Queue::none) host.arm_from_step(node, base, motion.clock.due(), motion.clock.span());
  } else {
    // Only up to the last frame: a deadline inside this one may yet ask for an earlier value.
    motion.age(previous.on(base));
    table.update(node, motion);
  }
  if (motion.packed()) {
    writer.write(node, motion, now);
  } else {
    motion.channel().needs_sample = true;
  }
}

void Engine::arm_if_met(Node& node, const Motion& motion) const {
  const TweenClock& clock = motion.clock;
  if (clock.stands()) return;
  if (const double due = clock.due(); host.clocks().has_met(clock.base, due, clock.span())) {
    host.arm_met(node, clock.base, due, clock.span());
  }
}

void Engine::play(Node& node, Motion& motion, Change change) {
  table.update(node, motion);
  host.disarm(node);
  arm_if_met(node, motion);
  if (!motion.clock.stands()) writer.write_later(node);
  // A setter that keeps steering itself gets its value in the next step.
  if (change == Change::jump && !(writer.is_recursing() && calls_user_code(node)))
    writer.write(node, motion, time_of(motion));
}

bool Engine::end_tween(Node& node, Motion& motion) {
  const CyclePoint end = motion.clock.end_from(time_of(motion));
  motion.show(end);
  for (std::size_t i = 0; motion.path.kind == PathKind::shake && i < motion.form().width; ++i) {
    handovers.add(host.moment(), motion.channel().target(), i, {.noise = noise_covered(motion.path.wobble, end.phase)});
  }
  // Removed first, so that a setter which starts the next tween or stops this job finds this one over.
  table.remove(node);
  const std::exception_ptr thrown = writer.write_shown(motion.channel());
  if (thrown) host.throw_into(node, thrown);
  return !thrown;
}

Step Engine::on_due(Node& node) {
  if (node.flags.delayed) return starter.end_delay(node);
  if (const Lane lane = table.lane_of(node); lane.shape().is_simple()) {
    SimpleLane{lane}.write(1);
    table.remove(node);
    return Step::ready;
  }
  Motion motion;
  const ChannelRef share = writer.unpack(node, motion);
  return end_tween(node, motion) ? Step::ready : Step::waiting;
}

void Engine::hand_over(Motion& motion) {
  const Target target = motion.channel().target();
  if (!target.address) return;
  const PooledArray<Handover> left{motion.form().width};
  describe_handovers(motion, time_of(motion), left.data());
  for (std::size_t i = 0; i < left.size(); ++i) handovers.add(host.moment(), target, i, left[i]);
}

void Engine::hand_over(const SimpleLane& tween) {
  const float phase = tween.phase_at(host.moment().on(tween.base()));
  const CurvePoint point = counted_point(tween.ease(), phase);
  const Target target{tween.address(), tween.width() * sizeof(float)};
  for (std::size_t i = 0; i < tween.width(); ++i) {
    Handover handover =
        plain_handover(static_cast<double>(tween.from(i)), static_cast<double>(tween.to(i)), point, tween.rate());
    handover.base = tween.base();
    handovers.add(host.moment(), target, i, handover);
  }
}

void Engine::cancel(Node& node, Ending ending) {
  if (node.flags.delayed) {
    table.remove_delayed(node);
    return;
  }
  const Lane lane = table.lane_of(node);
  if (ending == Ending::stopped && lane.shape().path < PathKind::shake) {
    const ChannelRef share{channel_in(lane)};
    table.remove(node);
    return;
  }
  if (lane.shape().is_simple()) {
    writer.settle(node, SimpleLane{lane});
    hand_over(SimpleLane{lane});
    table.remove(node);
    return;
  }
  Motion motion;
  const ChannelRef share = writer.unpack(node, motion);
  const Shown shown = writer.shown_by(node, motion);
  const std::source_location where = node.driven_where;
  table.remove(node);
  if (ending == Ending::overtaken) {
    if (const std::exception_ptr thrown = writer.settle(motion, shown)) writer.report_after_end(thrown, where);
    hand_over(motion);
  }
  // A scheduler is often declared before the values that it animates, and so outlives them.
  if (motion.path.wobbles() && !host.is_closed()) {
    motion.channel().place(Anchor::shown, {Anchor::to});
    writer.write_shown(motion.channel());
  }
}

bool Engine::calls_user_code(const Node& node) const { return table.calls_setter(node); }

bool Engine::change_rate(Node& node, double rate) {
  if (node.flags.delayed) return false;
  Motion motion;
  writer.unpack(node, motion);
  const double time = time_of(motion);
  const Shown shown = writer.shown_by(node, motion);
  // A deadline that has passed stays where it was, unless the job must not go on.
  const bool keeps_deadline = node.queue != Queue::none && motion.clock.due() <= time;
  motion.clock.change_speed(time, rate);
  const bool stands = motion.clock.stands();
  const bool calls_setter = calls_user_code(node);
  if (stands && !calls_setter) {
    writer.settle(motion, shown);
    node.flags.unwritten = false;
  }
  table.update(node, motion);
  if (stands || !keeps_deadline) {
    host.disarm(node);
    arm_if_met(node, motion);
  }
  if (!stands) writer.write_later(node);
  if (stands && calls_setter && shown == Shown::stale) writer.write_soon(node);
  return true;
}

float Engine::progress_of(const Node& node) const {
  if (node.flags.delayed) return 0;
  Motion motion;
  writer.unpack(node, motion);
  return static_cast<float>(motion.clock.progress_at(time_of(motion)));
}

void Engine::describe(const Node& node, BranchInfo& info) {
  info.where = node.flags.delayed ? TweenTable::order_of(node).plan.where : node.driven_where;
  info.progress = progress_of(node);
}

}  // namespace cotween::detail
