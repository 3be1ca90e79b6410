// Short polynomials for kernels, each good over a stated range. Compiled once for each target: see lanes.hpp.
// The coefficients interpolate at Chebyshev nodes.

namespace cotween::detail::COTWEEN_TARGET {

/// Floats of this size have no fraction, so adding it rounds.
inline constexpr float rounding_bias = 0x1.8p23f;

/// The nearest whole number, for |x| < 2^22.
COTWEEN_LANE_FUNCTION Floats nearest_whole(Floats x) { return rounded_sum(x, rounding_bias) - rounding_bias; }

/// For x in [-126, 127]: gives 2^n for the nearest whole number n, and leaves x - n in `x`.
COTWEEN_LANE_FUNCTION Floats split_exponent(Floats& x) {
  constexpr float bias = rounding_bias + 127;  // The sum's low bits are then the exponent field of 2^n.
  const Floats sum = rounded_sum(x, bias);
  x = x - (sum - bias);
  return shifted_to_exponent(sum);
}

/// 2^x - 1 for x in [-0.5, 0.5], with a relative error under 7e-7.
COTWEEN_LANE_FUNCTION Floats exp2_fraction(Floats x) {
  constexpr float ln2 = std::numbers::ln2_v<float>;
  return x * (ln2 + x * (0.24022349f + x * (0.0555038101f + x * (0.00966636852f + x * 0.00133813027f))));
}

/// 2^x for x in [-126, 127], with a relative error under 4e-7. Exact for whole numbers.
COTWEEN_LANE_FUNCTION Floats exp2_short(Floats x) {
  const Floats power = split_exponent(x);
  return power * (1.0f + exp2_fraction(x));
}

/// sin(x pi / 2) for x in [-1, 1], within 2e-7. Its form makes it exact at -1, 0 and 1.
COTWEEN_LANE_FUNCTION Floats quarter_sine(Floats x) {
  const Floats s = x * x;
  return x + x * (1.0f - s) * (0.5707963f + s * (-0.0751669123f + s * (0.00452055196f + s * -0.000149966011f)));
}

/// cos(2 pi turns) for |turns| < 2^22, within 2e-7.
COTWEEN_LANE_FUNCTION Floats cos_turns(Floats turns) {
  return quarter_sine(1.0f - 4.0f * abs(turns - nearest_whole(turns)));
}

}  // namespace cotween::detail::COTWEEN_TARGET
