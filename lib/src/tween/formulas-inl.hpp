// The formulas of tweens. Compiled once for each target: see math/lanes.hpp. Those that are templates also serve
// doubles. tween/path.hpp explains their terms.

namespace cotween::detail::COTWEEN_TARGET::tweens {

template <class N>
concept Number = std::same_as<N, Floats> || std::same_as<N, double>;

/// Exactly `to` at 1, which the sum may pass by a rounding.
COTWEEN_LANE_FUNCTION Floats plain_value(Floats from, Floats to, Floats blend) {
  return select(blend == 1.0f, to, from + (to - from) * blend);
}

template <Number N>
struct Bend {
  N end;
  N pull;
  N drift;
  N low;
  N high;
};

/// The two are what the eased blend and the phase lack of their final values.
template <Number N>
COTWEEN_LANE_FUNCTION N bent_value(const Bend<N>& bend, N blend_to_go, N phase_to_go) {
  return lesser(greater(bend.end - blend_to_go * bend.pull - phase_to_go * bend.drift, bend.low), bend.high);
}

/// The share of the curve that shows at `phase`. It rises from 1 - |hide| to 1 over the first third: at once if `hide`
/// is positive, and otherwise from rest, which a curve that starts vertically needs.
template <Number N>
COTWEEN_LANE_FUNCTION N ramp(N hide, N phase) {
  const N done = lesser(phase * N(3.0f), N(1.0f));
  const N left = N(1.0f) - done;
  return N(1.0f) - left * left * (abs(hide) * (N(1.0f) + done + done) - greater(hide, N(0.0f)) * done);
}

/// The share of its reach that a coast has covered.
template <Number N>
COTWEEN_LANE_FUNCTION N coasted(N haste, N phase) {
  const N way = haste * phase;
  return way / (N(1.0f) + way);
}

/// One coordinate of a Bezier curve, as a cubic in the distance of its parameter from a centre: 0, 1/2 or 1. Only there
/// can a curve's time stand still, and a float must not lose that distance.
struct CentredCubic {
  Floats a;
  Floats b;
  Floats c;

  COTWEEN_LANE_FUNCTION Floats rise(Floats u) const { return ((a * u + b) * u + c) * u; }
};

COTWEEN_LANE_FUNCTION CentredCubic centred_cubic(Floats first, Floats second, Floats centre) {
  const Floats a = 1.0f + 3.0f * (first - second);
  const Floats at_ends = 3.0f * select(centre == 0.0f, first, 1.0f - second);
  return {a, 3.0f * (second - (first + first) + a * centre),
          select(centre == 0.5f, 0.75f * (1.0f - first + second), at_ends)};
}

COTWEEN_LANE_FUNCTION Floats bezier_at_centre(Floats first, Floats second, Floats centre) {
  return select(centre == 0.5f, 0.125f + 0.375f * (first + second), centre);
}

/// Finds where a Bezier curve has a given time: `halve` the bracket `steps` times, and then follow the chord.
struct BezierSearch {
  static constexpr int steps = 9;
  static constexpr float half_width(int round) { return 0.25f / static_cast<float>(1 << round); }

  /// Gives the bracket's new low end.
  COTWEEN_LANE_FUNCTION Floats halve(float by) const {
    const Floats middle = low + by;
    return select(time.rise(middle) <= wanted, middle, low);
  }

  COTWEEN_LANE_FUNCTION Floats height(Floats y1, Floats y2) const {
    const Floats high = low + half_width(steps - 1);
    const Floats early = time.rise(low);
    const Floats share = lesser((wanted - early) / greater(time.rise(high) - early, 1e-30f), 1.0f);
    const CentredCubic curve = centred_cubic(y1, y2, centre);
    const Floats first = curve.rise(low);
    return bezier_at_centre(y1, y2, centre) + (first + (curve.rise(high) - first) * greater(share, 0.0f));
  }

  Floats centre;
  CentredCubic time;
  Floats wanted;
  Floats low;
};

/// The centre is the one nearest to the answer, by the times at 1/4 and 3/4.
COTWEEN_LANE_FUNCTION BezierSearch begin_search(Floats x1, Floats x2, Floats t) {
  const Floats late = select(t * 64.0f < 27.0f + 9.0f * x1 + 27.0f * x2, Floats(0.5f), Floats(1.0f));
  const Floats centre = select(t * 64.0f < 1.0f + 27.0f * x1 + 9.0f * x2, Floats(0.0f), late);
  return {centre, centred_cubic(x1, x2, centre), t - bezier_at_centre(x1, x2, centre), centre * -0.5f};
}

/// From 1/4 to 2, of either sign. Opposite slopes of 2 meet at a height of 1.
COTWEEN_LANE_FUNCTION Floats noise_slope(Words cell) {
  Words hash = cell * 0x9e3779b1U;
  hash = (hash ^ shifted_down<15>(hash)) * 0x85ebca6bU;
  hash = (hash ^ shifted_down<13>(hash)) * 0xc2b2ae35U;
  const Floats draw = from_bits(shifted_down<9>(hash) ^ 0x40000000U) - 3.0f;
  return copysign(Floats(0.25f), draw) + 1.75f * draw;
}

/// Gradient noise from -1 to 1, at `along` cells past `origin`, from 0 to 2^22. Each component has its own, whose cells
/// begin at other times.
COTWEEN_LANE_FUNCTION Floats shake_noise(Words origin, Floats along, std::uint32_t component) {
  along = along + static_cast<float>(component * 25U % 64U) / 64.0f;
  const Floats whole = floor(along);
  const Floats x = along - whole;
  const Words cell = origin + bits_of(whole + rounding_bias) + component * 0x632be5abU;
  const Floats first = noise_slope(cell) * x;
  return first + x * x * x * (x * (x * 6.0f - 15.0f) + 10.0f) * (noise_slope(cell + 1U) * (x - 1.0f) - first);
}

/// sin(2 pi turns) for |turns| < 2^22.
COTWEEN_LANE_FUNCTION Floats sin_turns(Floats turns) {
  const Floats quarters = 4.0f * (turns - nearest_whole(turns));
  return quarter_sine(copysign(lesser(abs(quarters), 2.0f - abs(quarters)), quarters));
}

/// What is left of a shake's or a punch's strength. `peak` is the phase of its first swing.
COTWEEN_LANE_FUNCTION Floats wobble_fade(Floats peak, Floats phase) {
  return lesser((1.0f - phase) / (1.0f - peak), 1.0f);
}

/// A blend from the start value, and not a sum with it, so that retriggering never builds up past the strength.
template <Number N>
COTWEEN_LANE_FUNCTION N wobble_value(N from, N swing, N peak, N phase) {
  return from + (swing - from) * lesser(phase / peak, N(1.0f));
}

}  // namespace cotween::detail::COTWEEN_TARGET::tweens
