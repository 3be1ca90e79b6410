// Steps a block of tweens. Compiled once for each target: see math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

COTWEEN_LANE_FUNCTION Floats lane_progress(const LaneBlock& block, std::size_t lane, double now) {
  return lesser(load_time_since(now, &block.start[lane]) / load_narrowed(&block.duration[lane]), 1.0f);
}

/// Fills `blends`, and tells whether any lane is nearly done.
template <Ease Curve>
bool ease_block(const LaneBlock& block, double now, float* blends) {
  Floats furthest = 0.0f;
  const std::size_t count = block.count;
  for (std::size_t lane = 0; lane < count; lane += lane_count) {
    const Floats progress = lane_progress(block, lane, now);
    furthest = greater(furthest, progress);
    store(eased<Curve>(progress), blends + lane);
  }
  return any(furthest >= nearly_done);
}

COTWEEN_LANE_FUNCTION Floats blend_lanes(const float* ends, std::size_t component, Floats blend) {
  const Floats from = load(ends + 2 * component * LaneBlock::capacity);
  return from + (load(ends + (2 * component + 1) * LaneBlock::capacity) - from) * blend;
}

template <std::size_t... Component>
void write_block(const LaneBlock& block, const float* blends) {
  constexpr std::size_t width = sizeof...(Component);
  alignas(64) std::array<float, LaneBlock::capacity * width> values;
  const float* const ends = block.ends.data();
  const std::size_t count = block.count;
  for (std::size_t lane = 0; lane < count; lane += lane_count) {
    if constexpr (width == 1) {
      store(blend_lanes(ends + lane, 0, load(blends + lane)), &values[lane]);
    } else {
      store_records(&values[lane * width], blend_lanes(ends + lane, Component, load(blends + lane))...);
    }
  }
#pragma GCC unroll 4
  for (std::size_t lane = 0; lane < count; ++lane) {
    std::memcpy(block.target[lane], &values[lane * width], width * sizeof(float));
  }
}

template <std::size_t... Index>
constexpr auto ease_block_table(std::index_sequence<Index...>) {
  return std::array{&ease_block<static_cast<Ease>(Index)>...};
}

inline constexpr auto ease_blocks = ease_block_table(std::make_index_sequence<ease_count>{});
inline constexpr std::array write_blocks{&write_block<0>, &write_block<0, 1>, &write_block<0, 1, 2>,
                                         &write_block<0, 1, 2, 3>};

}  // namespace cotween::detail::COTWEEN_TARGET
