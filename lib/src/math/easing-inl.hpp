// The standard easing curves, with no branches. Compiled once for each target: see lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

/// `Ease` lists the families in this order, each as in, out and in-out.
enum class EaseFamily { quad, cubic, quart, quint, sine, expo, circ, back, elastic, bounce };

/// Dips by 10% when `pull` is 1.70158.
COTWEEN_LANE_FUNCTION Floats back_in(Floats t, float pull) { return t * t * (t + pull * (t - 1.0f)) + 0.0f; }

/// A cosine that halves ten times. `scale` is 1 over the value at which it would otherwise end.
COTWEEN_LANE_FUNCTION Floats elastic_out(Floats t, float turns, float scale) {
  return (1.0f - exp2_short(t * -10.0f) * cos_turns(t * turns)) * scale;
}

COTWEEN_LANE_FUNCTION Floats bounce_arc(Floats x, float middle, float height) {
  const Floats from_middle = x - middle;
  return from_middle * from_middle + height;
}

/// The lowest of four parabolas, each half as wide as the one before.
COTWEEN_LANE_FUNCTION Floats bounce_out(Floats t) {
  const Floats x = t * 2.75f;
  return lesser(lesser(x * x, bounce_arc(x, 1.5f, 0.75f)),
                lesser(bounce_arc(x, 2.25f, 0.9375f), bounce_arc(x, 2.625f, 0.984375f)));
}

template <EaseFamily Family>
COTWEEN_LANE_FUNCTION Floats eased_out(Floats t);

template <EaseFamily Family>
COTWEEN_LANE_FUNCTION Floats eased_in(Floats t) {
  if constexpr (Family == EaseFamily::quad) {
    return t * t;
  } else if constexpr (Family == EaseFamily::cubic) {
    return t * t * t;
  } else if constexpr (Family == EaseFamily::quart) {
    return (t * t) * (t * t);
  } else if constexpr (Family == EaseFamily::quint) {
    return (t * t) * (t * t) * t;
  } else if constexpr (Family == EaseFamily::expo) {
    return (exp2_short(t * 10.0f) - 1.0f) * (1.0f / 1023.0f);
  } else if constexpr (Family == EaseFamily::circ) {
    return 1.0f - sqrt((1.0f - t) * (1.0f + t));
  } else if constexpr (Family == EaseFamily::back) {
    return back_in(t, 1.70158f);
  } else {
    return 1.0f - eased_out<Family>(1.0f - t);
  }
}

template <EaseFamily Family>
COTWEEN_LANE_FUNCTION Floats eased_out(Floats t) {
  if constexpr (Family == EaseFamily::sine) {
    return quarter_sine(t);
  } else if constexpr (Family == EaseFamily::circ) {
    return sqrt(t * (2.0f - t));  // Not the mirror image: 1 - t would round where this curve is steepest.
  } else if constexpr (Family == EaseFamily::elastic) {
    return elastic_out(t, 10.0f / 3.0f, 2048.0f / 2049.0f);
  } else if constexpr (Family == EaseFamily::bounce) {
    return bounce_out(t);
  } else {
    return 1.0f - eased_in<Family>(1.0f - t);
  }
}

/// The first half of an in-out curve, stretched to the unit square. By tradition two families differ from their in
/// form.
template <EaseFamily Family>
COTWEEN_LANE_FUNCTION Floats eased_first_half(Floats t) {
  if constexpr (Family == EaseFamily::back) {
    return back_in(t, 1.70158f * 1.525f);
  } else if constexpr (Family == EaseFamily::elastic) {
    return 1.0f - elastic_out(1.0f - t, 10.0f / 4.5f, 1.0001696f);
  } else {
    return eased_in<Family>(t);
  }
}

template <EaseFamily Family>
COTWEEN_LANE_FUNCTION Floats eased_in_out(Floats t) {
  if constexpr (Family == EaseFamily::sine) {
    return 0.5f + 0.5f * quarter_sine(t + t - 1.0f);
  } else {
    const auto early = t < 0.5f;
    const Floats from_end = select(early, t, 1.0f - t);
    const Floats half = 0.5f * eased_first_half<Family>(from_end + from_end);
    return select(early, half, 1.0f - half);
  }
}

/// `ease(Curve, t)` for `t` in [0, 1], bit for bit: exactly 0 at 0 and 1 at 1. Other inputs are safe, and meaningless.
template <Ease Curve>
COTWEEN_LANE_FUNCTION Floats eased(Floats t) {
  constexpr int index = static_cast<int>(Curve) - 1;
  constexpr auto family = static_cast<EaseFamily>(index / 3);
  if constexpr (Curve == Ease::linear) {
    return t;
  } else if constexpr (index % 3 == 0) {
    return eased_in<family>(t);
  } else if constexpr (index % 3 == 1) {
    return eased_out<family>(t);
  } else {
    return eased_in_out<family>(t);
  }
}

}  // namespace cotween::detail::COTWEEN_TARGET
