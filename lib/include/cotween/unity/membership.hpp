#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "cotween/core/type_id.hpp"
#include "cotween/task/handle.hpp"

namespace cotween::unity {
class MonoBehaviour;
}

namespace cotween::detail {

class Behaviours;
class Loop;
struct SceneObject;

/// `object` as a `Part`, if that is the wanted type, or else null.
template <class Part, class T>
void* part_if_wanted([[maybe_unused]] T* object, [[maybe_unused]] TypeId wanted) {
  if constexpr (std::derived_from<T, Part>) {
    if (wanted == type_id<Part>()) return static_cast<Part*>(object);
  }
  return nullptr;
}

template <class... Parts>
struct PartsOf {
  template <class T>
  static void* find(T* object, TypeId wanted) {
    void* part = nullptr;
    static_cast<void>((((part = detail::part_if_wanted<Parts>(object, wanted)) != nullptr) || ...));
    return part;
  }
};

/// The `T` at `whole`, or one of its bases, as the wanted type. With RTTI, bases are left to `dynamic_cast`. Without
/// it, g++ can list them, and other compilers follow the classes' own `using base = ...`.
template <class T>
void* find_part(void* whole, TypeId wanted) {
  T* const object = static_cast<T*>(whole);
#if defined(__cpp_rtti)
  return PartsOf<T>::find(object, wanted);
#elif defined(__GNUC__) && !defined(__clang__)
  return PartsOf<T, __bases(T)...>::find(object, wanted);
#else
  if constexpr (requires { requires std::derived_from<T, typename T::base> && !std::same_as<T, typename T::base>; }) {
    using Base = typename T::base;
    if (void* const part = detail::find_part<Base>(static_cast<Base*>(object), wanted)) return part;
  }
  return PartsOf<T>::find(object, wanted);
#endif
}

/// A behaviour as the class that it was made as.
struct WholeBehaviour {
  void* address = nullptr;  ///< Null until the loop has adopted it.
  std::size_t size = 0;
  void* (*find_part)(void* whole, TypeId wanted) = nullptr;
};

/// Where a behaviour stands in its loop and its scene.
struct Membership {
  Loop* loop = nullptr;
  SceneObject* object = nullptr;  ///< Null for one that stands for its own game object.
  WholeBehaviour whole;
  std::size_t place = 0;  ///< Its index among the loop's behaviours.
  bool awaits_start = false;
};

[[nodiscard]] Membership& membership_of(const unity::MonoBehaviour& behaviour);

/// The coroutines that one behaviour has started under names.
struct NamedCoroutines {
  struct Entry {
    std::string name;
    std::uint64_t ticket = 0;
    Handle job;  ///< Not known until it first yields.
  };

  std::vector<Entry> entries;  ///< Oldest first. Some have ended.
  std::uint64_t tickets = 0;
};

}  // namespace cotween::detail
