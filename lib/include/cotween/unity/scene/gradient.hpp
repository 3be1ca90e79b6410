#pragma once

#include <source_location>
#include <vector>

#include "cotween/math/vector.hpp"

namespace cotween::unity {

/// How a gradient gets from one key to the next. The numbers are those of Unity's files.
enum class GradientMode {
  Blend = 0,            ///< In a straight line, channel by channel.
  Fixed = 1,            ///< Not at all: it gives the first key at or after the time.
  PerceptualBlend = 2,  ///< Colours go through Oklab, and alpha in a straight line.
};

/// A colour of a `Gradient`. Its alpha does not count.
struct GradientColorKey {
  Color color;     ///< The gradient has exactly this at `time`.
  float time = 0;  ///< Usually from 0 to 1.

  constexpr GradientColorKey() = default;
  constexpr GradientColorKey(Color keyColor, float keyTime) : color(keyColor), time(keyTime) {}

  friend constexpr bool operator==(const GradientColorKey&, const GradientColorKey&) = default;
};

/// An opacity of a `Gradient`.
struct GradientAlphaKey {
  float alpha = 0;  ///< 0 is clear, and 1 opaque.
  float time = 0;   ///< Usually from 0 to 1.

  constexpr GradientAlphaKey() = default;
  constexpr GradientAlphaKey(float keyAlpha, float keyTime) : alpha(keyAlpha), time(keyTime) {}

  friend constexpr bool operator==(const GradientAlphaKey&, const GradientAlphaKey&) = default;
};

/// Unity's colour ramp, with separate keys for colour and alpha. It is a value, so a copy is independent. It is white
/// where it has no colour keys, and opaque where it has no alpha keys.
///
/// Keys are kept sorted by time, and there may be any number. One that is not finite is refused, with a diagnostic.
class Gradient {
  using Where = std::source_location;

 public:
  /// Beyond its first or last key, it gives that key. NaN gives the first. Does not allocate.
  [[nodiscard]] Color Evaluate(float time) const;

  /// `setColorKeys` and `setAlphaKeys` in one call.
  void SetKeys(const std::vector<GradientColorKey>& colorKeys, const std::vector<GradientAlphaKey>& alphaKeys,
               Where where = Where::current());

  /// A copy, as in C#.
  [[nodiscard]] std::vector<GradientColorKey> colorKeys() const { return colors_; }
  /// Replaces the colours, and keeps the opacities.
  void setColorKeys(const std::vector<GradientColorKey>& keys, Where where = Where::current());

  /// A copy, as in C#.
  [[nodiscard]] std::vector<GradientAlphaKey> alphaKeys() const { return alphas_; }
  /// Replaces the opacities, and keeps the colours.
  void setAlphaKeys(const std::vector<GradientAlphaKey>& keys, Where where = Where::current());

  ///@{
  /// How it goes from one key to the next.
  [[nodiscard]] GradientMode mode() const { return mode_; }
  void setMode(GradientMode mode) { mode_ = mode; }
  ///@}

  friend bool operator==(const Gradient&, const Gradient&) = default;

 private:
  std::vector<GradientColorKey> colors_;
  std::vector<GradientAlphaKey> alphas_;
  GradientMode mode_ = GradientMode::Blend;
};

}  // namespace cotween::unity
