// The vocabulary of lanes_scalar.hpp on Highway's vectors. Highway includes this once for each target.

#include <hwy/highway.h>

#if HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3 || \
    ((HWY_TARGET & COTWEEN_NEON_TARGETS) != 0 && HWY_ARCH_ARM_A64)

HWY_BEFORE_NAMESPACE();
namespace cotween::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using LaneTag = hn::ScalableTag<float>;
inline constexpr std::size_t lane_count = hn::MaxLanes(LaneTag{});
static_assert(max_lane_count % lane_count == 0);

struct Floats {
  Floats() = default;
  COTWEEN_LANE_FUNCTION Floats(float value) : raw(hn::Set(LaneTag{}, value)) {}
  COTWEEN_LANE_FUNCTION Floats(hn::Vec<LaneTag> values) : raw(values) {}

  hn::Vec<LaneTag> raw;
};

struct Mask {
  hn::Mask<LaneTag> raw;
};

COTWEEN_LANE_FUNCTION Floats operator+(Floats a, Floats b) { return hn::Add(a.raw, b.raw); }
COTWEEN_LANE_FUNCTION Floats operator-(Floats a, Floats b) { return hn::Sub(a.raw, b.raw); }
COTWEEN_LANE_FUNCTION Floats operator*(Floats a, Floats b) { return hn::Mul(a.raw, b.raw); }
COTWEEN_LANE_FUNCTION Floats operator/(Floats a, Floats b) { return hn::Div(a.raw, b.raw); }
COTWEEN_LANE_FUNCTION Floats operator-(Floats a) { return hn::Neg(a.raw); }

COTWEEN_LANE_FUNCTION Mask operator<(Floats a, Floats b) { return {hn::Lt(a.raw, b.raw)}; }
COTWEEN_LANE_FUNCTION Mask operator<=(Floats a, Floats b) { return {hn::Le(a.raw, b.raw)}; }
COTWEEN_LANE_FUNCTION Mask operator>(Floats a, Floats b) { return b < a; }
COTWEEN_LANE_FUNCTION Mask operator>=(Floats a, Floats b) { return b <= a; }
COTWEEN_LANE_FUNCTION Mask operator==(Floats a, Floats b) { return {hn::Eq(a.raw, b.raw)}; }
// Not Highway's Ne, which is false for NaN on some targets.
COTWEEN_LANE_FUNCTION Mask operator!=(Floats a, Floats b) { return {hn::Not(hn::Eq(a.raw, b.raw))}; }

COTWEEN_LANE_FUNCTION Mask operator&&(Mask a, Mask b) { return {hn::And(a.raw, b.raw)}; }
COTWEEN_LANE_FUNCTION Mask operator||(Mask a, Mask b) { return {hn::Or(a.raw, b.raw)}; }
COTWEEN_LANE_FUNCTION Mask operator!(Mask a) { return {hn::Not(a.raw)}; }

COTWEEN_LANE_FUNCTION Floats load(const float* from) { return hn::LoadU(LaneTag{}, from); }
COTWEEN_LANE_FUNCTION void store(Floats values, float* to) { hn::StoreU(values.raw, LaneTag{}, to); }

COTWEEN_LANE_FUNCTION Floats load_time_since(double now, const double* times) {
  const hn::Repartition<double, LaneTag> wide;
  const hn::Half<LaneTag> half;
  const auto low = hn::DemoteTo(half, hn::Sub(hn::Set(wide, now), hn::LoadU(wide, times)));
  const auto high = hn::DemoteTo(half, hn::Sub(hn::Set(wide, now), hn::LoadU(wide, times + lane_count / 2)));
  return hn::Combine(LaneTag{}, high, low);
}

template <std::same_as<Floats>... Fields>
COTWEEN_LANE_FUNCTION void load_records(const float* from, Fields&... fields) {
  if constexpr (sizeof...(Fields) == 2) {
    hn::LoadInterleaved2(LaneTag{}, from, fields.raw...);
  } else if constexpr (sizeof...(Fields) == 3) {
    hn::LoadInterleaved3(LaneTag{}, from, fields.raw...);
  } else {
    hn::LoadInterleaved4(LaneTag{}, from, fields.raw...);
  }
}

template <std::same_as<Floats>... Fields>
COTWEEN_LANE_FUNCTION void store_records(float* to, Fields... fields) {
  if constexpr (sizeof...(Fields) == 2) {
    hn::StoreInterleaved2(fields.raw..., LaneTag{}, to);
  } else if constexpr (sizeof...(Fields) == 3) {
    hn::StoreInterleaved3(fields.raw..., LaneTag{}, to);
  } else {
    hn::StoreInterleaved4(fields.raw..., LaneTag{}, to);
  }
}

COTWEEN_LANE_FUNCTION bool any(Mask mask) { return !hn::AllFalse(LaneTag{}, mask.raw); }
COTWEEN_LANE_FUNCTION bool every(Mask mask) { return hn::AllTrue(LaneTag{}, mask.raw); }

COTWEEN_LANE_FUNCTION std::uint32_t mask_bits(Mask mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(LaneTag{}, mask.raw, bytes.data());
  return bytes[0] | (std::uint32_t{bytes[1]} << 8U);
}

COTWEEN_LANE_FUNCTION Floats select(Mask mask, Floats yes, Floats no) {
  return hn::IfThenElse(mask.raw, yes.raw, no.raw);
}

#if HWY_ARCH_X86
COTWEEN_LANE_FUNCTION Floats lesser(Floats a, Floats b) { return hn::Min(a.raw, b.raw); }
COTWEEN_LANE_FUNCTION Floats greater(Floats a, Floats b) { return hn::Max(a.raw, b.raw); }
#else
// Arm's own minimum and maximum treat NaN and the two zeros differently.
COTWEEN_LANE_FUNCTION Floats lesser(Floats a, Floats b) { return select(a < b, a, b); }
COTWEEN_LANE_FUNCTION Floats greater(Floats a, Floats b) { return select(a > b, a, b); }
#endif

COTWEEN_LANE_FUNCTION Floats abs(Floats x) { return hn::Abs(x.raw); }
COTWEEN_LANE_FUNCTION Floats copysign(Floats size, Floats sign) { return hn::CopySign(size.raw, sign.raw); }
COTWEEN_LANE_FUNCTION Floats floor(Floats x) { return hn::Floor(x.raw); }
COTWEEN_LANE_FUNCTION Floats sqrt(Floats x) { return hn::Sqrt(x.raw); }

COTWEEN_LANE_FUNCTION Floats rounded_sum(Floats a, float b) { return a + b; }

COTWEEN_LANE_FUNCTION Floats shifted_to_exponent(Floats x) {
  return hn::BitCast(LaneTag{}, hn::ShiftLeft<23>(hn::BitCast(hn::RebindToUnsigned<LaneTag>{}, x.raw)));
}

}  // namespace cotween::detail::HWY_NAMESPACE

#define COTWEEN_TARGET HWY_NAMESPACE
#include "math/elementary-inl.hpp"
// The curves are built on the functions above.
#include "math/easing-inl.hpp"
#undef COTWEEN_TARGET
HWY_AFTER_NAMESPACE();

#endif
