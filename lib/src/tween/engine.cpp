#include "tween/engine.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "cotween/task/defer.hpp"
#include "tween/description.hpp"
#include "tween/kernels.hpp"
#include "tween/takeover.hpp"

namespace cotween::detail {

void Engine::step() {
  values.bury();
  const Moment previous = writer.begin_step();
  layers.lift_all();
  step_blocks(table.blocks, host.clocks().now(), table.channels.blends(), flagged_);
  for (std::size_t i = 0; i < flagged_.size(); ++i) {
    if (i + prefetch_distance < flagged_.size()) prefetch(&host.node(flagged_[i + prefetch_distance]));
    attend(host.node(flagged_[i]), previous);
  }
  flagged_.clear();
  layers.lay_all();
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
    table.prefetch_end(node, tween);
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
  if (change == Change::smooth || (writer.is_recursing() && calls_user_code(node))) return;
  const Layers::Lift lifted = lift(node);
  writer.write(node, motion, time_of(motion));
}

bool Engine::end_tween(Node& node, Motion& motion) {
  const CyclePoint end = motion.clock.end_from(time_of(motion));
  const Layers::Lift lifted = lift(node);
  motion.show(end);
  if (motion.path.springs()) motion.channel().place(Anchor::shown, {Anchor::to});
  for (std::size_t i = 0; motion.path.kind == PathKind::shake && i < motion.form().width; ++i) {
    add_handover(node, motion.channel().target(), i, {.noise = noise_covered(motion.path.wobble, end.phase)});
  }
  // Removed first, so that a setter which starts the next tween or stops this job finds this one over.
  table.remove(node);
  const std::exception_ptr thrown = writer.write_shown(motion.channel());
  end_layer_if_over(node);
  if (thrown) host.throw_into(node, thrown);
  return !thrown;
}

Step Engine::on_due(Node& node) {
  if (node.flags.delayed) return starter.end_delay(node);
  if (const Lane lane = table.lane_of(node); lane.shape().is_simple()) {
    const Layers::Lift lifted = lift(node);
    SimpleLane{lane}.write(1);
    table.remove(node);
    end_layer_if_over(node);
    return Step::ready;
  }
  Motion motion;
  const ChannelRef share = writer.unpack(node, motion);
  return end_tween(node, motion) ? Step::ready : Step::waiting;
}

void Engine::add_handover(const Node& node, const Target& target, std::size_t component, const Handover& handover) {
  if (const Layer* const layer = layers.of(node.id); !layer) {
    handovers.add(host.moment(), target, component, handover);
  } else if (handover.noise || handover.residue != 0) {
    layer_handovers.add(host.moment(), layer->value, component, handover);
  }
}

void Engine::hand_over(const Node& node, Motion& motion) {
  if (Holder* const holder = motion.channel().holder()) {
    holder->hand_over();
    return;
  }
  const Target target = motion.channel().target();
  if (!target.address) return;
  const PooledArray<Handover> left{motion.form().width};
  describe_handovers(motion, time_of(motion), left.data());
  for (std::size_t i = 0; i < left.size(); ++i) add_handover(node, target, i, left[i]);
}

void Engine::hand_over(const Node& node, const SimpleLane& tween) {
  const float phase = tween.phase_at(host.moment().on(tween.base()));
  const CurvePoint point = counted_point(tween.ease(), phase);
  const Target target{tween.address(), tween.width() * sizeof(float)};
  for (std::size_t i = 0; i < tween.width(); ++i) {
    Handover handover =
        plain_handover(static_cast<double>(tween.from(i)), static_cast<double>(tween.to(i)), point, tween.rate());
    handover.base = tween.base();
    add_handover(node, target, i, handover);
  }
}

void Engine::cancel(Node& node, Ending ending) {
  if (node.flags.delayed) {
    table.remove_delayed(node);
    return;
  }
  // A scheduler is often declared before the values that it animates, and so outlives them.
  const Lane lane = table.lane_of(node);
  Layer* const layer = layers.of(node.id);
  const Channel* const channel = channel_in(lane);
  const Defer tell_holder{[holder = channel && channel->is_leg ? channel->holder() : nullptr] {
    if (holder) holder->on_cancel();
  }};
  if (host.is_closed() || (ending == Ending::stopped && !lane.shape().wobbles() && !layer)) {
    const ChannelRef share{channel_in(lane)};
    table.remove(node);
    if (layer) layers.leave_behind(*layer);
    return;
  }
  const Layers::Lift lifted = lift(node);
  leave_early(node, ending);
  end_layer_if_over(node);
}

void Engine::leave_early(Node& node, Ending ending) {
  if (const Lane lane = table.lane_of(node); lane.shape().is_simple() && ending == Ending::overtaken) {
    writer.settle(node, SimpleLane{lane});
    hand_over(node, SimpleLane{lane});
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
    hand_over(node, motion);
  }
  if (motion.path.wobbles()) {
    motion.channel().place(Anchor::shown, {Anchor::to});
    writer.write_shown(motion.channel());
  }
}

void Engine::end_alone(Node& node, Outcome outcome) {
  const BusyGuard guard = host.keep_busy(node);
  cancel(node, outcome == Outcome::replaced ? Ending::overtaken : Ending::stopped);
  // Not at once: two branches that each loop on a tween of one value would never let the tick end.
  if (!node.flags.doomed) host.resume_next_update(node, outcome);
}

/// What the layer has added stays, and whatever is moving the base goes on from there.
void Engine::end_layer(Layer& layer) {
  const Target value = layer.value;
  Coordinates offset = layer.wide;
  if (!value.type) offset = Coordinates{as_doubles(layer.floats).data(), width_of(value)};
  if (length_of(offset) > 0) layers.fold(layer);
  layers.remove(layer);
  if (length_of(offset) == 0) return;

  std::array<Node*, max_packed_width> bases{};
  std::size_t count = 0;
  table.each_writer(AddressRange::of(value), [&](Node& node) {
    const bool fits = table.target_of(node).type == value.type && !table.lane_of(node).shape().wobbles();
    if (fits && count < bases.size()) bases[count++] = &node;
  });
  for (Node* const node : std::span{bases}.first(count)) {
    Motion motion;
    writer.unpack(*node, motion);
    const Coordinates change{motion.form().width};
    const std::ptrdiff_t ahead =
        (static_cast<char*>(motion.channel().target().address) - static_cast<char*>(value.address)) /
        std::ptrdiff_t{sizeof(float)};
    for (std::size_t i = 0; i < change.size(); ++i) {
      const auto place = static_cast<std::size_t>(static_cast<std::ptrdiff_t>(i) + ahead);
      if (place < offset.size()) change[i] = offset[place];
    }
    displace_motion(motion, time_of(motion), change);
    play(*node, motion, Change::jump);
  }
}

bool Engine::calls_user_code(const Node& node) const {
  // A timeline that is part of a task calls no setter as it ends.
  return table.calls_setter(node) && (!node.flags.doomed || !table.channel_of(node)->is_leg);
}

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
    const Layers::Lift lifted = lift(node);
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

bool Engine::moves_on(TimeBase base) const {
  for (std::size_t i = 0; i < table.blocks.moving_count(); ++i) {
    if (table.blocks.moving(i).group->shape.base == base) return true;
  }
  return false;
}

bool Engine::is_calling(const Node& node) const {
  return table.channels.in_turn() != nullptr && table.channels.in_turn() == table.channel_of(node);
}

bool Engine::needs_frames(const Node& node) const {
  const Channel* const channel = table.channel_of(node);
  return channel != nullptr && (calls_user_code(node) || follows_goal(*channel));
}

Countdown Engine::countdown(const Node& node) const {
  if (const Lane lane = table.lane_of(node); lane.shape().is_simple()) {
    const SimpleLane tween{lane};
    return {tween.due() - host.moment().on(tween.base()), tween.duration()};
  }
  Motion motion;
  writer.unpack(node, motion);
  const Holder* const holder = motion.channel().holder();
  return {motion.clock.due() - time_of(motion), motion.clock.span(), holder != nullptr && holder->is_endless()};
}

/// Moves the tween's clock, and writes its value unless it has a channel of its own.
void Engine::move_on(Node& node, double seconds) {
  const Layers::Lift lifted = lift(node);
  if (const Lane lane = table.lane_of(node); lane.shape().is_simple()) {
    const SimpleLane tween{lane};
    tween.set_clock(tween.start() - seconds, tween.duration());
    tween.write(tween.blend_at(host.moment().on(tween.base())));
    host.disarm(node);
    if (host.clocks().has_met(tween.base(), tween.due(), tween.duration())) {
      host.arm_met(node, tween.base(), tween.due(), tween.duration());
    }
    writer.write_later(node);
    return;
  }
  Motion motion;
  writer.unpack(node, motion);
  motion.clock.zero -= seconds;
  motion.clock.edited_at -= seconds;
  play(node, motion, motion.packed() ? Change::jump : Change::smooth);
}

void Engine::write_for_moment(Node& node) {
  const double time = host.moment().on(table.lane_of(node).shape().base);
  if (follows_goal(*table.channel_of(node)) && !writer.read_goal(node, time)) return;
  Motion motion;
  const ChannelRef share = writer.unpack(node, motion);
  const Layers::Lift lifted = lift(node);
  writer.write(node, motion, time);
}

bool Engine::pass_time(std::span<Node* const> nodes, double seconds) {
  // They are for one moment, and for these nodes it is over.
  handovers.clear();
  layer_handovers.clear();
  std::vector<PickedTween> channels;
  for (Node* const node : nodes) {
    move_on(*node, seconds);
    if (table.channel_of(*node)) channels.push_back({node, node->order});
  }
  std::sort(channels.begin(), channels.end(),
            [](const PickedTween& a, const PickedTween& b) { return a.order < b.order; });
  for (const PickedTween& tween : channels) {
    if (tween.lives() && !tween.node->flags.doomed) write_for_moment(*tween.node);
  }
  return !channels.empty();
}

float Engine::progress_of(const Node& node) const {
  if (node.flags.delayed) return 0;
  Motion motion;
  writer.unpack(node, motion);
  return static_cast<float>(motion.clock.progress_at(time_of(motion)));
}

void Engine::describe(const Node& node, BranchInfo& info) { describe_tween(*this, node, info); }

}  // namespace cotween::detail
