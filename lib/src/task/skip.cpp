#include "task/skip.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cotween::detail {
namespace {

constexpr double skip_frame_rate = 60;
constexpr std::uint32_t most_skipped_frames = 10 * 60 * 60;
constexpr std::int64_t resumptions_for_each_job = 100'000;

/// The least time that must pass for the deadline to be met.
double least_wait(const Countdown& countdown) { return countdown.left - slack_of(countdown.length); }

bool ends_with_its_frame(const Node& node) { return node.waits_for == WaitKind::delay && node.flags.drops_leftover; }

bool waits_in(const Node& node, WaitStage stage) {
  return WaitLists::holds(node) && WaitLists::stage_of(node) == stage;
}

}  // namespace

bool Skip::run(Core& core, const SkipSubject& subject) {
  if (const Handle* const job = std::get_if<Handle>(&subject); job && !core.jobs.find(*job)) return false;
  const Activation activation{core};
  Skip skip{core, subject};
  skip.play();
  return skip.jobs_.is_over();
}

Skip::Skip(Core& core, const SkipSubject& subject)
    : core_(&core),
      outer_{core.skip,
             std::exchange(core.runner.context, {}),
             core.runner.phase_dt,
             core.runner.driving(),
             core.steps.running_list(),
             core.agenda.in_phase()},
      depth_(core.skip ? core.skip->depth_ + 1 : 1),
      jobs_(core, subject, depth_),
      clocks_(core.clocks) {
  clocks_.time_scale = 1;
  clocks_.max_dt = std::numeric_limits<double>::infinity();
  core.skip = this;
  core.runner.set_driving(nullptr);
  core.steps.set_running_list(&core.agenda.lists.skipped());
  core.agenda.set_in_phase(true);
}

Skip::~Skip() {
  Core& core = *core_;
  jobs_.release();
  if (!outer_.in_phase) core.agenda.put_off_soon();
  core.agenda.set_in_phase(outer_.in_phase);
  core.steps.set_running_list(outer_.list);
  core.runner.set_driving(outer_.task);
  core.runner.phase_dt = outer_.phase_dt;
  core.runner.context = std::move(outer_.context);
  core.skip = outer_.skip;
}

/// The only other jobs that run inside a skip are those that are being started.
const Node* Skip::starting_job() const {
  const Node* const task = core_->runner.driving();
  const Node* const job = task ? &core_->nodes.root_of(*task) : nullptr;
  return job && job->flags.starting && !covers(*job) ? job : nullptr;
}

bool Skip::covers_caller() const {
  const Node* const other = starting_job();
  return other == nullptr || jobs_.skips_with_waiters(*other);  // It may be awaited as soon as it suspends.
}

/// A job that was taken in late has seen the scheduler's own clocks, so for it they go on from there.
Clocks Skip::clocks() const {
  if (starting_job()) return core_->clocks;
  Clocks shown = clocks_;
  if (const Node* const task = core_->runner.driving()) {
    const std::uint32_t missed = core_->nodes.peek_extras(core_->nodes.root_of(*task)).skip.joined_frame;
    shown.rewind(missed, missed / skip_frame_rate);
  }
  return shown;
}

bool Skip::has_tied_deadlines() const { return serves_deadlines_ && core_->agenda.lists.skipped().any_waits(); }

double Skip::frame_end() const { return frame_ / skip_frame_rate; }

std::span<const SkippedJobs::Part> Skip::parts() {
  if (std::exchange(must_gather_, false)) jobs_.gather(frame_);
  return jobs_.parts();
}

void Skip::play() {
  if (parts().empty()) return;
  // Nested skips share the outermost one's resumptions, or a loop of them would multiply the limit.
  std::int64_t granted = resumptions_for_each_job * static_cast<std::int64_t>(jobs_.count());
  if (outer_.skip) granted = std::min(granted, outer_.skip->resumptions_left_);
  resumptions_left_ = granted;

  drain_soon();
  while (resumptions_left_ > 0) {
    const Outlook outlook = look_ahead();
    if (!outlook.can_end || (!in_frame_ && frame_ == most_skipped_frames)) break;
    if (!in_frame_) {
      begin_frame(outlook);
    } else if (least_wait(outlook.exact) <= frame_end() - time_) {
      serve_deadlines(outlook.exact);
    } else {
      end_frame();
    }
  }
  if (outer_.skip) outer_.skip->resumptions_left_ -= granted - resumptions_left_;
}

Countdown Skip::countdown_of(const SkippedJobs::Part& part) const {
  const Node& node = *part.node;
  if (node.queue == Queue::held) {
    const HeldTimer& timer = core_->nodes.peek_extras(node).held;
    const double scale = jobs_.top_rate() / part.rate;
    return {timer.left * scale, timer.length * scale};
  }
  if (!node.has_motion()) return {};
  const Countdown countdown = core_->driver->countdown(node);
  return {countdown.left * jobs_.top_rate(), countdown.length * jobs_.top_rate(), countdown.recurs};
}

Skip::Outlook Skip::look_ahead() {
  Outlook outlook;
  bool any_recurs = false;
  bool any_follows_time = false;
  for (const SkippedJobs::Part& part : parts()) {
    const Node& node = *part.node;
    if (WaitLists::holds(node)) {
      outlook.needs_frames = outlook.can_end = true;
      continue;
    }
    const Countdown countdown = countdown_of(part);
    Countdown& first = ends_with_its_frame(node) ? outlook.rounded : outlook.exact;
    if (countdown.left < first.left) first = countdown;
    if (std::isfinite(countdown.left)) (countdown.recurs ? any_recurs : outlook.can_end) = true;
    any_follows_time = any_follows_time || (node.listens() && node.listener->follows_time);
    outlook.needs_frames = outlook.needs_frames || (node.has_motion() && core_->driver->needs_frames(node));
  }
  outlook.can_end = outlook.can_end || (any_recurs && any_follows_time);
  return outlook;
}

