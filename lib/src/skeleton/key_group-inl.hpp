// Interpolates the tracks of a `KeyGroup`, compiled for each target. See math/lanes.hpp.
// Each function may read and write up to a vector past `count`.

namespace cotween::detail::COTWEEN_TARGET {

inline void lerp_numbers(const float* from, const float* to, float fraction, std::size_t count, float* out) {
  for (std::size_t i = 0; i < count; i += lane_count) {
    const Floats start = load(from + i);
    store(start + (load(to + i) - start) * fraction, out + i);
  }
}

/// `width` numbers after a value is its in tangent, and as far again its out tangent.
inline void hermite_numbers(const float* from, const float* to, std::size_t width, HermiteWeights weights,
                            std::size_t count, float* out) {
  for (std::size_t i = 0; i < count; i += lane_count) {
    const Floats start = load(from + i);
    const Floats change = load(from + 2 * width + i) * weights.leave + (load(to + i) - start) * weights.cross +
                          load(to + width + i) * weights.arrive;
    store(start + change, out + i);
  }
}

/// Slerps `count` rotations, and writes each to its place in a pose.
inline void slerp_rotations(const float* from, const float* to, const SlerpSeries& series, const std::uint32_t* places,
                            std::size_t count, float* pose) {
  for (std::size_t i = 0; i < count; i += lane_count) {
    const Floats x0 = load(from + i);
    const Floats y0 = load(from + count + i);
    const Floats z0 = load(from + 2 * count + i);
    const Floats w0 = load(from + 3 * count + i);
    const Floats x1 = load(to + i);
    const Floats y1 = load(to + count + i);
    const Floats z1 = load(to + 2 * count + i);
    const Floats w1 = load(to + 3 * count + i);
    const Floats cosine = (x0 * x1 + y0 * y1) + (z0 * z1 + w0 * w1);
    const Floats gap = abs(cosine) - 1.0f;
    // Not Horner's rule, which would wait for the last coefficient before it began.
    Floats stay = series.stay[0];
    Floats go = series.go[0];
    Floats power = gap;
    for (std::size_t term = 1; term <= series.terms; ++term) {
      stay = stay + power * series.stay[term];
      go = go + power * series.go[term];
      power = power * gap;
    }
    go = select(cosine < 0.0f, -go, go);

    alignas(64) std::array<std::array<float, lane_count>, 4> turned;
    store(x0 * stay + x1 * go, turned[0].data());
    store(y0 * stay + y1 * go, turned[1].data());
    store(z0 * stay + z1 * go, turned[2].data());
    store(w0 * stay + w1 * go, turned[3].data());
    const std::size_t used = count - i < lane_count ? count - i : lane_count;
    for (std::size_t lane = 0; lane < used; ++lane) {
      float* const place = pose + places[i + lane];
      place[0] = turned[0][lane];
      place[pose_block_size] = turned[1][lane];
      place[2 * pose_block_size] = turned[2][lane];
      place[3 * pose_block_size] = turned[3][lane];
    }
  }
}

inline void overlay_numbers(const float* over, std::size_t count, float* out) {
  for (std::size_t i = 0; i < count; i += lane_count) {
    const Floats value = load(over + i);
    store(select(value == value, value, load(out + i)), out + i);  // NOLINT(misc-redundant-expression)
  }
}

}  // namespace cotween::detail::COTWEEN_TARGET
