#pragma once

#include <cstddef>

#include "cotween/task/handle.hpp"
#include "cotween/task/task.hpp"

namespace cotween::unity {

/// `yield return x` becomes `co_await x`, and `yield break` becomes `co_return`. To give a value, return `Task<T>`.
using IEnumerator = Task<>;

/// What `StartCoroutine` gives: null if the body never yielded. It stays non-null after the coroutine has ended; ask
/// `loop.scheduler().running(coroutine)`. Await it to wait for its end, however that comes.
class Coroutine {
 public:
  constexpr Coroutine() = default;
  constexpr Coroutine(std::nullptr_t) {}

  constexpr operator Handle() const { return handle_; }
  constexpr explicit operator bool() const { return yielded_; }

  friend constexpr bool operator==(const Coroutine& a, const Coroutine& b) {
    return a.yielded_ == b.yielded_ && (!a.yielded_ || a.handle_ == b.handle_);
  }
  friend constexpr bool operator==(const Coroutine& coroutine, std::nullptr_t) { return !coroutine.yielded_; }

 private:
  friend class MonoBehaviour;

  Handle handle_;  // Kept even when null, because it holds the outcome.
  bool yielded_ = false;
};

}  // namespace cotween::unity