void Skip::begin_frame(const Outlook& outlook) {
  const double idle = outlook.needs_frames ? 0 : std::min(least_wait(outlook.exact), least_wait(outlook.rounded));
  clocks_.fixed_dt = core_->clocks.fixed_dt;
  for (;; clocks_.drop_fixed_steps()) {
    clocks_.advance(1 / skip_frame_rate);
    if (++frame_ == most_skipped_frames || frame_end() - time_ >= idle) break;
  }
  in_frame_ = true;
  order_at_frame_ = core_->agenda.order();
  run_stage(WaitStage::woken);
}

void Skip::serve_deadlines(const Countdown& first) {
  const double step = std::min(first.left, frame_end() - time_);
  pass(step);
  const double end_of_ties = first.left - step + slack_of(first.length);
  serves_deadlines_ = true;
  const bool any = resume_those(WaitStage::woken, [&](const SkippedJobs::Part& part) {
    return !ends_with_its_frame(*part.node) && countdown_of(part).left <= end_of_ties;
  });
  serves_deadlines_ = false;
  if (!any) take_resumption();  // A setter has moved the deadline, and might do so for ever.
}

void Skip::end_frame() {
  pass(frame_end() - time_);
  order_at_fixed_ = core_->agenda.order();
  for (bool any = true; clocks_.take_fixed_step() == Clocks::FixedStep::taken;) {
    any = any && resumptions_left_ > 0 && run_stage(WaitStage::fixed);
  }
  for (const WaitStage stage : {WaitStage::update, WaitStage::late, WaitStage::end_of_frame}) run_stage(stage);
  in_frame_ = false;
}

/// `seconds` is negative for a deadline that the scheduler's own frame has met, and not yet served.
void Skip::pass(double seconds) {
  if (seconds == 0) return;
  time_ += seconds;
  chosen_.clear();
  for (const auto& [node, rate] : parts()) {
    if (node->queue == Queue::held) core_->nodes.extras(*node).held.left -= seconds * (rate / jobs_.top_rate());
    if (node->has_motion()) chosen_.push_back(node);
  }
  if (!core_->driver) return;
  must_gather_ = core_->driver->pass_time(chosen_, seconds / jobs_.top_rate());
  drain_soon();
}

bool Skip::run_stage(WaitStage stage) {
  return resume_those(stage, [&](const SkippedJobs::Part& part) {
    const Node& node = *part.node;
    if (stage != WaitStage::update) return waits_in(node, stage);
    if (node.queue == Queue::held) return ends_with_its_frame(node) && least_wait(countdown_of(part)) <= 0;
    const bool is_for_this_frame =
        node.order <= order_at_frame_ || (node.order > order_at_fixed_ && !node.flags.later_frame);
    return waits_in(node, stage) && is_for_this_frame;
  });
}

/// Resumes the nodes that pass the test, in the order that they began to wait. Gives false if there were none.
template <std::predicate<const SkippedJobs::Part&> Test>
bool Skip::resume_those(WaitStage stage, Test is_due) {
  chosen_.clear();
  for (const SkippedJobs::Part& part : parts()) {
    if (is_due(part)) chosen_.push_back(part.node);
  }
  if (chosen_.empty()) return false;
  std::sort(chosen_.begin(), chosen_.end(), [](const Node* a, const Node* b) { return a->order < b->order; });

  // They wait in a list, so that one which is stopped meanwhile leaves it, and so that a race can see its ties.
  WaitList& list = core_->agenda.lists.skipped();
  const std::size_t first = list.size();
  for (Node* const node : chosen_) {
    core_->agenda.dequeue(*node);
    list.append(*node);
  }
  for (std::size_t i = first; i < list.size(); ++i) {
    if (Node* const node = list[i]) take_turn(*node, stage);
    drain_soon();
  }
  if (!outer_.skip) list.clear();
  return true;
}

/// Other jobs' nodes are left for whoever would have resumed them. That caller leaves stale entries behind it.
void Skip::drain_soon() {
  WaitList& soon = core_->agenda.lists.soon();
  for (; soon_cursor_ < soon.size() && resumptions_left_ > 0; ++soon_cursor_) {
    Node* const node = soon[soon_cursor_];
    if (!node || node->queue != soon.name || node->position != soon_cursor_) continue;
    if (!jobs_.has(*node)) static_cast<void>(parts());  // Its job may have started since the last gathering.
    if (jobs_.has(*node)) take_turn(*node, WaitStage::woken);
  }
}

void Skip::take_turn(Node& node, WaitStage stage) {
  Core& core = *core_;
  core.agenda.dequeue(node);
  node.flags.plain = false;
  must_gather_ = true;
  if (core.paces.of(node).paused) {
    Agenda::park(node, stage);
    return;
  }
  take_resumption();
  core.runner.phase_dt = (stage == WaitStage::fixed ? clocks_.fixed_dt : 1 / skip_frame_rate) / jobs_.top_rate();
  core.runner.wake(node);
}

}  // namespace cotween::detail
