// The operations of quad.hpp on 128-bit vectors, compiled for each vector target. See math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

using QuadTag = hn::FixedTag<float, 4>;

struct Quad {
  hn::Vec<QuadTag> raw;
};

COTWEEN_LANE_FUNCTION Quad load_quad(const float* from) { return {hn::LoadU(QuadTag{}, from)}; }
COTWEEN_LANE_FUNCTION void store_quad(Quad quad, float* to) { hn::StoreU(quad.raw, QuadTag{}, to); }

COTWEEN_LANE_FUNCTION Quad operator+(Quad a, Quad b) { return {hn::Add(a.raw, b.raw)}; }
COTWEEN_LANE_FUNCTION Quad operator*(Quad a, Quad b) { return {hn::Mul(a.raw, b.raw)}; }
COTWEEN_LANE_FUNCTION Quad operator*(Quad a, float k) { return {hn::Mul(a.raw, hn::Set(QuadTag{}, k))}; }

COTWEEN_LANE_FUNCTION Quad with_signs(float k, Quad signs) { return {hn::Xor(hn::Set(QuadTag{}, k), signs.raw)}; }

// Shuffles of integers take a third of the time of those of floats on some processors.
using QuadBits = hn::Vec<hn::RebindToUnsigned<QuadTag>>;
COTWEEN_LANE_FUNCTION QuadBits bits_of(Quad a) { return hn::BitCast(hn::RebindToUnsigned<QuadTag>{}, a.raw); }
COTWEEN_LANE_FUNCTION Quad yxwz(Quad a) { return {hn::BitCast(QuadTag{}, hn::Shuffle2301(bits_of(a)))}; }
COTWEEN_LANE_FUNCTION Quad zwxy(Quad a) { return {hn::BitCast(QuadTag{}, hn::Shuffle1032(bits_of(a)))}; }
COTWEEN_LANE_FUNCTION Quad wzyx(Quad a) { return {hn::BitCast(QuadTag{}, hn::Shuffle0123(bits_of(a)))}; }

COTWEEN_LANE_FUNCTION Quad with_w(Quad a, Quad b) { return {hn::IfThenElse(hn::FirstN(QuadTag{}, 3), a.raw, b.raw)}; }

}  // namespace cotween::detail::COTWEEN_TARGET
