#pragma once

#include <array>
#include <cmath>

#include "cotween/math/value_traits.hpp"

namespace cotween {

/// A point or a direction in the plane.
struct Vec2 {
  ///@{
  /// Coordinates, in any one unit.
  float x = 0;
  float y = 0;
  ///@}

  friend constexpr bool operator==(const Vec2&, const Vec2&) = default;
};

/// A point or a direction in space.
struct Vec3 {
  ///@{
  /// Coordinates, in any one unit.
  float x = 0;
  float y = 0;
  float z = 0;
  ///@}

  friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
};

/// Four numbers that move together.
struct Vec4 {
  ///@{
  /// The library gives them no meaning, and treats each alike.
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 0;
  ///@}

  friend constexpr bool operator==(const Vec4&, const Vec4&) = default;
};

/// A colour, usually from 0 to 1 and never clamped. `Color{}` is opaque, so a velocity of zero is `Color{0, 0, 0, 0}`.
struct Color {
  ///@{
  /// Channels, not multiplied by `a`. They blend as they are, with no gamma.
  float r = 0;
  float g = 0;
  float b = 0;
  ///@}
  float a = 1;  ///< Opacity: 0 is clear.

  friend constexpr bool operator==(const Color&, const Color&) = default;

  /// Clamps `t` to 0..1. This and the names below are Unity's, because `unity::Color` is this type.
  [[nodiscard]] static constexpr Color Lerp(Color from, Color to, float t);
  /// A `t` outside 0..1 goes past the ends.
  [[nodiscard]] static constexpr Color LerpUnclamped(Color from, Color to, float t);
  ///@{
  /// Unity's values. All but `clear` are opaque.
  static const Color clear, black, gray, grey, white, red, green, blue, cyan, magenta, yellow;
  ///@}
};

inline constexpr Color Color::clear{0, 0, 0, 0};
inline constexpr Color Color::black{0, 0, 0};
inline constexpr Color Color::gray{0.5f, 0.5f, 0.5f};
inline constexpr Color Color::grey = gray;
inline constexpr Color Color::white{1, 1, 1};
inline constexpr Color Color::red{1, 0, 0};
inline constexpr Color Color::green{0, 1, 0};
inline constexpr Color Color::blue{0, 0, 1};
inline constexpr Color Color::cyan{0, 1, 1};
inline constexpr Color Color::magenta{1, 0, 1};
inline constexpr Color Color::yellow{1, 235.0f / 255, 4.0f / 255};

template <>
struct ValueTraits<Vec2> {
  using ListedFloats = ValueTraits;
  static constexpr std::array<float, 2> to_components(const Vec2& v) { return {v.x, v.y}; }
  static constexpr Vec2 from_components(const std::array<float, 2>& c) { return {c[0], c[1]}; }
};

template <>
struct ValueTraits<Vec3> {
  using ListedFloats = ValueTraits;
  static constexpr std::array<float, 3> to_components(const Vec3& v) { return {v.x, v.y, v.z}; }
  static constexpr Vec3 from_components(const std::array<float, 3>& c) { return {c[0], c[1], c[2]}; }
};

template <>
struct ValueTraits<Vec4> {
  using ListedFloats = ValueTraits;
  static constexpr std::array<float, 4> to_components(const Vec4& v) { return {v.x, v.y, v.z, v.w}; }
  static constexpr Vec4 from_components(const std::array<float, 4>& c) { return {c[0], c[1], c[2], c[3]}; }
};

template <>
struct ValueTraits<Color> {
  using ListedFloats = ValueTraits;
  static constexpr std::array<float, 4> to_components(const Color& v) { return {v.r, v.g, v.b, v.a}; }
  static constexpr Color from_components(const std::array<float, 4>& c) { return {c[0], c[1], c[2], c[3]}; }
};

namespace detail {

template <class T>
concept Vector = std::same_as<T, Vec2> || std::same_as<T, Vec3> || std::same_as<T, Vec4>;

template <class T>
concept VectorOrColor = Vector<T> || std::same_as<T, Color>;

}  // namespace detail

// Arithmetic is on each component, a colour's alpha included.

constexpr Vec2 operator+(Vec2 p, Vec2 q) { return {p.x + q.x, p.y + q.y}; }
constexpr Vec2 operator-(Vec2 p, Vec2 q) { return {p.x - q.x, p.y - q.y}; }
constexpr Vec2 operator*(Vec2 p, float k) { return {p.x * k, p.y * k}; }
constexpr Vec2 operator/(Vec2 p, float k) { return {p.x / k, p.y / k}; }

constexpr Vec3 operator+(Vec3 p, Vec3 q) { return {p.x + q.x, p.y + q.y, p.z + q.z}; }
constexpr Vec3 operator-(Vec3 p, Vec3 q) { return {p.x - q.x, p.y - q.y, p.z - q.z}; }
constexpr Vec3 operator*(Vec3 p, float k) { return {p.x * k, p.y * k, p.z * k}; }
constexpr Vec3 operator/(Vec3 p, float k) { return {p.x / k, p.y / k, p.z / k}; }

constexpr Vec4 operator+(Vec4 p, Vec4 q) { return {p.x + q.x, p.y + q.y, p.z + q.z, p.w + q.w}; }
constexpr Vec4 operator-(Vec4 p, Vec4 q) { return {p.x - q.x, p.y - q.y, p.z - q.z, p.w - q.w}; }
constexpr Vec4 operator*(Vec4 p, float k) { return {p.x * k, p.y * k, p.z * k, p.w * k}; }
constexpr Vec4 operator/(Vec4 p, float k) { return {p.x / k, p.y / k, p.z / k, p.w / k}; }

constexpr Color operator+(Color p, Color q) { return {p.r + q.r, p.g + q.g, p.b + q.b, p.a + q.a}; }
constexpr Color operator-(Color p, Color q) { return {p.r - q.r, p.g - q.g, p.b - q.b, p.a - q.a}; }
constexpr Color operator*(Color p, float k) { return {p.r * k, p.g * k, p.b * k, p.a * k}; }
constexpr Color operator/(Color p, float k) { return {p.r / k, p.g / k, p.b / k, p.a / k}; }

/// `p` tinted by `q`.
constexpr Color operator*(Color p, Color q) { return {p.r * q.r, p.g * q.g, p.b * q.b, p.a * q.a}; }
constexpr Color& operator*=(Color& p, Color q) { return p = p * q; }

constexpr Color Color::LerpUnclamped(Color from, Color to, float t) { return from + (to - from) * t; }
constexpr Color Color::Lerp(Color from, Color to, float t) {
  const float capped = t > 1 ? 1 : t;
  return LerpUnclamped(from, to, capped < 0 ? 0 : capped);
}

template <detail::VectorOrColor V>
constexpr V operator*(float k, V p) {
  return p * k;
}
template <detail::VectorOrColor V>
constexpr V operator-(V p) {
  return p * -1.0f;
}
template <detail::VectorOrColor V>
constexpr V& operator+=(V& p, const std::type_identity_t<V>& q) {
  return p = p + q;
}
template <detail::VectorOrColor V>
constexpr V& operator-=(V& p, const std::type_identity_t<V>& q) {
  return p = p - q;
}
template <detail::VectorOrColor V>
constexpr V& operator*=(V& p, float k) {
  return p = p * k;
}
template <detail::VectorOrColor V>
constexpr V& operator/=(V& p, float k) {
  return p = p / k;
}

[[nodiscard]] constexpr float dot(Vec2 p, Vec2 q) { return p.x * q.x + p.y * q.y; }
[[nodiscard]] constexpr float dot(Vec3 p, Vec3 q) { return p.x * q.x + p.y * q.y + p.z * q.z; }
[[nodiscard]] constexpr float dot(Vec4 p, Vec4 q) { return p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w; }

/// Positive when `q` is anticlockwise from `p`.
[[nodiscard]] constexpr float cross(Vec2 p, Vec2 q) { return p.x * q.y - p.y * q.x; }

/// Right-handed: `cross(x, y)` is `z`.
[[nodiscard]] constexpr Vec3 cross(Vec3 p, Vec3 q) {
  return {p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x};
}

namespace detail {

/// Summed in double, so that no float overflows or underflows on the way.
template <ComponentArray Array>
double magnitude(const Array& numbers) {
  double sum = 0;
  for (const auto number : numbers) sum += static_cast<double>(number) * static_cast<double>(number);
  return std::sqrt(sum);
}

}  // namespace detail

/// The Euclidean length, correct for very large and very small vectors too.
[[nodiscard]] inline float length(Vec2 p) { return static_cast<float>(detail::magnitude(std::array{p.x, p.y})); }
[[nodiscard]] inline float length(Vec3 p) { return static_cast<float>(detail::magnitude(std::array{p.x, p.y, p.z})); }
[[nodiscard]] inline float length(Vec4 p) {
  return static_cast<float>(detail::magnitude(std::array{p.x, p.y, p.z, p.w}));
}

/// `p` scaled to length 1. The zero vector stays zero.
template <detail::Vector V>
[[nodiscard]] V normalized(const V& p) {
  const float size = cotween::length(p);
  return size > 0 ? p / size : p;
}

/// The length of the shortest way from `from` to `to`: radians for angles and rotations.
template <Interpolable T>
[[nodiscard]] Scalar<T> distance_between(const T& from, const std::type_identity_t<T>& to) {
  return static_cast<Scalar<T>>(detail::magnitude(detail::difference(from, to)));
}

}  // namespace cotween
