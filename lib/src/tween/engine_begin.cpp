// Beginning tweens, and replacing those in their way.

#include <cmath>

#include "tween/engine.hpp"
#include "tween/packed.hpp"

namespace cotween::detail {
namespace {

bool fits_a_lane(const Plan& plan) {
  return (plan.course == Course::to || plan.course == Course::by) && suits_a_lane(plan.length) &&
         plan.options.cycles == 1 && plan.options.ease.built_in() && !plan.has_velocity && !plan.options.keep_velocity;
}

}  // namespace

Step begin_tween(Core& core, Node& node, const Plan& plan, const PackedTween& tween) {
  return Engine::of(core).begin(node, plan, tween);
}

Step begin_tween(Core& core, Node& node, const Plan& plan, Channel* channel) {
  return Engine::of(core).begin(node, plan, std::unique_ptr<Channel>{channel});
}

void Engine::enter(Node& node, const Plan& plan) {
  node.waits_for = WaitKind::tween;
  node.tween_where = plan.where;
  node.flags.coarse = false;
  core_->stamp(node);
}

Step Engine::begin(Node& node, const Plan& plan, const PackedTween& tween) {
  if (plan.options.delay > 0 || !fits_a_lane(plan)) return begin(node, plan, channel_for(tween));
  return start_lane(node, plan, tween);
}

Step Engine::begin(Node& node, const Plan& plan, std::unique_ptr<Channel> channel) {
  const double delay = plan.options.delay.count();
  if (delay > 0) core_->limit_catching_up(node, plan.options.time_base, delay, plan.call, plan.where);
  Run& run = runs_.add(node, plan, std::move(channel));
  const Pin pin{run};
  enter(node, plan);
  if (delay == 0) return start_run(run);
  core_->arm(node, {delay, delay, run.base()});
  return Step::waiting;
}

Step Engine::start_delayed(Run& run) {
  Channel& channel = run.channel();
  if (channel.target.type || !fits_a_lane(run.motion.plan)) return start_run(run);
  PackedTween tween{channel.target,
                    {*static_cast<const PackedFloats*>(channel.value(Anchor::from)),
                     *static_cast<const PackedFloats*>(channel.value(Anchor::to))}};
  for (std::size_t i = 0; i < max_packed_width; ++i)
    tween.values.span[i] = static_cast<float>(channel.row(Row::span)[i]);
  Node& node = *run.node;
  retire(node);
  return start_lane(node, run.motion.plan, tween);
}

Step Engine::start_lane(Node& node, const Plan& plan, const PackedTween& tween) {
  const TimeBase base = plan.options.time_base;
  if (const Step step = make_way(node, plan, tween.target); step != Step::ready) return step;

  const std::size_t width = width_of(tween.target);
  const PackedFloats from = plan.has_from ? tween.values.from : load_packed(tween.target.address, width);
  const PackedFloats to = plan.course == Course::by ? detail::added(from, tween.values.span) : tween.values.to;
  if (node.flags.paced || partings_.has_residue(core_->moment()) || !all_finite(detail::difference(from, to))) {
    Run& run = runs_.add(node, plan, channel_for(tween));
    const Pin pin{run};
    enter(node, plan);
    return start_run(run);
  }

  core_->limit_catching_up(node, base, plan.length, plan.call, plan.where);
  const Lane lane{tween.target.address,
                  width,
                  from,
                  to,
                  time_on(base),
                  plan.length,
                  plan.options.ease.built_in().value_or(Ease::linear),
                  base};
  if (plan.has_from) lane.write(from);
  enter(node, plan);
  lanes_.add(node, lane);
  claims_.add(node.id, extent_of(tween.target));
  write_later(node);
  if (core_->clocks.has_met(base, lane.due(), lane.duration)) core_->arm_at(node, base, lane.due(), lane.duration);
  return Step::waiting;
}

/// The run is pinned, and its node busy. Users' code may end it at any of these steps.
Step Engine::start_run(Run& run) {
  Node& node = *run.node;
  Plan& plan = run.motion.plan;
  Channel& channel = run.channel();
  const bool was_delayed = plan.options.delay > 0;
  const auto has_ended = [&] { return !run.node || node.flags.doomed; };
  run.starting = true;

  if (channel.target.address) {
    if (const Step step = make_way(node, plan, channel.target); step != Step::ready) return step;
  }
  if (has_ended() || (!plan.has_from && !deliver(run, channel.read(Anchor::from)))) return Step::waiting;
  run.rate = core_->pace_of(node).rate();
  take_over(run);
  run.motion.prepare();
  if (run.motion.duration() > 0) core_->limit_catching_up(node, run.base(), run.motion.total(), plan.call, plan.where);
  if (has_ended()) return Step::waiting;

  core_->stamp(node);
  run.starting = false;
  run.begun = true;
  run.time = time_on(run.base());
  if (channel.target.address) claims_.add(node.id, extent_of(channel.target));
  if (run.motion.total() > 0) {
    play(run);
    write(run, 0);
    return Step::waiting;
  }
  if (!write(run, 0)) return Step::waiting;
  retire(node);
  if (was_delayed) return Step::ready;
  core_->wait_for_next_frame(node);
  return Step::waiting;
}

/// Picks up the velocity, and a shake's offset, from tweens that parted with this value at this moment.
void Engine::take_over(Run& run) {
  Plan& plan = run.motion.plan;
  Channel& channel = run.channel();
  const double speed = core_->pace_of(*run.node).speed;
  double* const push = channel.row(Row::push);
  double* const residue = channel.row(Row::work);
  const bool keeps = plan.options.keep_velocity && !plan.has_velocity;
  bool has_residue = false;

  if (channel.target.address && (keeps || partings_.has_residue(core_->moment()))) {
    std::fill_n(residue, channel.width, 0.0);
    for (std::size_t i = 0; i < used_width(channel); ++i) {
      Parting* const parting = partings_.find(core_->moment(), channel.target, i);
      if (!parting) continue;
      residue[i] = std::exchange(parting->residue, 0);
      has_residue = has_residue || residue[i] != 0;
      if (!keeps) continue;
      const double scale = parting->base == run.base() ? 1 : core_->clocks.time_scale;
      push[i] = run.base() == TimeBase::real ? parting->velocity * scale : parting->velocity / scale;
      plan.has_velocity = true;
    }
  }
  if (has_residue && !plan.has_from) channel.place(Anchor::from, Anchor::from, residue);
  for (std::size_t i = 0; plan.has_velocity && i < channel.width; ++i) {
    push[i] = std::isfinite(push[i] / speed) ? push[i] / speed : 0;
  }
}

/// Ends the tweens on `target`, oldest first. Gives `ready` if the node can go on to begin its own.
Step Engine::make_way(Node& node, const Plan& plan, const Target& target) {
  core_->stamp(node);
  const std::uint64_t began = node.order;
  for (std::uint32_t newcomers = 0; !node.flags.doomed;) {
    Node* oldest = nullptr;
    claims_.each_overlap(extent_of(target), [&](NodeId id) {
      if (!oldest || core_->nodes[id].order < oldest->order) oldest = &core_->nodes[id];
    });
    if (!oldest) return Step::ready;
    if (oldest->order > began && ++newcomers > catch_up_limit) {
      core_->diagnose({Diagnostic::Kind::overload, plan.call,
                       "each job that it replaces starts another tween on the value as it ends; do not start one "
                       "there. The job failed.",
                       plan.where});
      return Step::refused;
    }
    evict(*oldest, node, plan);
  }
  return Step::waiting;
}

void Engine::evict(Node& older, Node& newer, const Plan& plan) {
  Node& job = core_->nodes.root_of(older);
  const Node& newer_job = core_->nodes.root_of(newer);
  const Picked tween{&older, older.order};
  if (!older.flags.doomed) {
    Replacement replacement{Replacement::Cause::value, {}, core_->label_of(newer_job), older.tween_where, plan.where};
    if (&job != &newer_job) {
      core_->replace_job(job, replacement);
      return;
    }
    core_->announce(job, replacement);
  }
  if (!tween.lives()) return;
  const Core::Hold hold{*core_, older};
  cancel(older, Ending::overtaken);
  // Not at once: two branches that each loop on a tween of one value would never let the tick end.
  if (!older.flags.doomed) core_->wake_next_update(older);
}

}  // namespace cotween::detail
