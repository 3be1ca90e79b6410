// Steering and reading tweens that are under way.

#include <algorithm>

#include "tween/engine.hpp"
#include "tween/packed.hpp"

namespace cotween::detail {

/// Calls `action` on each tween, oldest first, with its node busy. True if any call gave true.
template <std::predicate<Node&> Action>
bool Engine::each_picked(const TweenSelector& which, Action action) {
  const Core::Activation activation{*core_};
  const std::size_t first = picked_.size();
  const auto pick = [&](Node& node) {
    const bool starting = node.waits_for == WaitKind::tween && Runs::holds(node) && runs_.of(node).starting;
    if (node.waits_for == WaitKind::tween && !starting) picked_.push_back({&node, node.order});
  };
  if (which.target_.address) {
    claims_.each_overlap(extent_of(which.target_), [&](NodeId id) { pick(core_->nodes[id]); });
  } else if (Node* const job = core_->find(which.job_)) {
    for (Node* node = job; node; node = core_->nodes.after(*node, *job)) pick(*node);
  }
  std::sort(picked_.begin() + static_cast<std::ptrdiff_t>(first), picked_.end(),
            [](const Picked& a, const Picked& b) { return a.order < b.order; });

  bool found = false;
  for (std::size_t i = first, end = picked_.size(); i < end; ++i) {
    const Picked tween = picked_[i];
    if (!tween.lives() || tween.node->flags.doomed) continue;
    const Core::Hold hold{*core_, *tween.node};
    found = action(*tween.node) || found;
  }
  picked_.resize(first);
  return found;
}

/// The same on each as a run at this moment. One that is still in its delay begins now.
template <std::invocable<Run&> Action>
bool Engine::steer(const TweenSelector& which, Action action) {
  return each_picked(which, [&](Node& node) {
    Run& run = run_of(node);
    const Pin pin{run};
    if (!run.begun) {
      core_->dequeue(node);
      const Step step = start_run(run);
      if (step == Step::ready) complete(node);
      if (step == Step::refused) core_->end_job(core_->nodes.root_of(node), Outcome::failed);
    }
    if (run.node && !node.flags.doomed) {
      run.move_to(time_on(run.base()));
      action(run);
    }
    return true;
  });
}

void Engine::complete(Node& node) {
  if (node.flags.doomed) return;
  if (node.frame || node.flags.is_branch) {
    // As for an event, since a task may start and finish tweens for another in a loop.
    core_->relay_to(node);
  } else {
    core_->end_job(node, Outcome::completed);
  }
}

bool Engine::finish(const TweenSelector& which) {
  return steer(which, [&](Run& run) {
    Node& node = *run.node;
    run.motion.show_end(run.motion.early_end(run.position));
    retire(node);
    if (const std::exception_ptr exception = run.channel().write_shown()) {
      core_->throw_into(node, exception);
    } else {
      complete(node);
    }
  });
}

bool Engine::reverse(const TweenSelector& which) {
  return steer(which, [&](Run& run) {
    run.motion.reverse(run.position);
    play(run);
  });
}

bool Engine::seek(const TweenSelector& which, double progress) {
  return steer(which, [&](Run& run) {
    run.position = run.motion.position_of(progress, run.position);
    run.motion.straighten();
    play(run);
    write(run, run.position);
  });
}

bool Engine::stop(const TweenSelector& which) {
  return each_picked(which, [&](Node& node) {
    core_->end_job(core_->nodes.root_of(node), Outcome::stopped);
    return true;
  });
}

std::optional<float> Engine::progress(const TweenSelector& which) {
  std::optional<float> oldest;
  each_picked(which, [&](const Node& node) {
    if (!oldest) oldest = progress_of(node);
    return true;
  });
  return oldest;
}

Engine::Overlap Engine::overlap_of(const Probe& probe, const Node& node) const {
  const Target target = target_of(node);
  const void* const address = probe.which.target_.address;
  if (target.type) {
    const bool same = target.type == probe.type && (address == nullptr || address == target.address);
    return {0, 0, same ? runs_.of(node).channel().width : 0};
  }
  if (!probe.packed) return {};
  if (!address) return {0, 0, probe.size == target.size ? width_of(target) : 0};
  const Extent ours = extent_of(probe.which.target_);
  const Extent theirs = extent_of(target);
  const std::uintptr_t begin = std::max(ours.begin, theirs.begin);
  return {(begin - ours.begin) / sizeof(float), (begin - theirs.begin) / sizeof(float),
          (std::min(ours.end(), theirs.end()) - begin) / sizeof(float)};
}

bool Engine::retarget(const Probe& probe, const void* goal) {
  return each_picked(probe.which, [&](Node& node) {
    const Overlap overlap = overlap_of(probe, node);
    if (overlap.count == 0 || (Runs::holds(node) && runs_.of(node).motion.plan.wobbles())) return false;

    const void* whole_goal = goal;
    PackedFloats floats{};
    if (!target_of(node).type) {
      const PackedFloats old = Runs::holds(node)
                                   ? *static_cast<const PackedFloats*>(runs_.of(node).channel().value(Anchor::to))
                                   : lanes_.of(node).to;
      floats = old;
      const PackedFloats wanted = load_packed(goal, probe.size / sizeof(float));
      for (std::size_t i = 0; i < overlap.count; ++i) floats[overlap.in_tween + i] = wanted[overlap.in_probe + i];
      if (!Runs::holds(node) && floats == old) return true;
      whole_goal = &floats;
    }

    Run& run = run_of(node);
    if (!run.begun) {
      if (run.motion.plan.course == Course::by) run.motion.plan.course = Course::to;
      run.channel().assign(Anchor::to, whole_goal);
    } else if (!run.channel().equals(Anchor::to, whole_goal)) {
      run.motion.retarget(run.position_at(time_on(run.base())), whole_goal);
      if (run.rate > 0) write_later(node);
    }
    return true;
  });
}

void Engine::read_velocity(const Probe& probe, PackedFloats& floats, double* numbers) {
  bool has_read = false;
  each_picked(probe.which, [&](Node& node) {
    const Overlap overlap = overlap_of(probe, node);
    if (overlap.count == 0 || (has_read && !probe.which.target_.address)) return false;
    has_read = true;
    if (!Runs::holds(node)) {
      const PackedFloats velocity = velocity_of(lanes_.of(node));
      for (std::size_t i = 0; i < overlap.count; ++i) floats[overlap.in_probe + i] = velocity[overlap.in_tween + i];
    } else if (Run& run = runs_.of(node); run.begun) {
      const double* const velocity = run.motion.velocity(run.position_at(time_on(run.base()))) + overlap.in_tween;
      for (std::size_t i = 0; i < overlap.count; ++i) {
        if (run.channel().target.type) {
          numbers[i] = velocity[i] * run.rate;
        } else {
          floats[overlap.in_probe + i] = static_cast<float>(velocity[i] * run.rate);
        }
      }
    }
    return true;
  });
}

}  // namespace cotween::detail
