#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <limits>
#include <type_traits>

#include "cotween/core/diagnostic.hpp"

namespace cotween {

/// The one trait that lets a type be interpolated, tweened and smoothed. Specialise it in one of two forms.
///
/// A *flat* type is a list of numbers, each of which moves in a straight line:
///
///     static std::array<float, N> to_components(const T&);  // or double
///     static T from_components(const std::array<float, N>&);
///
/// `Members` writes those two for a struct. A *curved* type, such as an angle, says how to get from one value to
/// another, where `Step` is any flat type:
///
///     static Step difference(const T& from, const T& to);  // by the shortest way
///     static T offset(const T& value, const Step& by);
template <class T>
struct ValueTraits {};

namespace detail {

template <class T>
inline constexpr bool is_components = false;
template <std::floating_point Real, std::size_t N>
inline constexpr bool is_components<std::array<Real, N>> = N > 0;

template <class T>
concept ComponentArray = is_components<T>;

template <class T>
concept Integer = std::integral<T> && !std::same_as<T, bool>;

template <class T>
concept Flat = requires(const T& value) {
  { ValueTraits<T>::to_components(value) } -> ComponentArray;
  { ValueTraits<T>::from_components(ValueTraits<T>::to_components(value)) } -> std::same_as<T>;
};

template <class T>
concept Curved = requires(const T& value) {
  { ValueTraits<T>::difference(value, value) } -> Flat;
  { ValueTraits<T>::offset(value, ValueTraits<T>::difference(value, value)) } -> std::same_as<T>;
};

}  // namespace detail

/// A type that has a `ValueTraits`.
template <class T>
concept Interpolable = std::is_copy_assignable_v<T> && (detail::Flat<T> || detail::Curved<T>);

namespace detail {

template <class T>
struct VelocityOf {
  using Type = std::conditional_t<Integer<T>, double, T>;
};
template <Curved T>
struct VelocityOf<T> {
  using Type = decltype(ValueTraits<T>::difference(std::declval<const T&>(), std::declval<const T&>()));
};

}  // namespace detail

/// The type of a `T`'s change per second: `T` itself for a flat type, `double` for an integer, and the `Step` of a
/// curved type (`float` for an `Angle`; for a `Quat` a `Vec3`, the axis times radians).
template <Interpolable T>
using Velocity = typename detail::VelocityOf<T>::Type;

template <std::floating_point T>
struct ValueTraits<T> {
  static constexpr std::array<T, 1> to_components(T value) { return {value}; }
  static constexpr T from_components(const std::array<T, 1>& components) { return components[0]; }
};

template <detail::ComponentArray T>
struct ValueTraits<T> {
  static constexpr T to_components(const T& value) { return value; }
  static constexpr T from_components(const T& components) { return components; }
};

/// Integers round to nearest, halves away from zero, and stop at the ends of their range. NaN gives 0.
template <detail::Integer T>
struct ValueTraits<T> {
  static constexpr std::array<double, 1> to_components(T value) { return {static_cast<double>(value)}; }
  static constexpr T from_components(const std::array<double, 1>& components) {
    constexpr T lowest = (std::numeric_limits<T>::min)();
    constexpr T highest = (std::numeric_limits<T>::max)();
    const double value = components[0];
    if (value <= static_cast<double>(lowest)) return lowest;
    if (value >= static_cast<double>(highest)) return highest;
    if (value != value) return 0;  // NOLINT(misc-redundant-expression)
    const T whole = static_cast<T>(value);
    const double rest = value - static_cast<double>(whole);
    if (rest >= 0.5) return static_cast<T>(whole + 1);
    return rest <= -0.5 ? static_cast<T>(whole - 1) : whole;
  }
};

namespace detail {

template <Flat T>
using Components = decltype(ValueTraits<T>::to_components(std::declval<const T&>()));

/// A change in a `T`, as plain numbers. Generic code does its arithmetic on these.
template <Interpolable T>
using Delta = Components<Velocity<T>>;

template <class Pointer>
struct MemberPointer {};
template <class Class, class Member>
struct MemberPointer<Member Class::*> {
  using Owner = Class;
  using Type = Member;
};

template <auto Pointer>
using MemberType = typename MemberPointer<decltype(Pointer)>::Type;

}  // namespace detail

/// The precision in which a `T` is computed: `float` or `double`.
template <Interpolable T>
using Scalar = typename detail::Delta<T>::value_type;

/// The `ValueTraits` of a struct whose listed members are flat. Members that are not listed get their defaults.
///
///     template <> struct cotween::ValueTraits<Size> : cotween::Members<&Size::width, &Size::height> {};
template <auto First, auto... Rest>
  requires(detail::Flat<detail::MemberType<First>> && ... && detail::Flat<detail::MemberType<Rest>>)
struct Members {
 private:
  using Owner = typename detail::MemberPointer<decltype(First)>::Owner;
  template <auto Pointer>
  using Part = detail::Components<detail::MemberType<Pointer>>;
  using Real = std::common_type_t<typename Part<First>::value_type, typename Part<Rest>::value_type...>;
  using Whole = std::array<Real, (std::tuple_size_v<Part<First>> + ... + std::tuple_size_v<Part<Rest>>)>;

