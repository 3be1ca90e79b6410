#pragma once

#include <cstdint>
#include <source_location>
#include <string_view>
#include <utility>

#include "cotween/task/handle.hpp"
#include "cotween/task/job.hpp"

namespace cotween::detail {

/// A counted reference to a scheduler's state. Scopes, slots and calls in progress each hold one, which is why they
/// and the `Scheduler` can be destroyed in any order, even from inside a task.
class CoreRef {
 public:
  explicit CoreRef(Core& core) noexcept;
  CoreRef(const CoreRef& other) noexcept : CoreRef(*other.core_) {}
  CoreRef& operator=(const CoreRef&) = delete;
  ~CoreRef();

  Core& operator*() const { return *core_; }
  Core* operator->() const { return core_; }

 private:
  Core* core_;
};

/// Forbids copying and moving. Its name is what the compiler's message shows.
class PassByReferenceOrKeepItsOwnerInAUniquePtr {
  using Pinned = PassByReferenceOrKeepItsOwnerInAUniquePtr;

 public:
  PassByReferenceOrKeepItsOwnerInAUniquePtr() = default;
  PassByReferenceOrKeepItsOwnerInAUniquePtr(const Pinned&) = delete;  // Tasks hold its address, so it cannot be copied.
  Pinned& operator=(const Pinned&) = delete;                          // Tasks hold its address, so it cannot be copied.
};

/// Names a scope, and goes stale with it. The default names the scheduler itself.
struct OwnerId {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;
};

/// The arguments of a call that starts a job.
struct Launch {
  Wait& wait;
  AnyCall* call;  ///< The same object if the job is a task, and otherwise null.
  std::string_view name;
  std::source_location where;
};

/// Calls `start(Launch)` with the job as a wait.
template <class J, class Start>
Handle launch(J&& job, std::string_view name, std::source_location where, Start start) {
  if constexpr (Job<J>) {
    auto wait = detail::detached(detail::wait_for(std::forward<J>(job)));
    AnyCall* call = nullptr;
    if constexpr (std::is_base_of_v<AnyCall, decltype(wait)>) call = &wait;
    return start(Launch{wait, call, name, where});
  } else {
    detail::reject_job<J>();
    return {};
  }
}

Handle start_job(Core& core, OwnerId owner, const Launch& launch);

/// From now on a skip also runs this job, for as long as a job that it is running awaits the handle.
void skip_with_waiters(Core& core, Handle job);

}  // namespace cotween::detail
