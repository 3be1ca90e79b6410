#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <source_location>

#include "cotween/unity/mono_behaviour.hpp"

namespace cotween::detail {

[[noreturn]] void report_missing_behaviour();

}  // namespace cotween::detail

namespace cotween::unity {

/// A reference to a behaviour that becomes null when the behaviour is destroyed, just after its `OnDestroy`, as a C#
/// reference does in Unity. It may outlive the loop. `T` may be incomplete where one is declared.
template <class T>
class BehaviourRef {
 public:
  BehaviourRef() = default;
  BehaviourRef(std::nullptr_t) {}
  BehaviourRef(T& behaviour) : BehaviourRef(&behaviour) {}
  BehaviourRef(T* behaviour) : behaviour_(behaviour) {
    if (behaviour) life_ = static_cast<const MonoBehaviour*>(behaviour)->life_;
  }
  template <class Derived>
    requires std::convertible_to<Derived*, T*>
  BehaviourRef(const BehaviourRef<Derived>& other) : BehaviourRef(other.get()) {}

  /// Null once it is destroyed.
  [[nodiscard]] T* get() const { return life_.expired() ? nullptr : behaviour_; }
  explicit operator bool() const { return get() != nullptr; }

  /// On a null reference these report the mistake and abort.
  T& operator*() const {
    if (life_.expired()) detail::report_missing_behaviour();
    return *behaviour_;
  }
  T* operator->() const { return &**this; }

  friend bool operator==(const BehaviourRef& a, const BehaviourRef& b) { return a.get() == b.get(); }

 private:
  T* behaviour_ = nullptr;
  std::weak_ptr<const void> life_;
};

template <std::derived_from<MonoBehaviour> T>
void Destroy(const BehaviourRef<T>& behaviour, Seconds delay = 0,
             std::source_location where = std::source_location::current()) {
  unity::Destroy(behaviour.get(), delay, where);
}

}  // namespace cotween::unity
