#pragma once

// A stage is one run's world: a fresh scheduler or player loop, and the subject on it.

#include <concepts>
#include <functional>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

#include "cotween/task/scheduler.hpp"

namespace cotween::detail {

class Stage {
 public:
  Stage() = default;
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  virtual ~Stage() = default;

  virtual Scheduler& scheduler() = 0;
  /// Calls `update` after the fixed steps and before the update phase.
  virtual void frame(double dt, const std::function<void()>& update) = 0;

  virtual void build() = 0;
  /// Null before it is built and once it is destroyed.
  virtual void* subject() = 0;
  virtual void destroy() = 0;
};

void run_frame(Scheduler& scheduler, double dt, const std::function<void()>& update);

template <class Make>
decltype(auto) make_subject(const Make& make, Scheduler& scheduler) {
  if constexpr (std::invocable<const Make&, Scheduler&>) {
    return make(scheduler);
  } else {
    return make();
  }
}

/// What `make` gives: a subject, or a pointer that owns one.
template <class Make>
using Made = decltype(detail::make_subject(std::declval<const Make&>(), std::declval<Scheduler&>()));

template <class T>
concept OwningPointer = requires(T pointer) {
  typename T::element_type;
  pointer.get();
};

template <class T>
auto* address_of_subject(T& made) {
  if constexpr (OwningPointer<T>) {
    return made.get();
  } else {
    return std::addressof(made);
  }
}

template <class Make>
class SchedulerStage final : public Stage {
  using Held = Made<Make>;
  static_assert(!std::is_reference_v<Held> && !std::is_pointer_v<Held>,
                "each run needs a subject of its own: return it by value, or in a std::unique_ptr");

 public:
  using Subject = std::remove_pointer_t<decltype(detail::address_of_subject(std::declval<Held&>()))>;

  explicit SchedulerStage(const Make& make) : make_(make) {}
  ~SchedulerStage() override { destroy(); }

  Scheduler& scheduler() override { return scheduler_; }
  void frame(double dt, const std::function<void()>& update) override { detail::run_frame(scheduler_, dt, update); }

  void build() override {
    held_ = ::new (static_cast<void*>(std::addressof(room_.held))) Held(detail::make_subject(make_, scheduler_));
  }
  void* subject() override { return held_ ? detail::address_of_subject(*held_) : nullptr; }
  void destroy() override {
    if (held_) std::destroy_at(std::exchange(held_, nullptr));
  }

 private:
  // It outlives the scheduler, so that a stray job that clears a flag as it stops does not write to freed memory.
  union Room {
    Room() {}   // NOLINT(modernize-use-equals-default)
    ~Room() {}  // NOLINT(modernize-use-equals-default)
    Held held;
  };

  const Make& make_;
  Room room_;
  Held* held_ = nullptr;
  Scheduler scheduler_;
};

}  // namespace cotween::detail
