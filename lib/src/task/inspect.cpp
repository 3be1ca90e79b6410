// Describing live jobs.

#include <algorithm>
#include <cmath>
#include <string_view>

#include "task/core.hpp"

namespace cotween {
namespace {

/// "Door::open" from a compiler's "cotween::Task<> {anonymous}::Door::open(float) [with T = int]".
std::string task_name(std::string_view signature) {
  signature = signature.substr(0, signature.find(" [with "));  // Its template arguments may name a lambda.
  std::string name;
  int depth = 0;
  for (std::size_t i = 0; i < signature.size(); ++i) {
    const std::string_view rest = signature.substr(i);
    if (rest.starts_with("<lambda") || rest.starts_with("(anonymous class)") || rest.starts_with("(lambda")) {
      if (depth == 0) return name + "lambda";
    }
    if (const char c = rest.front(); c == '<' || c == '(' || c == '{') {
      // A parameter list ends the name, unless something is declared inside the function.
      if (c == '(' && depth == 0 && !name.empty() && !name.ends_with("::") &&
          rest.find(")::") == std::string_view::npos) {
        break;
      }
      ++depth;
    } else if (c == '>' || c == ')' || c == '}') {
      --depth;
    } else if (depth == 0 && c == ' ') {
      name.clear();
    } else if (depth == 0 && (c != ':' || (!name.empty() && !name.ends_with("::")))) {
      name += c;
    }
  }
  return name;
}

/// The real time at which the node began a wait that has no length of its own.
std::optional<double> waiting_since(const detail::Node& node) {
  if (node.listens()) return node.listener->since;
  if (node.has_group()) return node.group->since;
  if (node.waits_for == WaitKind::condition) return node.polling_since;
  return std::nullopt;
}

BranchInfo describe_branch(const detail::Core& core, const detail::Node& node) {
  BranchInfo info;
  for (const detail::Frame* frame = node.frame; frame; frame = frame->parent) {
    std::string name = task_name(frame->function);
    if (!name.starts_with("cotween::detail::")) info.tasks.push_back(std::move(name));
  }
  std::reverse(info.tasks.begin(), info.tasks.end());

  info.waits_for = core.nodes.is_busy(node) && !node.has_group() ? WaitKind::nothing : node.waits_for;
  if (info.waits_for == WaitKind::nothing) return info;
  if (const std::optional<double> since = waiting_since(node)) {
    info.waited = std::max(core.agenda.moment().real - *since, 0.0);
  }
  if (info.waits_for == WaitKind::frame) {
    const bool parked = node.queue == detail::Queue::parked;
    const auto stage = parked ? static_cast<detail::WaitStage>(node.position) : detail::WaitLists::stage_of(node);
    if (stage != detail::WaitStage::woken) info.phase = static_cast<Phase>(stage);
  } else if (info.waits_for == WaitKind::delay) {
    info.progress = static_cast<float>(core.paces.timer_progress(node));
    info.waited = core.paces.timer_played(node);
    info.where = node.delay_where;
  } else if (node.is_driven()) {
    core.driver->describe(node, info);
  } else if (info.waits_for == WaitKind::event) {
    info.event = node.listener->name();
  } else if (info.waits_for == WaitKind::job) {
    info.awaited = static_cast<const detail::JobWait*>(node.listener)->handle;
  } else if (info.waits_for == WaitKind::all && node.group->count > 0) {
    std::size_t ended = node.group->begun;
    const detail::NodeId first = node.first_branch();
    for (detail::NodeId id = first; id != 0; id = core.nodes.following(first, id)) --ended;
    info.progress = static_cast<float>(ended) / static_cast<float>(node.group->count);
  }
  return info;
}

JobInfo describe_job(const detail::Core& core, const detail::Node& job) {
  const detail::Pace pace = core.paces.of(job);
  JobInfo info{core.jobs.handle_of(job), core.nodes.peek_extras(job).name, job.where, pace.paused, pace.speed, {}};
  info.scope = std::uint64_t{core.jobs.owners[job.parent].generation} << 32U | job.parent;
  info.scope_name = core.jobs.owners.label(job.parent).name;
  info.scope_where = core.jobs.owners.label(job.parent).where;
  std::vector<detail::NodeId> path;
  for (const detail::Node* node = &job; node; node = core.nodes.after(*node, job)) {
    while (!path.empty() && path.back() != node->parent) path.pop_back();
    if (!node->flags.doomed) {
      info.branches.push_back(describe_branch(core, *node));
      info.branches.back().depth = static_cast<int>(path.size());
    }
    path.push_back(node->id);
  }
  return info;
}

std::string in_brackets(const std::source_location& where) {
  return where.line() == 0 ? "" : " (" + detail::place_text(where) + ')';
}

}  // namespace

std::vector<JobInfo> Scheduler::jobs() const {
  std::vector<JobInfo> infos;
  infos.reserve(core_->jobs.live());
  for (std::uint32_t owner = 0; owner < core_->jobs.owners.size(); ++owner) {
    const detail::NodeId first = core_->jobs.owners[owner].first_job;
    for (detail::NodeId id = first; id != 0; id = core_->nodes.following(first, id)) {
      infos.push_back(describe_job(*core_, core_->nodes[id]));
    }
  }
  return infos;
}

std::string to_string(Handle handle) {
  return '#' + std::to_string(handle.id() & 0xffffffffU) + '.' + std::to_string(handle.id() >> 32U);
}

std::string to_string(const BranchInfo& branch) {
  std::string text;
  for (const std::string& task : branch.tasks) text += (text.empty() ? "" : " > ") + task;
  if (!text.empty()) text += ": ";
  const char* const kind = branch.waits_for == WaitKind::nothing ? "ready" : to_string(branch.waits_for);
  const std::string& own_kind = branch.waits_for == WaitKind::event ? branch.event : branch.animation;
  text += own_kind.empty() ? kind : own_kind;
  if (branch.waits_for == WaitKind::frame && branch.phase != Phase::update) {
    text += std::string{", "} + to_string(branch.phase);
  }
  if (branch.waits_for == WaitKind::job) text += ' ' + to_string(branch.awaited);
  if (branch.progress) text += ' ' + std::to_string(std::lround(*branch.progress * 100)) + '%';
  return branch.waits_for == WaitKind::delay ? text : text + in_brackets(branch.where);
}

std::string to_string(const JobInfo& job) {
  std::string text = to_string(job.handle) + (job.name.empty() ? "" : ' ' + job.name) + in_brackets(job.where);
  if (job.paused) text += ", paused";
  if (job.speed != 1) text += ", speed " + detail::number_text(job.speed);
  for (const BranchInfo& branch : job.branches) {
    text += '\n' + std::string(2 * static_cast<std::size_t>(branch.depth + 1), ' ') + to_string(branch);
  }
  return text;
}

}  // namespace cotween
