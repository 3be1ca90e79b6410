#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "cotween/unity/scene/game_object.hpp"

namespace cotween::detail {

/// Any value that the DOTween layer moves. Components that it lacks are zero.
using TweenNumbers = std::array<double, 4>;

template <class T>
concept Rotation = std::same_as<T, unity::Quaternion> || std::same_as<T, Quat>;

/// A number, a vector, a colour, a `Rect`, or another flat type of up to four components.
template <class T>
concept DoTweenable = Flat<T> && std::tuple_size_v<Components<T>> <= 4;

/// A value of any of those types, or a rotation.
struct TweenValue {
  template <DoTweenable T>
  TweenValue(const T& value) : width(std::tuple_size_v<Components<T>>) {
    const Components<T> components = ValueTraits<T>::to_components(value);
    for (std::size_t i = 0; i < components.size(); ++i) numbers[i] = components[i];
  }
  template <Rotation T>
  TweenValue(const T& turn) : numbers{turn.x, turn.y, turn.z, turn.w}, width(4) {}
  TweenValue(float x, float y, float z) : TweenValue(Vec3{x, y, z}) {}

  TweenNumbers numbers{};
  std::size_t width;
};

template <class T>
  requires DoTweenable<T> || Rotation<T>
T from_numbers(const TweenNumbers& numbers) {
  if constexpr (Rotation<T>) {
    const auto parts = detail::from_numbers<Vec4>(numbers);
    return {parts.x, parts.y, parts.z, parts.w};
  } else {
    Components<T> components{};
    for (std::size_t i = 0; i < components.size(); ++i) components[i] = static_cast<Scalar<T>>(numbers[i]);
    return ValueTraits<T>::from_components(components);
  }
}

/// A value that the user's code reads and writes.
struct TweenAccessor {
  enum class Kind : std::uint8_t { real, whole, rotation };

  std::function<TweenNumbers()> get;
  std::function<void(const TweenNumbers&)> set;
  std::size_t width = 1;
  Kind kind = Kind::real;
};

template <class T, std::invocable Get, std::invocable<T> Set>
TweenAccessor accessor_for(Get get, Set set) {
  constexpr auto flat = Integer<T> ? TweenAccessor::Kind::whole : TweenAccessor::Kind::real;
  TweenAccessor accessor{
      [get = std::move(get)]() mutable { return TweenValue{static_cast<T>(get())}.numbers; },
      [set = std::move(set)](const TweenNumbers& numbers) mutable {
        static_cast<void>(set(detail::from_numbers<T>(numbers)));
      },
  };
  accessor.width = TweenValue{detail::from_numbers<T>({})}.width;
  accessor.kind = Rotation<T> ? TweenAccessor::Kind::rotation : flat;
  return accessor;
}

/// At most one of these is set.
struct DotweenId {
  std::optional<long long> number;
  std::string text;
  const void* address = nullptr;

  [[nodiscard]] bool empty() const { return !number && text.empty() && address == nullptr; }
  friend bool operator==(const DotweenId&, const DotweenId&) = default;
};

}  // namespace cotween::detail

namespace cotween::unity {

/// What DOTween's calls take as an id or a target: text, an integer or an enumerator, a transform, a game object, or a
/// pointer such as `this`. A game object and its transform are two things, as in Unity. Null or "" matches none.
class TweenId {
 public:
  TweenId() = default;
  TweenId(std::nullptr_t) {}
  template <class Number>
    requires detail::Integer<Number> || std::is_enum_v<Number>
  TweenId(Number number) {
    key_.number = static_cast<long long>(number);
  }
  template <std::convertible_to<std::string_view> Text>
    requires(!std::is_null_pointer_v<Text>)
  TweenId(const Text& text) {
    key_.text = std::string_view(text);
  }
  TweenId(Transform transform);
  TweenId(GameObject object);
  TweenId(const MonoBehaviour& behaviour);

  /// A pointer to a behaviour stands for the behaviour, whichever of its classes it points to.
  template <class T>
    requires(!std::same_as<std::remove_cv_t<T>, char>)
  TweenId(T* pointer) {
    if (!pointer) return;
    if constexpr (std::is_convertible_v<T*, const MonoBehaviour*>) {
      *this = TweenId{static_cast<const MonoBehaviour&>(*pointer)};
    } else {
      key_.address = pointer;
    }
  }

  /// For the engine.
  [[nodiscard]] const detail::DotweenId& key() const { return key_; }
  /// The loop that it belongs to, if it tells.
  [[nodiscard]] detail::Loop* loop() const { return loop_; }

 private:
  detail::DotweenId key_;
  detail::Loop* loop_ = nullptr;
};

}  // namespace cotween::unity
