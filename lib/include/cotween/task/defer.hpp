#pragma once

#include <concepts>
#include <utility>

namespace cotween {

/// Runs a callable when it goes out of scope: at the end of a task, on an exception, and when the task is stopped.
/// Give it a name, or it runs at once. The callable must not throw.
///
///     Defer clear{[this] { stunned = false; }};
template <std::invocable F>
class Defer {
 public:
  [[nodiscard("name the Defer, or it runs at once")]] Defer(F action) : action_(std::move(action)) {}
  Defer(const Defer&) = delete;
  Defer& operator=(const Defer&) = delete;
  ~Defer() { action_(); }

 private:
  F action_;
};

}  // namespace cotween
