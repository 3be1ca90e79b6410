#pragma once

#include <concepts>
#include <exception>
#include <source_location>

#include "task/core.hpp"
#include "task/skip.hpp"

namespace cotween::detail {

/// All that a `Driver` may ask of its scheduler.
class Host {
 public:
  explicit Host(Core& core) : core_(&core) {}

  /// The scheduler's driver, which is made on first use so that a program that needs none links none.
  template <std::derived_from<Driver> Kind>
  static Kind& driver_of(Core& core) {
    if (!core.driver) [[unlikely]]
      core.driver = std::make_unique<Kind>(Host{core});
    return static_cast<Kind&>(*core.driver);
  }
  static Reporter& reporter_of(Core& core) { return core.reporter; }

  // Time.

  [[nodiscard]] const Clocks& clocks() const { return core_->clocks; }
  [[nodiscard]] const Moment& moment() const { return core_->agenda.moment(); }
  [[nodiscard]] const Moment& last_step() const { return core_->steps.stepped(); }
  [[nodiscard]] Pace pace_of(const Node& node) const { return core_->paces.of(node); }
  /// See `Agenda::limit_catching_up`. Pass the result to `Reporter::report_dropped`.
  [[nodiscard]] double limit_catching_up(TimeBase base, double length) const {
    return core_->agenda.limit_catching_up(base, length);
  }
  /// See `Agenda::forgive_catch_up`. In a skip, it does not count as a resumption.
  void forgive_catch_up() const { core_->skip ? core_->skip->forgive_resumption() : core_->agenda.forgive_catch_up(); }

  // Nodes.

  [[nodiscard]] Node& node(NodeId id) const { return core_->nodes[id]; }
  /// False for a wait that was started on its own.
  [[nodiscard]] static bool has_task(const Node& node) { return node.frame != nullptr || node.flags.is_branch; }
  [[nodiscard]] WhenReplaced rule_of(const Node& node) const {
    return core_->jobs.owners[core_->nodes.root_of(node).parent].when_replaced;
  }
  /// Calls `visit` on each driven node of the job, if it is live.
  template <std::invocable<Node&> Visit>
  void each_driven(Handle handle, Visit visit) const {
    Node* const job = core_->jobs.find(handle);
    for (Node* node = job; node; node = core_->nodes.after(*node, *job)) {
      if (node->is_driven()) visit(*node);
    }
  }
  /// Gives the node its place among ties, after all that have begun.
  void stamp(Node& node) const { core_->agenda.stamp(node); }

  // Deadlines. Each leads to `Driver::on_due`.

  /// In seconds of the job's time from this moment. The scheduler keeps it in step with pauses and speeds.
  void arm_timer(Node& node, const HeldTimer& timer) const { core_->paces.arm(node, timer); }
  /// In seconds of the clock, for a deadline that this frame has met.
  void arm_met(Node& node, TimeBase base, double due, double length) const {
    core_->agenda.arm(node, base, due, length);
  }
  /// The same from `Driver::step`, which is quicker.
  void arm_from_step(Node& node, TimeBase base, double due, double length) const {
    core_->agenda.timers.add_to_batch(node, base, due, length);
  }
  /// At the start of the next update phase.
  void arm_next_update(Node& node) const { core_->agenda.lists.filling(WaitStage::woken).add(node); }
  /// How much of such a timer has run, in seconds of the job's time.
  [[nodiscard]] double timer_played(const Node& node) const { return core_->paces.timer_played(node); }
  void disarm(Node& node) const { core_->agenda.dequeue(node); }

  // Ending a wait that the driver has let go of.

  void resume_next_frame(Node& node) const { core_->agenda.wait_for_next_frame(node); }
  void resume_next_update(Node& node, Outcome outcome) const {
    core_->sleep.rouse();
    core_->nodes.extras(node).outcome = outcome;
    core_->agenda.wake_next_update(node);
  }
  /// Its task resumes as for an event, since a task may start and finish waits for another in a loop.
  void complete(Node& node) const {
    if (node.flags.doomed) return;
    if (has_task(node)) {
      core_->agenda.relay_to(node);
    } else {
      core_->jobs.end(node, Outcome::completed);
    }
  }
  void throw_into(Node& node, std::exception_ptr exception) const {
    core_->runner.throw_into(node, std::move(exception));
  }

  // Whole jobs.

  [[nodiscard]] Handle job_of(const Node& node) const { return core_->jobs.handle_of(core_->nodes.root_of(node)); }
  /// Gives false if it had ended.
  bool end_job(Handle handle, Outcome outcome) const {
    Node* const job = core_->jobs.find(handle);
    if (job) core_->jobs.end(*job, outcome);
    return job != nullptr;
  }
  void skip_with_waiters(Handle job) const { detail::skip_with_waiters(*core_, job); }
  /// See `Jobs::stop_next_update`.
  void stop_job_later(const Node& node) const { core_->jobs.stop_next_update(core_->nodes.root_of(node)); }
  /// Tells the observer that `newer` takes the value of `older`. The job of `older` may end meanwhile.
  void announce(const Node& older, const Node& newer, std::source_location newer_where) const {
    announce(older, older.driven_where, &newer, newer_where);
  }
  /// The same with the place given. `newer` is null for a change that has no job.
  void announce(const Node& older, std::source_location older_where, const Node* newer,
                std::source_location newer_where) const {
    if (!core_->reporter.observer()) return;
    const JobLabel newer_job = newer ? core_->jobs.label_of(core_->nodes.root_of(*newer)) : JobLabel{};
    Replacement replacement{Replacement::Cause::value, {}, newer_job, older_where, newer_where};
    core_->jobs.announce(core_->nodes.root_of(older), replacement);
  }
  [[nodiscard]] bool is_closed() const { return core_->jobs.is_closed(); }
  [[nodiscard]] Reporter& reporter() const { return core_->reporter; }

  // Guards for calls to users' code.

  [[nodiscard]] Activation activate() const { return Activation{*core_}; }
  [[nodiscard]] BusyGuard keep_busy(Node& node) const { return {*core_, node}; }
  /// A cheaper `keep_busy`, for the loop of `Driver::step` only: see `NodeTable::in_fast_call`. If the node may have
  /// ended meanwhile, make a `keep_busy` guard before naming another, or null.
  void set_in_fast_call(Node* node) const { core_->nodes.in_fast_call = node; }

 private:
  Core* core_;
};

}  // namespace cotween::detail
