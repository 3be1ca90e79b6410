#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

#include "cotween/core/type_id.hpp"
#include "cotween/math/value_traits.hpp"
#include "cotween/task/handle.hpp"
#include "cotween/task/job.hpp"

namespace cotween::unity {
class MonoBehaviour;
}

namespace cotween::detail {

/// A call that `Invoke` has scheduled. Its job owns it, and it is in its behaviour's ring until that job ends.
class Invocation : public Link {
 public:
  virtual ~Invocation() = default;
  virtual void run(unity::MonoBehaviour& owner) = 0;

  /// The callable, if it has that type, or else null.
  [[nodiscard]] virtual const void* callable_of_type(TypeId type) const = 0;

  Handle job;
};

template <class F>
concept Method = std::is_member_function_pointer_v<F>;

/// What `Invoke` takes: a callable with no parameters, or such a member function of the behaviour.
template <class F>
concept Invokable = Method<F> || std::invocable<F&>;

template <Invokable F>
decltype(auto) call_on(F& callable, [[maybe_unused]] unity::MonoBehaviour& owner) {
  if constexpr (Method<F>) {
    return (static_cast<typename MemberPointer<F>::Owner&>(owner).*callable)();
  } else {
    return callable();
  }
}

template <Invokable F>
class InvocationOf final : public Invocation {
 public:
  explicit InvocationOf(F callable) : callable_(std::move(callable)) {}

  void run(unity::MonoBehaviour& owner) override {
    static_assert(!is_task<decltype(detail::call_on(callable_, owner))>,
                  "Invoke would drop this coroutine without running it: invoke [this] { StartCoroutine(Foo()); }");
    static_cast<void>(detail::call_on(callable_, owner));
  }
  const void* callable_of_type(TypeId type) const override { return type == type_id<F>() ? &callable_ : nullptr; }

 private:
  F callable_;
};

/// Picks out the invocations of one callable, or by default all of them. It refers to the callable.
class InvocationFilter {
 public:
  InvocationFilter() = default;

  template <Invokable F>
  explicit InvocationFilter(const F& callable) : type_(type_id<F>()), callable_(&callable), same_(&same<F>) {}

  [[nodiscard]] bool picks(const Invocation& invocation) const {
    if (!type_) return true;
    const void* other = invocation.callable_of_type(type_);
    return other != nullptr && same_(callable_, other);
  }

 private:
  /// A lambda is known by its type, as a method is by its name. Unlike a wrapper, it is empty or cannot be assigned.
  template <class F>
  static bool same([[maybe_unused]] const void* a, [[maybe_unused]] const void* b) {
    if constexpr (std::is_empty_v<F> || !std::is_move_assignable_v<F>) {
      return true;
    } else {
      static_assert(std::equality_comparable<F>,
                    "callables of this type cannot be told apart: pass the Handle that Invoke gave");
      return *static_cast<const F*>(a) == *static_cast<const F*>(b);
    }
  }

  TypeId type_;
  const void* callable_ = nullptr;
  bool (*same_)(const void*, const void*) = nullptr;
};

}  // namespace cotween::detail
