// Steps a block of tweens, in three passes. One long chain of dependent instructions would leave the processor idle.
// Each pass also asks for a part of the next block. Compiled once for each target: see math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

/// Passes go in strides of a cache line of floats.
inline constexpr std::size_t stride = max_lane_count;

/// Tells whether any lane is nearly done.
inline bool progress_block(const LaneBlock& block, const LaneBlock& next, double now, float* progress) {
  Floats furthest = 0.0f;
  for (std::size_t first = 0, count = block.count; first < count; first += stride) {
    prefetch(&next.start[first]);
    prefetch(&next.start[first + stride / 2]);
    for (std::size_t part = 0; part < stride; part += lane_count) {
      const std::size_t lane = first + part;
      const Floats done = lesser(load_time_since(now, &block.start[lane]) / load(&block.duration[lane]), 1.0f);
      furthest = greater(furthest, done);
      store(done, progress + lane);
    }
  }
  return any(furthest >= nearly_done);
}

template <Ease Curve>
void ease_block(std::size_t count, const LaneBlock& next, float* progress) {
  for (std::size_t first = 0; first < count; first += stride) {
    prefetch(&next.duration[first]);
    for (std::size_t lane = 0; lane < stride; lane += lane_count) {
      store(eased<Curve>(load(progress + first + lane)), progress + first + lane);
    }
  }
}

COTWEEN_LANE_FUNCTION Floats blend_lanes(const LaneBlock::Ends& ends, std::size_t lane, Floats blend) {
  const Floats from = load(&ends.from[lane]);
  return from + (load(&ends.to[lane]) - from) * blend;
}

/// Puts the values of one stride in `values`, each with its components side by side.
template <std::size_t... Component>
COTWEEN_LANE_FUNCTION void blend_stride(const LaneBlock::Ends* ends, std::size_t first, const float* blends,
                                        float* values) {
  constexpr std::size_t width = sizeof...(Component);
  for (std::size_t part = 0; part < stride; part += lane_count) {
    const std::size_t lane = first + part;
    if constexpr (width == 1) {
      store(blend_lanes(ends[0], lane, load(blends + lane)), values + lane);
    } else {
      store_records(values + lane * width, blend_lanes(ends[Component], lane, load(blends + lane))...);
    }
  }
}

/// Blends one stride ahead of the one that it writes, so that the arithmetic hides behind the stores.
template <std::size_t... Component>
void write_block(const LaneBlock& block, const LaneBlock& next, const float* blends) {
  constexpr std::size_t width = sizeof...(Component);
  alignas(64) std::array<float, LaneBlock::capacity * width> values;
  const auto write = [&](std::size_t lane) {
    std::memcpy(block.target[lane], &values[lane * width], width * sizeof(float));
  };
  const LaneBlock::Ends* const ends = block.ends.data();
  const LaneBlock::Ends* const next_ends = next.width == width ? next.ends.data() : ends;
  const std::size_t count = block.count;
  std::size_t first = 0;
  blend_stride<Component...>(ends, 0, blends, values.data());
  for (; first + stride <= count; first += stride) {
    if (first + stride < count) blend_stride<Component...>(ends, first + stride, blends, values.data());
    prefetch(static_cast<const void*>(&next.target[first]));
    prefetch(static_cast<const void*>(&next.target[first + stride / 2]));
    ((prefetch(&next_ends[Component].from[first]), prefetch(&next_ends[Component].to[first])), ...);
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < stride; ++lane) write(first + lane);
  }
  for (; first < count; ++first) write(first);
}

template <std::size_t... Index>
constexpr auto ease_block_table(std::index_sequence<Index...>) {
  return std::array{&ease_block<static_cast<Ease>(Index)>...};
}

inline constexpr auto ease_blocks = ease_block_table(std::make_index_sequence<ease_count>{});
inline constexpr std::array write_blocks{&write_block<0>, &write_block<0, 1>, &write_block<0, 1, 2>,
                                         &write_block<0, 1, 2, 3>};

}  // namespace cotween::detail::COTWEEN_TARGET
