#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

// Every easing maps progress to a blend fraction. All give exactly 0 at and below 0, and exactly 1 at and above 1.
// A progress of NaN gives 0.

namespace cotween {

/// The standard curves. Expo and elastic are rescaled, by under 0.1%, so that they meet their ends with no jump.
enum class Ease : std::uint8_t {  // NOLINT(readability-enum-initial-value): only the aliases have values
  // clang-format off
  linear,
  in_quad,    out_quad,    in_out_quad,
  in_cubic,   out_cubic,   in_out_cubic,
  in_quart,   out_quart,   in_out_quart,
  in_quint,   out_quint,   in_out_quint,
  in_sine,    out_sine,    in_out_sine,
  in_expo,    out_expo,    in_out_expo,
  in_circ,    out_circ,    in_out_circ,
  in_back,    out_back,    in_out_back,
  in_elastic, out_elastic, in_out_elastic,
  in_bounce,  out_bounce,  in_out_bounce,

  // The same curves as DOTween spells them.
  Linear = linear,
  InQuad = in_quad,       OutQuad = out_quad,       InOutQuad = in_out_quad,
  InCubic = in_cubic,     OutCubic = out_cubic,     InOutCubic = in_out_cubic,
  InQuart = in_quart,     OutQuart = out_quart,     InOutQuart = in_out_quart,
  InQuint = in_quint,     OutQuint = out_quint,     InOutQuint = in_out_quint,
  InSine = in_sine,       OutSine = out_sine,       InOutSine = in_out_sine,
  InExpo = in_expo,       OutExpo = out_expo,       InOutExpo = in_out_expo,
  InCirc = in_circ,       OutCirc = out_circ,       InOutCirc = in_out_circ,
  InBack = in_back,       OutBack = out_back,       InOutBack = in_out_back,
  InElastic = in_elastic, OutElastic = out_elastic, InOutElastic = in_out_elastic,
  InBounce = in_bounce,   OutBounce = out_bounce,   InOutBounce = in_out_bounce,
  // clang-format on
};

/// How many curves `Ease` has. They count from 0.
inline constexpr std::size_t ease_count = static_cast<std::size_t>(Ease::in_out_bounce) + 1;

/// Every `Ease`, in order.
inline constexpr std::array<Ease, ease_count> all_eases = [] {
  std::array<Ease, ease_count> eases{};
  for (std::size_t i = 0; i < ease_count; ++i) eases[i] = static_cast<Ease>(i);
  return eases;
}();

/// Evaluates `curve` at progress `t`. A number that names no `Ease` is linear.
[[nodiscard]] float ease(Ease curve, float t);

/// The name as it is spelt in code, such as "in_out_quad". Empty for a number that names no `Ease`.
[[nodiscard]] std::string_view ease_name(Ease curve);

/// The `Ease` that has this name, if any.
[[nodiscard]] std::optional<Ease> ease_named(std::string_view name);

/// CSS's `cubic-bezier()`: a curve from (0, 0) to (1, 1) with two control points. Linear if any is not finite.
struct CubicBezier {
  float x1 = 0;  ///< Clamped to [0, 1], as is `x2`, so that time never runs backwards.
  float y1 = 0;  ///< Outside [0, 1] the curve overshoots.
  float x2 = 1;  ///< The second control point's time.
  float y2 = 1;  ///< Its value, which may overshoot too.

  [[nodiscard]] float operator()(float t) const;
};

/// Which ends of a `Steps` curve have a jump: CSS's `jump-end`, `jump-start`, `jump-both` and `jump-none`.
enum class Jump : std::uint8_t { end, start, both, none };

/// CSS's `steps()`: holds `count` levels for equal times. A jump at the start comes just after 0.
struct Steps {
  int count = 1;          ///< At least 1, or 2 with `Jump::none`. Less counts as that.
  Jump jump = Jump::end;  ///< At which ends of the curve the level changes.

  [[nodiscard]] float operator()(float t) const;
};

namespace detail {

template <class T>
concept SampledCurve = requires(const T& curve, float time) {
  { curve.sample(time) } -> std::convertible_to<float>;
};

template <class T>
concept StatelessCurve = std::is_empty_v<T> && std::is_default_constructible_v<T> && !SampledCurve<T> &&
                         std::is_invocable_r_v<float, const T&, float>;

}  // namespace detail

/// Any easing, as one small, trivially copyable value. Linear by default.
class Easing {
 public:
  constexpr Easing() : Easing(Ease::linear) {}
  constexpr Easing(Ease curve) : kind_(Kind::built_in), shape_{.built_in = curve} {}
  constexpr Easing(CubicBezier curve) : kind_(Kind::bezier), shape_{.bezier = curve} {}
  constexpr Easing(Steps steps) : kind_(Kind::steps), shape_{.steps = steps} {}

  /// `function` is called only with a progress in [0, 1]. It should run from 0 to 1, or the ends will jump.
  constexpr Easing(float (*function)(float)) : kind_(Kind::function), shape_{.function = function} {}

  /// The same for a lambda that captures nothing. A curve that needs data is an object with a `sample` function.
  template <detail::StatelessCurve Function>
  constexpr Easing(Function) : Easing(&call<Function>) {}

  /// Refers to a curve, such as a `Track<float>`, that is sampled at times from 0 to 1. The curve must outlive this
  /// easing and its copies, and stay put.
  template <detail::SampledCurve Curve>
  constexpr Easing(const Curve& curve) : kind_(Kind::sampled), shape_{.sampled = {&curve, &sample<Curve>}} {}

  template <detail::SampledCurve Curve>
  Easing(const Curve&&) = delete;  // An Easing does not own its curve: keep the curve in a variable that outlives it.

  [[nodiscard]] float operator()(float t) const;

  /// The rate of change at `t`, which is clamped to [0, 1]; one-sided at the ends. Always finite: it is 0 for steps,
  /// and about 1000 where a curve is vertical. For functions and sampled curves it is estimated from three points.
  [[nodiscard]] float slope(float t) const;

  /// The `Ease` that this was made from, if it was made from one that exists.
  [[nodiscard]] constexpr std::optional<Ease> built_in() const {
    if (kind_ != Kind::built_in || shape_.built_in > Ease::in_out_bounce) return std::nullopt;
    return shape_.built_in;
  }

  /// The `CubicBezier` that this was made from, if it was made from one.
  [[nodiscard]] constexpr std::optional<CubicBezier> bezier() const {
    if (kind_ != Kind::bezier) return std::nullopt;
    return shape_.bezier;
  }

  /// What is wrong with this easing, and the fix; empty if nothing is. A faulty easing can still be evaluated.
  [[nodiscard]] std::string_view error() const;

 private:
  enum class Kind : std::uint8_t { built_in, bezier, steps, function, sampled };

  struct Sampled {
    const void* curve;
    float (*sample)(const void* curve, float t);
  };

  union Shape {
    Ease built_in;
    CubicBezier bezier;
    Steps steps;
    float (*function)(float);
    Sampled sampled;
  };

  template <class Function>
  static float call(float t) {
    return static_cast<float>(Function{}(t));
  }

  template <class Curve>
  static float sample(const void* curve, float t) {
    return static_cast<float>(static_cast<const Curve*>(curve)->sample(t));
  }

  /// The curve itself, with its ends as they are.
  [[nodiscard]] float unpinned(float t) const;

  Kind kind_;
  Shape shape_;
};

}  // namespace cotween
