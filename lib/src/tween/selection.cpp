#include "tween/selection.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "tween/engine.hpp"

namespace cotween::detail {

/// Calls `action` on each tween, oldest first, with its node busy. True if any call gave true.
template <std::predicate<Node&> Action>
bool Selection::each_picked(const TweenSelector& which, Depth depth, Action action) {
  const std::size_t first = picked_.size();
  const auto add = [this](Node& node) { pick(node); };
  if (which.target_.address) {
    engine_->table.each_writer(AddressRange::of(which.target_), add);
    if (depth >= Depth::layers)
      engine_->layers.each_on(which.target_, [&](const Layer& layer) {
        if (layer.node != 0) add(engine_->host.node(layer.node));
      });
    if (depth == Depth::delayed) engine_->table.each_delayed(AddressRange::of(which.target_), add);
  } else {
    engine_->host.each_driven(which.job_, [&](Node& node) {
      const Channel* const channel = engine_->table.channel_of(node);
      if (!channel || !channel->holder()) add(node);
    });
  }
  if (picked_.size() == first) return false;
  const Activation activation = engine_->host.activate();
  std::sort(picked_.begin() + static_cast<std::ptrdiff_t>(first), picked_.end(),
            [](const PickedTween& a, const PickedTween& b) { return a.order < b.order; });
  bool found = false;
  for (std::size_t i = first, end = picked_.size(); i < end; ++i) {
    const PickedTween tween = picked_[i];
    if (!tween.lives() || tween.node->flags.doomed) continue;
    const BusyGuard guard = engine_->host.keep_busy(*tween.node);
    found = action(*tween.node) || found;
  }
  picked_.resize(first);
  return found;
}

/// The same with each one's motion. One that is still in its delay begins now.
template <std::predicate<Node&, Motion&> Action>
bool Selection::steer(const TweenSelector& which, Depth depth, Action action) {
  return each_picked(which, depth, [&](Node& node) {
    const Host host = engine_->host;
    if (node.flags.delayed) {
      const Step step = engine_->starter.end_delay(node);
      if (step == Step::ready) host.complete(node);
      if (step == Step::refused) host.end_job(host.job_of(node), Outcome::failed);
    }
    if (!node.is_driven() || node.flags.delayed || node.flags.doomed) return true;
    Motion motion;
    const ChannelRef share = engine_->writer.unpack(node, motion);
    return action(node, motion);
  });
}

bool Selection::finish(const TweenSelector& which) {
  return steer(which, Depth::layers, [&](Node& node, Motion& motion) {
    if (engine_->end_tween(node, motion)) engine_->host.complete(node);
    return true;
  });
}

bool Selection::reverse(const TweenSelector& which) {
  return steer(which, Depth::base, [&](Node& node, Motion& motion) {
    if (motion.path.springs()) return false;
    engine_->play(node, motion,
                  reverse_motion(motion, engine_->time_of(motion), engine_->writer.shown_by(node, motion)));
    return true;
  });
}

bool Selection::seek(const TweenSelector& which, double progress) {
  return steer(which, Depth::base, [&](Node& node, Motion& motion) {
    if (motion.path.springs()) return false;
    seek_motion(motion, engine_->time_of(motion), progress);
    engine_->play(node, motion, Change::jump);
    return true;
  });
}

bool Selection::turn(const TweenSelector& which) {
  return steer(which, Depth::layers, [&](Node& node, Motion& motion) {
    if (motion.clock.cycles != endless || motion.clock.repeat == Repeat::yoyo || motion.path.springs()) return false;
    turn_motion(motion, engine_->time_of(motion));
    engine_->play(node, motion, Change::smooth);
    return true;
  });
}

Hold* Selection::hold_on(const TweenSelector& which) const {
  return which.target_.address ? engine_->table.holds.find(which.target_) : nullptr;
}

bool Selection::stop(const TweenSelector& which, Depth depth) {
  const bool was_held = hold_on(which) != nullptr;
  while (Hold* const hold = hold_on(which)) hold->holder->lose(*hold, Loss::stopped);
  const bool was_tweened = each_picked(which, depth, [&](Node& node) {
    if (!which.target_.address || !engine_->goes_on_alone(node)) {
      return engine_->host.end_job(engine_->host.job_of(node), Outcome::stopped);
    }
    engine_->end_alone(node, Outcome::stopped);
    return true;
  });
  return was_held || was_tweened;
}

bool Selection::any(const TweenSelector& which) {
  return hold_on(which) != nullptr || each_picked(which, Depth::layers, [](const Node&) { return true; });
}

std::optional<float> Selection::progress(const TweenSelector& which) {
  std::optional<float> oldest;
  each_picked(which, Depth::layers, [&](const Node& node) {
    if (!oldest) oldest = engine_->progress_of(node);
    return true;
  });
  return oldest;
}

Selection::Overlap Selection::overlap_of(const Probe& probe, const Target& target) {
  const Target& picked = probe.which.target_;
  if (target.type)
    return {.fits = target.type == probe.type && (picked.address == nullptr || picked.address == target.address)};
  if (!probe.packed) return {};
  if (!picked.address) return {0, 0, probe.size == target.size, width_of(target)};
  const AddressRange ours = AddressRange::of(picked);
  const AddressRange theirs = AddressRange::of(target);
  const std::uintptr_t begin = std::max(ours.begin, theirs.begin);
  return {(begin - ours.begin) / sizeof(float), (begin - theirs.begin) / sizeof(float), true,
          (std::min(ours.end(), theirs.end()) - begin) / sizeof(float)};
}

/// `goal` is of the tween's type or a number. Of packed floats it has the part that `overlap` names.
bool Selection::retarget_one(Node& node, const Retargeting& call, Given goal, const Overlap& overlap) {
  const auto merged = [&](PackedFloats floats) {
    if (!goal.value) return PackedFloats{static_cast<float>(goal.number)};
    const PackedFloats wanted = load_packed(goal.value, call.probe.size / sizeof(float));
    if (overlap.count == 0) return wanted;
    for (std::size_t i = 0; i < overlap.count; ++i) floats[overlap.in_tween + i] = wanted[overlap.in_probe + i];
    return floats;
  };
  if (node.flags.delayed) {
    Order& order = TweenTable::order_of(node);
    if (order.plan.wobbles() || order.plan.additive || order.goal_source) return false;
    if (order.plan.course == Course::by) order.plan.course = Course::to;
    if (Channel* const channel = order.channel.get()) {
      channel->assign(Anchor::to, goal);
    } else {
      order.packed.values.to = merged(order.packed.values.to);
    }
    return true;
  }

  Motion motion;
  engine_->writer.unpack(node, motion);
  if (motion.path.wobbles() || motion.path.spring.goal_source) return false;
  const bool is_packed = !motion.channel().target().type;
  const PackedFloats floats =
      is_packed ? merged(load_packed(motion.channel().value(goal_of(motion)), motion.form().width)) : PackedFloats{};
  const Given whole = is_packed ? Given{&floats} : goal;
  if (motion.channel().equals(goal_of(motion), whole)) return true;
  const Change change = retarget_motion(motion, engine_->time_of(motion), engine_->writer.shown_by(node, motion), whole,
                                        call.options.min_time_left.count());
  engine_->play(node, motion, change);
  return true;
}

bool Selection::retarget(const Retargeting& call) {
  const TweenSelector& which = call.probe.which;
  const TweenTable& table = engine_->table;
  const Activation activation = engine_->host.activate();
  bool any_fits = false;
  bool any_misses = false;
  const bool found = each_picked(which, Depth::base, [&](Node& node) {
    if (engine_->layers.of(node.id)) return false;
    const Overlap overlap = overlap_of(call.probe, table.target_of(node));
    (overlap.fits ? any_fits : any_misses) = true;
    return overlap.fits && retarget_one(node, call, {call.goal}, overlap);
  });
  if (any_fits || !any_misses) return found;

  const auto convert = [&, number = call.number.value_or(0)](Node& node) {
    const Channel* const channel = table.channel_of(node);
    const Form form = channel ? channel->form() : PackedChannel{table.target_of(node)}.form();
    if (!form.is_number || engine_->layers.of(node.id) ||
        (form.single && std::abs(number) > static_cast<double>(std::numeric_limits<float>::max()))) {
      return false;
    }
    any_fits = true;
    return retarget_one(node, call, {nullptr, number}, {});
  };
  const bool converted = call.number && !which.target_.is_in_memory() && each_picked(which, Depth::base, convert);
  if (!any_fits) {
    engine_->host.reporter().diagnose({Diagnostic::Kind::misuse, "retarget",
                                       "the goal fits none of the tweens; pass a value of the type that is being "
                                       "tweened. Nothing changed.",
                                       call.where});
  }
  return converted;
}

void Selection::read_velocity(const Probe& probe, PackedFloats& floats, double* numbers) {
  const auto deliver = [&](const Target& target, const Overlap& overlap, const Coordinates& velocity) {
    if (target.type) std::copy(velocity.begin(), velocity.end(), numbers);
    for (std::size_t i = 0; i < overlap.count; ++i) {
      floats[overlap.in_probe + i] = static_cast<float>(velocity[overlap.in_tween + i]);
    }
  };
  bool has_read = false;
  each_picked(probe.which, Depth::base, [&](Node& node) {
    const Target target = engine_->table.target_of(node);
    const Overlap overlap = overlap_of(probe, target);
    if (!overlap.fits || (has_read && !probe.which.target_.address)) return false;
    has_read = true;
    if (node.flags.delayed) return true;
    Motion motion;
    engine_->writer.unpack(node, motion);
    const Coordinates velocity{motion.form().width};
    motion.velocity_at(engine_->time_of(motion), TweenClock::infinity, velocity.data());
    deliver(target, overlap, velocity);
    return true;
  });
  if (!probe.which.target_.address) return;
  engine_->table.holds.each_on(probe.which.target_, [&](const Hold& hold) {
    const Overlap overlap = overlap_of(probe, hold.target);
    const PooledArray<Handover> handovers = hold.holder->handovers_of(hold);
    if (!overlap.fits || handovers.size() == 0) return;
    const Coordinates velocity{handovers.size()};
    for (std::size_t i = 0; i < velocity.size(); ++i) velocity[i] = handovers[i].velocity.value_or(0);
    deliver(hold.target, overlap, velocity);
  });
}

}  // namespace cotween::detail
