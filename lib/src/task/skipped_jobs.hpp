#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "cotween/task/owner.hpp"
#include "task/node.hpp"

namespace cotween::detail {

/// What a skip was asked to run: one job, or all of a scope's.
using SkipSubject = std::variant<Handle, OwnerId>;

/// The jobs whose time passes in a skip: those of its subject, and those that they await and that are skipped with
/// their waiters. Any that is paused or on the call stack is left out. It runs none of the user's code.
///
/// Their timers are held, so that passing time is a subtraction. A job gets them back when it leaves.
class SkippedJobs {
 public:
  struct Part {
    Node* node;
    double rate;  ///< Of its job.
  };

  SkippedJobs(Core& core, const SkipSubject& subject, std::uint32_t depth)
      : core_(&core), subject_(subject), depth_(depth) {}

  /// Finds the jobs anew, in this frame of the skip. Call it after any of the user's code.
  void gather(std::uint32_t frame);
  /// Lets all of them go.
  void release();

  /// Their nodes.
  [[nodiscard]] std::span<const Part> parts() const { return parts_; }
  [[nodiscard]] std::size_t count() const { return jobs_.size(); }
  [[nodiscard]] double top_rate() const { return top_rate_; }
  /// Whether the node's job is one of them.
  [[nodiscard]] bool has(const Node& node) const;
  /// The same, or it is of the subject and is starting. That one is on the call stack, so it must not be resumed.
  [[nodiscard]] bool covers(const Node& node) const;
  [[nodiscard]] bool skips_with_waiters(const Node& job) const;
  /// Whether the subject has no live job.
  [[nodiscard]] bool is_over() const { return first_of_subject() == 0; }

 private:
  struct Member {
    Handle handle;
    SkipMark outer;  ///< What it had before.
  };

  [[nodiscard]] NodeId first_of_subject() const;
  [[nodiscard]] bool is_on_call_stack(const Node& job) const;
  void take_in(Node& job, std::uint32_t frame);
  void list_parts(Node& job, std::uint32_t frame);
  void release_unseen();

  Core* core_;
  SkipSubject subject_;
  std::uint32_t depth_;
  std::uint64_t gatherings_ = 0;
  std::vector<Member> members_;
  std::vector<Node*> jobs_;
  std::vector<Part> parts_;
  double top_rate_ = 1;
};

}  // namespace cotween::detail
