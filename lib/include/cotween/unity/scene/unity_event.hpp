#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "cotween/unity/behaviour_ref.hpp"

namespace cotween::unity {

/// What `AddListener` gives, for `RemoveListener`. The default names no listener.
enum class ListenerId : std::uint64_t {};

/// Unity's list of callbacks. C#'s `UnityEvent` is `UnityEvent<>`. It is a value: a copy has the same listeners, and is
/// independent. To await something in a coroutine, use `cotween::Event`.
template <class... Args>
class UnityEvent {
 public:
  /// Adds a callable, which stays until it is removed: remove one that captures `this` in `OnDestroy`.
  template <std::invocable<Args&...> Call>
  ListenerId AddListener(Call call) {
    static_assert(!detail::is_task<std::invoke_result_t<Call&, Args&...>>,
                  "this would drop the coroutine without running it: add [this] { StartCoroutine(Foo()); }");
    return add(Callable<Call>{std::move(call)});
  }

  /// Adds a member function of a behaviour, as `AddListener(this, &Door::Open)`. It is not called once the behaviour is
  /// destroyed.
  template <std::derived_from<MonoBehaviour> Owner, std::invocable<Owner&, Args&...> Method>
  ListenerId AddListener(Owner* owner, Method method) {
    static_assert(!detail::is_task<std::invoke_result_t<Method&, Owner&, Args&...>>,
                  "this would drop the coroutine without running it: add [this] { StartCoroutine(Foo()); }");
    return add(Bound<Owner, Method>{owner, method});
  }

  /// One that is not there does no harm.
  void RemoveListener(ListenerId id) {
    remove_if([id](const Listener& listener) { return listener.id == id; });
  }

  /// Removes each listener that was added with these arguments.
  template <std::derived_from<MonoBehaviour> Owner, std::equality_comparable Method>
  void RemoveListener(Owner* owner, Method method) {
    remove_equal(Bound<Owner, Method>{owner, method});
  }

  /// The same for a function, or another callable that can be compared.
  template <std::invocable<Args&...> Call>
  void RemoveListener(Call call) {
    static_assert(std::equality_comparable<Call>,
                  "callables of this type cannot be told apart: pass the ListenerId that AddListener gave");
    remove_equal(Callable<Call>{std::move(call)});
  }

  /// Later calls of `Invoke` reach nobody, until a listener is added.
  void RemoveAllListeners() { listeners_.reset(); }

  /// Calls the listeners that it has now, oldest first, as in Unity. They may change the event, or destroy it. What one
  /// throws goes to the caller.
  void Invoke(Args... args) const {
    const std::shared_ptr<const Listeners> listeners = listeners_;
    if (!listeners) return;
    for (const auto& listener : *listeners) listener->call(args...);
  }

 private:
  template <class Call>
  struct Callable {
    Call call;

    void operator()(Args&... args) { static_cast<void>(std::invoke(call, args...)); }
    [[nodiscard]] bool expired() const { return false; }
    [[nodiscard]] bool same_as(const Callable& other) const { return call == other.call; }
  };

  template <class Owner, class Method>
  struct Bound {
    BehaviourRef<Owner> owner;
    Method method;

    void operator()(Args&... args) {
      if (owner) static_cast<void>(std::invoke(method, *owner, args...));
    }
    [[nodiscard]] bool expired() const { return !owner; }
    [[nodiscard]] bool same_as(const Bound& other) const { return owner == other.owner && method == other.method; }
  };

  struct Listener {
    virtual ~Listener() = default;
    virtual void call(Args&... args) = 0;
    [[nodiscard]] virtual bool expired() const = 0;

    ListenerId id{};
    detail::TypeId type;
  };

  template <class Target>
  struct ListenerOf final : Listener {
    explicit ListenerOf(Target given) : target(std::move(given)) {}
    void call(Args&... args) override { target(args...); }
    [[nodiscard]] bool expired() const override { return target.expired(); }

    Target target;
  };

  using Listeners = std::vector<std::shared_ptr<Listener>>;

  template <class Target>
  ListenerId add(Target target) {
    // A list that a call or a copy shares must not change. A full one is the time to drop dead behaviours.
    if (!listeners_ || listeners_.use_count() > 1 || listeners_->size() == listeners_->capacity()) {
      remove_if([](const Listener& listener) { return listener.expired(); });
      listeners_->reserve(2 * listeners_->size());
    }
    Listener& added = *listeners_->emplace_back(std::make_shared<ListenerOf<Target>>(std::move(target)));
    added.type = detail::type_id<Target>();
    return added.id = ListenerId{++ids_};
  }

  template <class Target>
  void remove_equal(const Target& target) {
    remove_if([&target](const Listener& listener) {
      return listener.type == detail::type_id<Target>() &&
             static_cast<const ListenerOf<Target>&>(listener).target.same_as(target);
    });
  }

  template <std::predicate<const Listener&> Unwanted>
  void remove_if(Unwanted unwanted) {
    const std::shared_ptr<const Listeners> old = std::exchange(listeners_, std::make_shared<Listeners>());
    if (!old) return;
    for (const auto& listener : *old) {
      if (!unwanted(*listener)) listeners_->push_back(listener);
    }
  }

  std::shared_ptr<Listeners> listeners_;
  std::uint64_t ids_ = 0;
};

/// C#'s delegate of that name.
template <class... Args>
using UnityAction = std::function<void(Args...)>;

}  // namespace cotween::unity
