// What the tween kernels need besides the vocabulary of math/lanes.hpp, on Highway's vectors: `Doubles` and `Words`
// hold as many numbers as `Floats` does. formulas.hpp has the same on one lane.

namespace cotween::detail::COTWEEN_TARGET::tweens {

using DoubleTag = hn::Repartition<double, LaneTag>;
using WordTag = hn::RebindToUnsigned<LaneTag>;

struct Doubles {
  COTWEEN_LANE_FUNCTION Doubles(double value) : low(hn::Set(DoubleTag{}, value)), high(low) {}
  COTWEEN_LANE_FUNCTION Doubles(hn::Vec<DoubleTag> first, hn::Vec<DoubleTag> second) : low(first), high(second) {}

  hn::Vec<DoubleTag> low;
  hn::Vec<DoubleTag> high;
};

COTWEEN_LANE_FUNCTION Doubles operator+(const Doubles& a, const Doubles& b) {
  return {hn::Add(a.low, b.low), hn::Add(a.high, b.high)};
}
COTWEEN_LANE_FUNCTION Doubles operator-(const Doubles& a, const Doubles& b) {
  return {hn::Sub(a.low, b.low), hn::Sub(a.high, b.high)};
}
COTWEEN_LANE_FUNCTION Doubles operator*(const Doubles& a, const Doubles& b) {
  return {hn::Mul(a.low, b.low), hn::Mul(a.high, b.high)};
}
COTWEEN_LANE_FUNCTION Doubles smaller(const Doubles& a, const Doubles& b) {
  return {hn::Min(a.low, b.low), hn::Min(a.high, b.high)};
}
COTWEEN_LANE_FUNCTION Doubles whole_part(const Doubles& x) { return {hn::Floor(x.low), hn::Floor(x.high)}; }
COTWEEN_LANE_FUNCTION Doubles load_doubles(const double* from) {
  return {hn::LoadU(DoubleTag{}, from), hn::LoadU(DoubleTag{}, from + lane_count / 2)};
}
COTWEEN_LANE_FUNCTION Floats narrowed(const Doubles& x) {
  const hn::Half<LaneTag> half;
  return hn::Combine(LaneTag{}, hn::DemoteTo(half, x.high), hn::DemoteTo(half, x.low));
}

struct Words {
  COTWEEN_LANE_FUNCTION Words(std::uint32_t value) : raw(hn::Set(WordTag{}, value)) {}
  COTWEEN_LANE_FUNCTION Words(hn::Vec<WordTag> values) : raw(values) {}

  hn::Vec<WordTag> raw;
};

COTWEEN_LANE_FUNCTION Words operator+(Words a, Words b) { return hn::Add(a.raw, b.raw); }
COTWEEN_LANE_FUNCTION Words operator*(Words a, Words b) { return hn::Mul(a.raw, b.raw); }
COTWEEN_LANE_FUNCTION Words operator^(Words a, Words b) { return hn::Xor(a.raw, b.raw); }
template <int Bits>
COTWEEN_LANE_FUNCTION Words shifted_down(Words x) {
  return hn::ShiftRight<Bits>(x.raw);
}
COTWEEN_LANE_FUNCTION Words load_words(const std::uint32_t* from) { return hn::LoadU(WordTag{}, from); }
COTWEEN_LANE_FUNCTION Words bits_of(Floats x) { return hn::BitCast(WordTag{}, x.raw); }
COTWEEN_LANE_FUNCTION Floats from_bits(Words x) { return hn::BitCast(LaneTag{}, x.raw); }

}  // namespace cotween::detail::COTWEEN_TARGET::tweens

#include "tween/formulas-inl.hpp"
