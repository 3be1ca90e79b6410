// Stepping tweens, and ending them.

#include "tween/engine.hpp"

#include <cmath>

#include "tween/packed.hpp"

namespace cotween::detail {

Engine& Engine::of(Core& core) {
  if (!core.driver) core.driver = std::make_unique<Engine>(core);
  return static_cast<Engine&>(*core.driver);
}

void Engine::step() {
  stepped_ = core_->clocks.now();
  lanes_.step(stepped_, ended_);
  for (const NodeId id : ended_) {
    Node& node = core_->nodes[id];
    if (node.queue != Queue::none) continue;
    const Lane lane = lanes_.of(node);
    core_->timers.add_to_batch({0, node.order, lane.due(), lane.duration, &node, 0, lane.base});
  }
  ended_.clear();

  runs_.each_moving([&](Run& run) {
    const double position = run.position_at(stepped_.on(run.base()));
    if (run.rate == 0) runs_.stop_moving(run);
    if (run.rate > 0 || position != run.written) write(run, position);
  });
}

void Engine::write_later(Node& node) {
  if (node.flags.unwritten || core_->moment() == core_->clocks.now()) return;
  node.flags.unwritten = true;
  unwritten_.push_back(node.id);
}

void Engine::flush() {
  const Moment& now = core_->clocks.now();
  for (std::size_t i = 0; i < unwritten_.size(); ++i) {  // NOLINT(modernize-loop-convert): a setter may add to it
    Node& node = core_->nodes[unwritten_[i]];
    if (!node.flags.unwritten) continue;
    node.flags.unwritten = false;
    if (Runs::holds(node)) {
      Run& run = runs_.of(node);
      write(run, run.position_at(now.on(run.base())));
    } else {
      const Lane lane = lanes_.of(node);
      lane.write(lane.value_at(now.on(lane.base)));
    }
  }
  unwritten_.clear();
}

/// Gives false if the tween ended meanwhile. It and its node may then be gone.
bool Engine::write(Run& run, double position) {
  run.motion.show(position);
  run.written = position;
  const Pin pin{run};
  const Core::Hold hold{*core_, *run.node};
  return deliver(run, run.channel().write_shown());
}

/// Follows a call to a getter or a setter, with the run pinned and its node busy.
bool Engine::deliver(Run& run, const std::exception_ptr& exception) {
  Node* const node = run.node && !run.node->flags.doomed ? run.node : nullptr;
  if (exception && node) {
    retire(*node);
    core_->throw_into(*node, exception);
  } else if (exception) {
    core_->report_exception(exception, run.motion.plan.call, "catch it in the setter. The tween had ended.",
                            run.motion.plan.where);
  }
  return node != nullptr && !exception;
}

void Engine::retire(Node& node) {
  const Target target = target_of(node);
  if (target.address && (!Runs::holds(node) || runs_.of(node).begun)) claims_.remove(node.id, extent_of(target));
  core_->dequeue(node);
  node.waits_for = WaitKind::nothing;
  node.flags.unwritten = false;
  if (Runs::holds(node)) {
    const Pin pin{runs_.of(node)};
    runs_.remove(runs_.of(node));
  } else {
    lanes_.remove(node);
  }
}

Step Engine::on_due(Node& node) {
  if (!Runs::holds(node)) {
    const Lane lane = lanes_.of(node);
    lane.write(lane.to);
    retire(node);
    return Step::ready;
  }
  Run& run = runs_.of(node);
  const Pin pin{run};
  if (!run.begun) return start_delayed(run);
  run.motion.show_end(run.motion.end());
  // Retired first, so that a setter which starts the next tween or stops this job finds this one over.
  retire(node);
  const std::exception_ptr exception = run.channel().write_shown();
  if (!exception) return Step::ready;
  core_->throw_into(node, exception);
  return Step::waiting;
}

double Engine::last_written(const Node& node, const Lane& lane) const {
  return node.flags.unwritten ? lane.start : std::max(stepped_.on(lane.base), lane.start);
}

PackedFloats Engine::velocity_of(const Lane& lane) const {
  const float progress = lane.progress_at(time_on(lane.base));
  const auto per_second = static_cast<float>(static_cast<double>(Easing{lane.ease}.slope(progress)) / lane.duration);
  PackedFloats velocity{};
  for (std::size_t i = 0; i < lane.width; ++i) velocity[i] = (lane.to[i] - lane.from[i]) * per_second;
  return velocity;
}

// Settling sets a value to what it is at this moment, which may be before or after the time that it was last written
// for. A value that the program has assigned since then is left alone.

void Engine::part_with(Node& node, const Lane& lane) {
  const double written = last_written(node, lane);
  if (time_on(lane.base) != written && lane.shows(lane.value_at(written)))
    lane.write(lane.value_at(time_on(lane.base)));
  const PackedFloats velocity = velocity_of(lane);
  for (std::size_t i = 0; i < lane.width; ++i) {
    partings_.add(core_->moment(), lanes_.target_of(node), i, {static_cast<double>(velocity[i]), 0, lane.base});
  }
}

void Engine::settle(Run& run) {
  const double position = run.position_at(time_on(run.base()));
  if (std::exchange(run.written, position) == position || !run.channel().still_shows()) return;
  run.motion.show(position);
  deliver(run, run.channel().write_shown());
}

void Engine::part_with(Run& run) {
  settle(run);
  Channel& channel = run.channel();
  if (!channel.target.address) return;
  const double* const velocity = run.motion.velocity(run.written);
  double* const residue = channel.row(Row::drift);
  std::fill_n(residue, channel.width, 0.0);
  if (run.motion.plan.wobbles()) channel.measure(Anchor::to, Anchor::shown, residue);
  for (std::size_t i = 0; i < used_width(channel); ++i) {
    partings_.add(core_->moment(), channel.target, i, {velocity[i] * run.rate, residue[i], run.base()});
  }
}

void Engine::cancel(Node& node, Ending ending) {
  if (!Runs::holds(node)) {
    if (ending == Ending::overtaken) part_with(node, lanes_.of(node));
    retire(node);
    return;
  }
  Run& run = runs_.of(node);
  const Pin pin{run};
  retire(node);
  if (!run.begun) return;
  if (ending == Ending::overtaken) part_with(run);
  // A scheduler is often declared before the values that it animates, and so outlives them.
  if (run.motion.plan.wobbles() && !core_->is_closing()) {
    run.channel().place(Anchor::shown, Anchor::to, nullptr);
    deliver(run, run.channel().write_shown());
  }
}

Run& Engine::run_of(Node& node) {
  if (Runs::holds(node)) return runs_.of(node);
  const Lane lane = lanes_.of(node);
  const Target target = lanes_.target_of(node);
  const double written = last_written(node, lane);
  lanes_.remove(node);

  const Plan plan{Course::to, lane.duration, {.ease = lane.ease, .time_base = lane.base}, "tween", node.tween_where};
  Run& run = runs_.add(node, plan, channel_for({target, {lane.from, lane.to}}));
  run.motion.prepare();
  run.begun = true;
  run.time = lane.start;
  run.written = run.position_at(written);
  const PackedFloats shown = lane.value_at(written);
  run.channel().assign(Anchor::shown, &shown);
  runs_.start_moving(run);
  if (node.queue == Queue::none) core_->arm_at(node, lane.base, lane.due(), lane.duration);
  return run;
}

/// Sets the run going from its position at this moment.
void Engine::play(Run& run) {
  Node& node = *run.node;
  core_->dequeue(node);
  if (const double left = std::abs(run.motion.end() - run.position); std::isfinite(left)) {
    core_->arm(node, {left, std::isfinite(run.motion.total()) ? run.motion.total() : left, run.base()});
  }
  if (run.rate == 0) return;
  runs_.start_moving(run);
  write_later(node);
}

void Engine::repace(Node& node, double rate) {
  Run& run = run_of(node);
  if (!run.begun) return;
  run.change_rate(time_on(run.base()), rate);
  if (rate == 0 && run.channel().target.address) {
    settle(run);
  } else if (rate > 0 || run.position != run.written) {
    runs_.start_moving(run);
    write_later(node);
  }
}

float Engine::progress_of(const Node& node) const {
  if (!Runs::holds(node)) {
    const Lane lane = lanes_.of(node);
    return lane.progress_at(time_on(lane.base));
  }
  const Run& run = runs_.of(node);
  return run.begun ? static_cast<float>(run.motion.progress(run.position_at(time_on(run.base())))) : 0;
}

void Engine::describe(const Node& node, BranchInfo& info) const {
  info.where = node.tween_where;
  info.progress = progress_of(node);
}

}  // namespace cotween::detail
