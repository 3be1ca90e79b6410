#include "tween/claiming.hpp"

#include <string>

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

/// What is in the way of a claim.
struct Rivals {
  Node* oldest = nullptr;
  Hold* hold = nullptr;
  const Node* lock = nullptr;  ///< The node that has locked the value.
};

/// The holds of `own` do not count.
COTWEEN_HOT Rivals rivals_on(const Engine& engine, const Target& target, const Holder* own) {
  Rivals rivals;
  engine.table.each_writer(AddressRange::of(target), [&](Node& other) {
    if (!rivals.oldest || other.order < rivals.oldest->order) rivals.oldest = &other;
    const bool locks = engine.table.rules_of(other).is_locked && !other.flags.doomed;
    if (locks && (!rivals.lock || other.order < rivals.lock->order)) rivals.lock = &other;
  });
  const Holds& holds = engine.table.holds;
  if (holds.empty()) [[likely]]
    return rivals;
  rivals.hold = holds.find(target, [own](const Hold& it) { return it.holder != own && it.kind != Hold::Kind::layer; });
  const Hold* const locked = holds.find(target, [own](const Hold& it) {
    return it.holder != own && it.kind == Hold::Kind::locked && it.holder->node() != nullptr;
  });
  if (locked && !rivals.lock) rivals.lock = locked->holder->node();
  return rivals;
}

void evict(Engine& engine, Node& older, const Node* newer, std::source_location where) {
  const Host host = engine.host;
  const PickedTween tween{&older, older.order};
  if (!older.flags.doomed) {
    const Handle job = host.job_of(older);
    const bool ends_alone = (newer != nullptr && job == host.job_of(*newer)) || engine.goes_on_alone(older);
    host.announce(older, older.driven_where, newer, where);
    if (!ends_alone) {
      host.end_job(job, Outcome::replaced);
      return;
    }
  }
  if (tween.lives()) engine.end_alone(older, Outcome::replaced);
}

/// Takes from one holder all that it has of `target`. Its job goes on.
void evict(const Engine& engine, const Hold& first, const Target& target, const Node* newer,
           std::source_location where) {
  Holder* const holder = first.holder;
  const std::source_location older_where = first.where;
  const auto is_its = [holder](const Hold& it) { return it.holder == holder && it.kind != Hold::Kind::layer; };
  while (Hold* const hold = engine.table.holds.find(target, is_its)) holder->lose(*hold, Loss::overtaken);
  if (const Node* const older = holder->node()) engine.host.announce(*older, older_where, newer, where);
}

void evict(Engine& engine, const Rivals& rivals, const Target& target, const Node* newer, std::source_location where) {
  if (rivals.oldest) {
    evict(engine, *rivals.oldest, newer, where);
  } else {
    evict(engine, *rivals.hold, target, newer, where);
  }
}

void report_stampede(const Engine& engine, const char* call, const char* consequence, std::source_location where) {
  const std::string fault =
      "each job that it replaces starts another tween on the value as it ends; do not start one there. ";
  engine.host.reporter().diagnose({Diagnostic::Kind::overload, call, fault + consequence, where});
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
    const Rivals rivals = rivals_on(engine, target, nullptr);
    if (!rivals.oldest && !rivals.hold) return Step::ready;
    if (rivals.lock) return give_up(engine, node, plan, Outcome::replaced, rivals.lock);
    if ((!rivals.oldest || rivals.oldest->order > began) && ++newcomers > catch_up_limit) {
      report_stampede(engine, plan.call, "The job failed.", plan.where);
      return Step::refused;
    }
    evict(engine, rivals, target, &node, plan.where);
  }
  return Step::waiting;
}

Way clear_way(Engine& engine, const Hold& hold, const Node* newer, std::uint32_t attempt) {
  const Rivals rivals = rivals_on(engine, hold.target, hold.holder);
  if (!rivals.oldest && !rivals.hold) return Way::clear;
  if (rivals.lock) return Way::barred;
  if (attempt > catch_up_limit) {
    report_stampede(engine, "Timeline", "The timeline left the value alone.", hold.where);
    return Way::barred;
  }
  evict(engine, rivals, Target{hold.target}, newer, hold.where);
  return Way::ask_again;
}

}  // namespace cotween::detail
