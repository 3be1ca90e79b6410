#include "task/skipped_jobs.hpp"

#include <algorithm>

#include "task/core.hpp"

namespace cotween::detail {

void skip_with_waiters(Core& core, Handle job) {
  if (Node* const node = core.jobs.find(job)) core.nodes.extras(*node).skips_with_waiters = true;
}

bool SkippedJobs::skips_with_waiters(const Node& job) const {
  return core_->nodes.peek_extras(job).skips_with_waiters || core_->jobs.owners[job.parent].skips_with_waiters;
}

NodeId SkippedJobs::first_of_subject() const {
  if (const Handle* const handle = std::get_if<Handle>(&subject_)) {
    const Node* const job = core_->jobs.find(*handle);
    return job ? job->id : 0;
  }
  const Owner* const owner = core_->jobs.owners.find(*std::get_if<OwnerId>(&subject_));
  return owner ? owner->first_job : 0;
}

bool SkippedJobs::has(const Node& node) const {
  return core_->nodes.peek_extras(core_->nodes.root_of(node)).skip.depth == depth_;
}

bool SkippedJobs::covers(const Node& node) const {
  if (has(node)) return true;
  const Node& job = core_->nodes.root_of(node);
  const OwnerId* const scope = std::get_if<OwnerId>(&subject_);
  return scope != nullptr && job.flags.starting && job.parent == scope->index &&
         core_->jobs.owners.find(*scope) != nullptr;
}

bool SkippedJobs::is_on_call_stack(const Node& job) const {
  if (job.flags.starting) return true;
  for (const Node* node = &job; node; node = core_->nodes.after(*node, job)) {
    if (core_->nodes.is_busy(*node) || (node->is_driven() && core_->driver->is_calling(*node))) return true;
  }
  return false;
}

void SkippedJobs::take_in(Node& job, std::uint32_t frame) {
  const SkipMark mark = core_->nodes.peek_extras(job).skip;
  const bool is_member = mark.depth == depth_;
  if (core_->paces.of(job).paused || (is_member ? mark.seen == gatherings_ : is_on_call_stack(job))) return;
  if (!is_member) {
    members_.push_back({core_->jobs.handle_of(job), mark});
    core_->paces.set_skip_mark(job, {depth_, frame});
  }
  core_->nodes.extras(job).skip.seen = gatherings_;
  jobs_.push_back(&job);
}

void SkippedJobs::list_parts(Node& job, std::uint32_t frame) {
  const double rate = core_->paces.of(job).rate();
  top_rate_ = parts_.empty() ? rate : std::max(top_rate_, rate);
  for (Node* node = &job; node; node = core_->nodes.after(*node, job)) {
    parts_.push_back({node, rate});
    if (Timers::holds(*node) && !node->has_motion()) core_->paces.hold(*node, rate);
    if (node->waits_for != WaitKind::job) continue;
    Node* const awaited = core_->jobs.find(static_cast<const JobWait*>(node->listener)->handle);
    if (awaited && skips_with_waiters(*awaited)) take_in(*awaited, frame);
  }
}

void SkippedJobs::gather(std::uint32_t frame) {
  ++gatherings_;
  jobs_.clear();
  parts_.clear();
  const NodeId first = first_of_subject();
  const bool is_scope = std::holds_alternative<OwnerId>(subject_);
  for (NodeId id = first; id != 0; id = is_scope ? core_->nodes.following(first, id) : 0) take_in(core_->nodes[id], 0);
  // NOLINTNEXTLINE(modernize-loop-convert): the jobs that they await are added to it
  for (std::size_t i = 0; i < jobs_.size(); ++i) list_parts(*jobs_[i], frame);
  if (members_.size() > jobs_.size()) release_unseen();
}

void SkippedJobs::release() {
  ++gatherings_;
  release_unseen();
}

void SkippedJobs::release_unseen() {
  std::erase_if(members_, [this](const Member& member) {
    Node* const job = core_->jobs.find(member.handle);
    if (job && core_->nodes.peek_extras(*job).skip.seen == gatherings_) return false;
    if (job) core_->paces.set_skip_mark(*job, member.outer);
    return true;
  });
}

}  // namespace cotween::detail
