#pragma once

#include "cotween/math/value_traits.hpp"
#include "cotween/unity/vector.hpp"

namespace cotween::unity {

/// Unity's rectangle: a corner and a size, which may be negative. It can be tweened and smoothed.
struct Rect {
  ///@{
  /// The corner that the size is measured from.
  float x = 0;
  float y = 0;
  ///@}
  ///@{
  /// From that corner to the opposite one.
  float width = 0;
  float height = 0;
  ///@}

  constexpr Rect() = default;
  constexpr Rect(float newX, float newY, float newWidth, float newHeight)
      : x(newX), y(newY), width(newWidth), height(newHeight) {}
  constexpr Rect(Vector2 corner, Vector2 extent) : Rect(corner.x, corner.y, extent.x, extent.y) {}

  /// From its four edges.
  [[nodiscard]] static constexpr Rect MinMaxRect(float left, float bottom, float right, float top) {
    return {left, bottom, right - left, top - bottom};
  }

  /// Replaces all four numbers.
  constexpr void Set(float newX, float newY, float newWidth, float newHeight) {
    *this = {newX, newY, newWidth, newHeight};
  }

  ///@{
  /// Setting the position or the centre moves it, and keeps its size.
  [[nodiscard]] constexpr Vector2 position() const { return {x, y}; }
  constexpr void setPosition(Vector2 corner) { *this = {corner, size()}; }
  [[nodiscard]] constexpr Vector2 center() const { return position() + size() / 2; }
  constexpr void setCenter(Vector2 middle) { setPosition(middle - size() / 2); }
  ///@}
  ///@{
  /// The width and the height. Setting them keeps `x` and `y`.
  [[nodiscard]] constexpr Vector2 size() const { return {width, height}; }
  constexpr void setSize(Vector2 extent) { *this = {position(), extent}; }
  ///@}

  ///@{
  /// Setting an edge or a corner leaves the opposite one where it is.
  [[nodiscard]] constexpr float xMin() const { return x; }
  [[nodiscard]] constexpr float yMin() const { return y; }
  [[nodiscard]] constexpr float xMax() const { return x + width; }
  [[nodiscard]] constexpr float yMax() const { return y + height; }
  [[nodiscard]] constexpr Vector2(min)() const { return position(); }
  [[nodiscard]] constexpr Vector2(max)() const { return position() + size(); }
  constexpr void setXMin(float edge) { Set(edge, y, xMax() - edge, height); }
  constexpr void setYMin(float edge) { Set(x, edge, width, yMax() - edge); }
  constexpr void setXMax(float edge) { width = edge - x; }
  constexpr void setYMax(float edge) { height = edge - y; }
  constexpr void setMin(Vector2 corner) { *this = MinMaxRect(corner.x, corner.y, xMax(), yMax()); }
  constexpr void setMax(Vector2 corner) { setSize(corner - position()); }
  ///@}

  /// The low edges are inside it, and the high edges are not. A negative size holds nothing, unless `allowInverse`.
  [[nodiscard]] constexpr bool Contains(Vector2 point, bool allowInverse = false) const {
    const auto within = [allowInverse](float at, float from, float to) {
      return (at >= from && at < to) || (allowInverse && at <= from && at > to);
    };
    return within(point.x, x, xMax()) && within(point.y, y, yMax());
  }

  /// Touching is not overlapping. With `allowInverse`, negative sizes are turned round first.
  [[nodiscard]] constexpr bool Overlaps(Rect other, bool allowInverse = false) const {
    const Rect a = allowInverse ? upright() : *this;
    const Rect b = allowInverse ? other.upright() : other;
    return b.xMax() > a.x && b.x < a.xMax() && b.yMax() > a.y && b.y < a.yMax();
  }

  /// Between points and their shares of the width and height, which are clamped to 0..1.
  [[nodiscard]] static Vector2 NormalizedToPoint(Rect rect, Vector2 shares) {
    return {Mathf::Lerp(rect.x, rect.xMax(), shares.x), Mathf::Lerp(rect.y, rect.yMax(), shares.y)};
  }
  /// Undoes `NormalizedToPoint`: how far across and up the point is, each clamped to 0..1.
  [[nodiscard]] static Vector2 PointToNormalized(Rect rect, Vector2 point) {
    return {Mathf::InverseLerp(rect.x, rect.xMax(), point.x), Mathf::InverseLerp(rect.y, rect.yMax(), point.y)};
  }

  /// Exact.
  friend constexpr bool operator==(const Rect&, const Rect&) = default;

  static const Rect zero;  ///< At the origin, with no size.

 private:
  [[nodiscard]] constexpr Rect upright() const {
    return {Mathf::Min(x, xMax()), Mathf::Min(y, yMax()), Mathf::Abs(width), Mathf::Abs(height)};
  }
};

inline constexpr Rect Rect::zero{};

}  // namespace cotween::unity

template <>
struct cotween::ValueTraits<cotween::unity::Rect>
    : Members<&unity::Rect::x, &unity::Rect::y, &unity::Rect::width, &unity::Rect::height> {};
