#include "tween/claiming.hpp"

#include "tween/engine.hpp"

namespace cotween::detail {
namespace {

/// Ends a tween that never began, and its job with it unless its task is to go on.
Step give_up(const Engine& engine, Node& node, const Plan& plan, Outcome outcome, const Node* holder = nullptr) {
  const Host host = engine.host;
  if (engine.goes_on_alone(node, plan.rules) || (holder != nullptr && host.job_of(*holder) == host.job_of(node))) {
    host.resume_next_update(node, outcome);
  } else {
    host.end_job(host.job_of(node), outcome);
  }
  return Step::waiting;
}

void evict(Engine& engine, Node& older, Node& newer, const Plan& plan) {
  const Host host = engine.host;
  const PickedTween tween{&older, older.order};
  if (!older.flags.doomed) {
    const Handle job = host.job_of(older);
    const bool ends_alone = job == host.job_of(newer) || engine.goes_on_alone(older);
    host.announce(older, newer, plan.where);
    if (!ends_alone) {
      host.end_job(job, Outcome::replaced);
      return;
    }
  }
  if (tween.lives()) engine.end_alone(older, Outcome::replaced);
}

}  // namespace

Step reach_value(Engine& engine, Node& node, const Plan& plan, const Target& target, ValueRecord* record) {
  if (!target.address && !target.is_key) return give_up(engine, node, plan, Outcome::stopped);
  if (!record || engine.values.adopt(*record)) return Step::ready;
  engine.host.reporter().diagnose({Diagnostic::Kind::misuse, plan.call,
                                   "another scheduler is animating the value; stop that first. The job failed.",
                                   plan.where});
  return Step::refused;
}

Step make_way(Engine& engine, Node& node, const Plan& plan, Target& target, const ValueRecord* record) {
  engine.host.stamp(node);
  const std::uint64_t began = node.order;
  for (std::uint32_t newcomers = 0; !node.flags.doomed;) {
    if (record && !record->address) return give_up(engine, node, plan, Outcome::stopped);
    if (record) target.address = record->address;
    Node* oldest = nullptr;
    const Node* holder = nullptr;
    engine.table.each_writer(AddressRange::of(target), [&](Node& other) {
      if (!oldest || other.order < oldest->order) oldest = &other;
      const bool holds = engine.table.rules_of(other).is_locked && !other.flags.doomed;
      if (holds && (!holder || other.order < holder->order)) holder = &other;
    });
    if (!oldest) return Step::ready;
    if (holder) return give_up(engine, node, plan, Outcome::replaced, holder);
    if (oldest->order > began && ++newcomers > catch_up_limit) {
      engine.host.reporter().diagnose({Diagnostic::Kind::overload, plan.call,
                                       "each job that it replaces starts another tween on the value as it ends; do "
                                       "not start one there. The job failed.",
                                       plan.where});
      return Step::refused;
    }
    evict(engine, *oldest, node, plan);
  }
  return Step::waiting;
}

}  // namespace cotween::detail