  template <auto Pointer>
  static constexpr void read(const Owner& value, Whole& whole, std::size_t& next) {
    for (const auto number : ValueTraits<detail::MemberType<Pointer>>::to_components(value.*Pointer)) {
      whole[next++] = number;
    }
  }
  template <auto Pointer>
  static constexpr void write(Owner& value, const Whole& whole, std::size_t& next) {
    Part<Pointer> part{};
    for (auto& number : part) number = static_cast<typename Part<Pointer>::value_type>(whole[next++]);
    value.*Pointer = ValueTraits<detail::MemberType<Pointer>>::from_components(part);
  }

 public:
  /// Lets tweens see that a type is plain floats, and step it with vector instructions.
  using ListedFloats = std::conditional_t<(std::is_same_v<detail::MemberType<First>, float> && ... &&
                                           std::is_same_v<detail::MemberType<Rest>, float>),
                                          Members, void>;

  /// The components of each listed member, in the order of the list.
  static constexpr Whole to_components(const Owner& value) {
    Whole whole{};
    std::size_t next = 0;
    (read<First>(value, whole, next), ..., read<Rest>(value, whole, next));
    return whole;
  }
  /// Undoes `to_components`. Members that are not listed have their defaults.
  static constexpr Owner from_components(const Whole& whole) {
    Owner value{};
    std::size_t next = 0;
    (write<First>(value, whole, next), ..., write<Rest>(value, whole, next));
    return value;
  }
};

namespace detail {

template <Interpolable T>
constexpr Delta<T> to_delta(const Velocity<T>& velocity) {
  return ValueTraits<Velocity<T>>::to_components(velocity);
}

template <Interpolable T>
constexpr Velocity<T> to_velocity(const Delta<T>& delta) {
  return ValueTraits<Velocity<T>>::from_components(delta);
}

/// The shortest change that takes `from` to `to`.
template <Interpolable T>
constexpr Delta<T> difference(const T& from, const T& to) {
  if constexpr (Curved<T>) {
    return detail::to_delta<T>(ValueTraits<T>::difference(from, to));
  } else {
    const Delta<T> start = ValueTraits<T>::to_components(from);
    Delta<T> change = ValueTraits<T>::to_components(to);
    for (std::size_t i = 0; i < change.size(); ++i) change[i] -= start[i];
    return change;
  }
}

/// `value` moved by `change`.
template <Interpolable T>
constexpr T offset(const T& value, const Delta<T>& change) {
  if constexpr (Curved<T>) {
    return ValueTraits<T>::offset(value, detail::to_velocity<T>(change));
  } else {
    Delta<T> moved = ValueTraits<T>::to_components(value);
    for (std::size_t i = 0; i < moved.size(); ++i) moved[i] += change[i];
    return ValueTraits<T>::from_components(moved);
  }
}

template <ComponentArray Array>
constexpr Array scaled(Array numbers, typename Array::value_type factor) {
  for (auto& number : numbers) number *= factor;
  return numbers;
}

template <ComponentArray Array>
constexpr Array added(Array numbers, const Array& more) {
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] += more[i];
  return numbers;
}

/// Called by the overloads that catch a type with no trait, so that the user sees one line and not a list of
/// candidates.
template <class T>
constexpr void reject_value_type() {
  constexpr bool is_animated = requires { typename T::MovableValue; };
  static_assert(!is_animated, "this call takes the value of an Animated: pass its .get()");
  static_assert(is_animated,
                "cotween cannot animate this type: specialise cotween::ValueTraits for it, or for a glm type "
                "include <cotween/adapters/glm.hpp>");
}

}  // namespace detail
}  // namespace cotween
