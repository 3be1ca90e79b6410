#pragma once

#include <functional>
#include <memory>
#include <source_location>
#include <utility>

#include "unity/loop.hpp"

namespace cotween::detail::dotween {

/// One of the user's callbacks. It may be replaced while it runs, and a call from inside itself does nothing, which is
/// what keeps an `OnUpdate` that calls `Goto` or `Restart` from overflowing the stack.
template <class... Args>
class Callback {
 public:
  void set(std::function<void(Args...)> function) {
    function_ = function ? std::make_shared<std::function<void(Args...)>>(std::move(function)) : nullptr;
  }

  explicit operator bool() const { return function_ != nullptr; }

  void operator()(const Loop& loop, const char* name, std::source_location where, Args... args) {
    if (!function_ || running_) return;
    const auto function = function_;
    running_ = true;
    loop.run_reporting(name, where, [&] { (*function)(args...); });
    running_ = false;
  }

 private:
  std::shared_ptr<std::function<void(Args...)>> function_;
  bool running_ = false;
};

}  // namespace cotween::detail::dotween
