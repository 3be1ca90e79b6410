#pragma once

// The baseline for tasks: a coroutine with a pooled frame and no scheduler, handle, owner or nesting.

#include <coroutine>
#include <cstddef>
#include <exception>
#include <new>
#include <utility>

namespace cotween::bench {

struct Bare {
  struct promise_type {
    /// All frames have one size.
    static inline void* free_frames = nullptr;

    static void* operator new(std::size_t size) {
      return free_frames ? std::exchange(free_frames, *static_cast<void**>(free_frames)) : ::operator new(size);
    }
    static void operator delete(void* frame) { *static_cast<void**>(frame) = std::exchange(free_frames, frame); }

    Bare get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::terminate(); }
  };

  std::coroutine_handle<> coroutine;
};

struct BareFrame : std::suspend_always {
  static inline float dt = 0;

  float await_resume() const noexcept { return dt; }
};

}  // namespace cotween::bench
