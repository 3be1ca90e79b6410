// Steps a block of tweens in passes: time, easing, path, and writing. One long chain of dependent instructions would
// leave the processor idle. Compiled once for each target: see math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET::tweens {

/// Passes go in strides of a cache line of floats.
inline constexpr std::size_t stride = max_lane_count;

inline const float* floats_in(const BlockStep& step, Column column, std::size_t part = 0) {
  return step.block->array<const float>(column, part);
}

/// The count, up to the end of its stride.
inline std::size_t lanes_in(const BlockStep& step) { return (step.block->count + stride - 1) / stride * stride; }

/// Sets the phases and the laps, and tells whether it flagged any lane. Time counts up to 0 in a reversed tween.
template <Timing Kind>
bool time_pass(BlockStep& step) {
  const auto* const zeros = step.block->array<const double>(Column::zero);
  const auto* const rates = step.block->array<const double>(Column::rate);
  const float* const stops = Kind == Timing::once ? nullptr : floats_in(step, Column::stop);
  const float* const firsts = Kind == Timing::incremental ? floats_in(step, Column::first_cycle) : nullptr;
  const double now = step.now;
  std::uint32_t any_flags = 0;
  for (std::size_t first = 0, count = lanes_in(step); first < count; first += stride) {
    step.prefetch_share();
    std::uint32_t flags = 0;
    for (std::size_t part = 0; part < stride; part += lane_count) {
      const std::size_t lane = first + part;
      const Doubles rate = load_doubles(rates + lane);
      const Doubles cycles = (now - load_doubles(zeros + lane)) * rate;
      const Floats roughly = narrowed(cycles);
      flags |= mask_bits(roughly >= (Kind == Timing::once ? Floats(nearly_done) : load(stops + lane))) << part;
      if constexpr (Kind == Timing::once) {
        store(lesser(roughly, 1.0f), &step.phase[lane]);
      } else if constexpr (Kind == Timing::yoyo) {
        store(abs(narrowed(cycles - 2.0 * whole_part(cycles * 0.5 + 0.5))), &step.phase[lane]);
      } else {
        const Doubles whole = whole_part(cycles + smaller(rate * 1e-4, 1e-6));  // The slack of a deadline.
        const Floats through = greater(narrowed(cycles - whole), 0.0f);
        store(select(roughly < 0.0f, 1.0f - through, through), &step.phase[lane]);
        if constexpr (Kind == Timing::incremental) {
          const Floats cycle = select(roughly < 0.0f, -1.0f - narrowed(whole), narrowed(whole));
          store(cycle - load(firsts + lane), &step.laps[lane]);
        }
      }
    }
    step.flags[first / stride] = static_cast<std::uint16_t>(flags);
    any_flags |= flags;
  }
  return any_flags != 0;
}

template <Ease Curve>
void ease_pass(BlockStep& step) {
  for (std::size_t first = 0, count = lanes_in(step); first < count; first += stride) {
    step.prefetch_share();
    for (std::size_t part = 0; part < stride; part += lane_count) {
      store(eased<Curve>(load(&step.phase[first + part])), &step.blend[first + part]);
    }
  }
}

/// Each round of the search is a pass of its own.
inline void bezier_pass(BlockStep& step) {
  const std::size_t count = lanes_in(step);
  const float* const x1 = floats_in(step, Column::bezier, 0);
  const float* const y1 = floats_in(step, Column::bezier, 1);
  const float* const x2 = floats_in(step, Column::bezier, 2);
  const float* const y2 = floats_in(step, Column::bezier, 3);
  auto& [a, b, c, wanted] = step.coordinates;
  float* const low = step.blend.data();
  for (std::size_t lane = 0; lane < count; lane += lane_count) {
    if (lane % stride == 0) step.prefetch_share();
    const BezierSearch search = begin_search(load(x1 + lane), load(x2 + lane), load(&step.phase[lane]));
    store(search.time.a, &a[lane]);
    store(search.time.b, &b[lane]);
    store(search.time.c, &c[lane]);
    store(search.wanted, &wanted[lane]);
    store(search.centre, &step.values[lane]);
    store(search.low, low + lane);
  }
  for (int round = 0; round <= BezierSearch::steps; ++round) {
    const float half_width = BezierSearch::half_width(round);
    for (std::size_t lane = 0; lane < count; lane += lane_count) {
      const BezierSearch search{load(&step.values[lane]),
                                {load(&a[lane]), load(&b[lane]), load(&c[lane])},
                                load(&wanted[lane]),
                                load(low + lane)};
      store(round < BezierSearch::steps ? search.halve(half_width) : search.height(load(y1 + lane), load(y2 + lane)),
            low + lane);
    }
  }
}

inline void other_curve_pass(BlockStep& step) {
  step.blend = step.phase;
  for (std::size_t lane = 0; lane < step.block->count; ++lane) {
    step.blend[lane] = Lane{*step.block, lane}.get<Easing>(Column::easing)(step.phase[lane]);
  }
}

// Each path pass sets one coordinate.

inline void incremental_pass(BlockStep& step, std::size_t index) {
  const float* const starts = floats_in(step, Column::from, index);
  const float* const spans = floats_in(step, Column::span, index);
  for (std::size_t lane = 0, count = lanes_in(step); lane < count; lane += lane_count) {
    const Floats share = load(&step.blend[lane]) + load(&step.laps[lane]);
    store(load(starts + lane) + load(spans + lane) * share, &step.coordinates[index][lane]);
  }
}

template <PathKind Kind>
void bend_pass(BlockStep& step, std::size_t index) {
  const std::size_t apart = step.block->group->layout.capacity() * step.block->group->shape.width;
  const float* const finals = Kind == PathKind::bent ? floats_in(step, Column::final_phase) : nullptr;
  const float* const ends = floats_in(step, Column::end, index);  // The other terms follow, in their order.
  for (std::size_t lane = 0, count = lanes_in(step); lane < count; lane += lane_count) {
    const float* const terms = ends + lane;
    Bend<Floats> bend{load(terms), load(terms + apart), load(terms + 2 * apart), load(terms + 3 * apart),
                      load(terms + 4 * apart)};
    const Floats phase = load(&step.phase[lane]);
    Floats blend = load(&step.blend[lane]);
    if constexpr (Kind == PathKind::coasting) {
      bend.pull = bend.pull - load(terms + 5 * apart) * coasted(load(terms + 6 * apart), phase);
      blend = blend * ramp(load(terms + 7 * apart), phase);
    }
    const Floats last = Kind == PathKind::bent ? load(finals + lane) : Floats(1.0f);
    store(bent_value(bend, last - blend, last - phase), &step.coordinates[index][lane]);
  }
}

template <PathKind Kind>
void wobble_pass(BlockStep& step, std::size_t index) {
  const float* const turns = floats_in(step, Column::turns);
  const float* const peaks = floats_in(step, Column::peak);
  const float* const offsets = floats_in(step, Column::offset);
  const auto* const cells = step.block->array<const std::uint32_t>(Column::cell);
  const float* const starts = floats_in(step, Column::from, index);
  const float* const strengths = floats_in(step, Column::to, index);
  for (std::size_t lane = 0, count = lanes_in(step); lane < count; lane += lane_count) {
    const Floats phase = load(&step.phase[lane]);
    const Floats along = load(offsets + lane) + phase * load(turns + lane);
    const Floats peak = load(peaks + lane);
    const Floats fade = wobble_fade(peak, phase);
    const Floats swing = Kind == PathKind::punch
                             ? sin_turns(along) * fade
                             : shake_noise(load_words(cells + lane), along, static_cast<std::uint32_t>(index));
    store(wobble_value(load(starts + lane), load(strengths + lane) * (swing * fade), peak, phase),
          &step.coordinates[index][lane]);
  }
}

/// Leaves the shares of a spring's pull in `blend`, and of its drift in `laps`.
template <PathKind Kind>
void wave_pass(BlockStep& step) {
  const float* const slows = floats_in(step, Column::slow);
  const float* const roots = floats_in(step, Column::root);
  const float* const lengths = floats_in(step, Column::seconds);
  const std::size_t count = lanes_in(step);
  constexpr float halvings = -std::numbers::log2e_v<float>;
  for (std::size_t lane = 0; lane < count; lane += lane_count) {
    const Floats elapsed = load(&step.phase[lane]) * load(lengths + lane);
    store(elapsed * load(roots + lane), &step.laps[lane]);
    store(exp2_short(greater(elapsed * load(slows + lane) * halvings, -100.0f)), &step.blend[lane]);
  }
  for (std::size_t lane = 0; lane < count; lane += lane_count) {
    const Floats decay = load(&step.blend[lane]);
    const Floats scale = decay / load(roots + lane);
    if constexpr (Kind == PathKind::swinging) {
      const Floats turns = lesser(load(&step.laps[lane]) * (std::numbers::inv_pi_v<float> / 2), 0x1p21f);
      store(decay * cos_turns(turns), &step.blend[lane]);
      store(scale * sin_turns(turns), &step.laps[lane]);
    } else {
      Floats fraction = greater(load(&step.laps[lane]) * (2 * halvings), -100.0f);
      const Floats power = split_exponent(fraction);
      store(scale * 0.5f * ((1.0f - power) - power * exp2_fraction(fraction)), &step.laps[lane]);
    }
  }
}

template <PathKind Kind>
void spring_pass(BlockStep& step, std::size_t index) {
  if (index == 0) wave_pass<Kind>(step);
  const float* const ends = floats_in(step, Column::end, index);
  const float* const pulls = floats_in(step, Column::pull, index);
  const float* const drifts = floats_in(step, Column::drift, index);
  for (std::size_t lane = 0, count = lanes_in(step); lane < count; lane += lane_count) {
    const Floats away = load(pulls + lane) * load(&step.blend[lane]) + load(drifts + lane) * load(&step.laps[lane]);
    store(load(ends + lane) + away, &step.coordinates[index][lane]);
  }
}

/// Turns each pivot by the rotation vector in the first three coordinates.
inline void rotation_pass(BlockStep& step) {
  const float* const pivots = floats_in(step, Column::pivot);
  const std::size_t apart = step.block->group->layout.capacity();
  const std::size_t count = lanes_in(step);
  auto& [xs, ys, zs, ws] = step.coordinates;
  for (std::size_t lane = 0; lane < count; lane += lane_count) {
    const Floats x = load(&xs[lane]);
    const Floats y = load(&ys[lane]);
    const Floats z = load(&zs[lane]);
    store(greater(sqrt(x * x + y * y + z * z), 1e-18f), &ws[lane]);
  }
  for (std::size_t lane = 0; lane < count; lane += lane_count) {
    const Floats angle = load(&ws[lane]);
    const Floats turns = angle * (0.25f * std::numbers::inv_pi_v<float>);
    store(sin_turns(turns) / angle, &step.blend[lane]);
    store(cos_turns(turns), &ws[lane]);
  }
  for (std::size_t lane = 0; lane < count; lane += lane_count) {
    const Floats scale = load(&step.blend[lane]);
    const Floats x = load(&xs[lane]) * scale;
    const Floats y = load(&ys[lane]) * scale;
    const Floats z = load(&zs[lane]) * scale;
    const Floats w = load(&ws[lane]);
    const Floats px = load(pivots + lane);
    const Floats py = load(pivots + apart + lane);
    const Floats pz = load(pivots + 2 * apart + lane);
    const Floats pw = load(pivots + 3 * apart + lane);
    store((w * px + x * pw) + (y * pz - z * py), &xs[lane]);
    store((w * py + y * pw) + (z * px - x * pz), &ys[lane]);
    store((w * pz + z * pw) + (x * py - y * px), &zs[lane]);
    store((w * pw - x * px) - (y * py + z * pz), &ws[lane]);
  }
}

/// For plain rotations: leaves the sine of each quaternion's angle in `blend`, and its cosine in `phase`.
inline void arc_pass(BlockStep& step) {
  const float* const spans = floats_in(step, Column::turns);
  const bool has_laps = step.block->group->shape.timing == Timing::incremental;
  for (std::size_t lane = 0, count = lanes_in(step); lane < count; lane += lane_count) {
    const Floats blend = load(&step.blend[lane]);
    const Floats turns = load(spans + lane) * (has_laps ? blend + load(&step.laps[lane]) : blend);
    store(sin_turns(turns), &step.blend[lane]);
    store(cos_turns(turns), &step.phase[lane]);
  }
}

/// Where `write_pass` gets the values. It works out those of plain paths itself.
enum class Source : std::uint8_t { ends, arc, coordinates };

struct Sources {
  const float* from;
  const float* to;
  const float* blends;
  const float* cosines;
  std::size_t apart;
};

template <Source Kind>
Sources sources_of(const BlockStep& step) {
  if constexpr (Kind == Source::coordinates) return {step.coordinates[0].data(), nullptr, nullptr, nullptr, most_lanes};
  const bool is_arc = Kind == Source::arc;
  return {floats_in(step, is_arc ? Column::pivot : Column::from), floats_in(step, is_arc ? Column::across : Column::to),
          step.blend.data(), step.phase.data(), step.block->group->layout.capacity()};
}

template <Source Kind>
COTWEEN_LANE_FUNCTION Floats value_from(const Sources& sources, std::size_t index, std::size_t lane) {
  const std::size_t at = index * sources.apart + lane;
  if constexpr (Kind == Source::coordinates) return load(sources.from + at);
  if constexpr (Kind == Source::arc) {
    return load(sources.from + at) * load(sources.cosines + lane) + load(sources.to + at) * load(sources.blends + lane);
  }
  return plain_value(load(sources.from + at), load(sources.to + at), load(sources.blends + lane));
}

/// Puts the values of one stride in `values`, each with its components side by side.
template <Source Kind, std::size_t... Index>
COTWEEN_LANE_FUNCTION void gather_stride(const Sources& sources, std::size_t first, float* values) {
  for (std::size_t part = 0; part < stride; part += lane_count) {
    const std::size_t lane = first + part;
    if constexpr (sizeof...(Index) == 1) {
      store(value_from<Kind>(sources, 0, lane), values + lane);
    } else {
      store_records(values + lane * sizeof...(Index), value_from<Kind>(sources, Index, lane)...);
    }
  }
}

/// Works one stride ahead of the one that it writes, so that the arithmetic hides behind the stores.
template <Source Kind, std::size_t... Index>
void write_pass(BlockStep& step) {
  constexpr std::size_t width = sizeof...(Index);
  const Block& block = *step.block;
  const Sources sources = sources_of<Kind>(step);
  float* const values = block.group->layout.has(Column::shown) ? block.array<float>(Column::shown) : step.values.data();
  void* const* const targets = block.array<void* const>(Column::target);
  const auto write = [=](std::size_t lane) {
    std::memcpy(targets[lane], values + lane * width, width * sizeof(float));
  };
  const std::size_t count = block.count;
  std::size_t first = 0;
  gather_stride<Kind, Index...>(sources, 0, values);
  for (; first + stride <= count; first += stride) {
    if (first + stride < count) gather_stride<Kind, Index...>(sources, first + stride, values);
    step.prefetch_share();
#ifdef __GNUC__
#pragma GCC unroll 16
#endif
    for (std::size_t lane = 0; lane < stride; ++lane) write(first + lane);
  }
  for (; first < count; ++first) write(first);
}

inline void channel_pass(BlockStep& step) {
  const Block& block = *step.block;
  const Shape shape = block.group->shape;
  const auto* const nodes = block.array<const NodeId>(Column::node);
  double* const blends = step.channel_blends;
  const std::size_t count = block.count;
  for (std::size_t lane = 0; lane < count; ++lane) blends[nodes[lane]] = static_cast<double>(step.blend[lane]);
  if (shape.sink == Sink::exact_channel) {
    const auto* const zeros = block.array<const double>(Column::zero);
    const auto* const rates = block.array<const double>(Column::rate);
    for (std::size_t lane = 0; lane < count; ++lane) {
      // The float tells which way the cycle runs, and the double has the digits.
      const double cycles = (step.now - zeros[lane]) * rates[lane];
      const double through = cycles - std::floor(cycles);
      double& blend = blends[nodes[lane]];
      const double exact = std::abs(through - blend) <= std::abs(1 - through - blend) ? through : 1 - through;
      if (std::abs(exact - blend) < 1e-7) blend = exact;
    }
  }
  if (shape.path != PathKind::plain) {
    void* const* const channels = block.array<void* const>(Column::target);
    for (std::size_t lane = 0; lane < count; ++lane)
      static_cast<Channel*>(channels[lane])->path->phase = step.phase[lane];
  } else if (shape.timing == Timing::incremental) {
    for (std::size_t lane = 0; lane < count; ++lane) blends[nodes[lane]] += static_cast<double>(step.laps[lane]);
  }
}

template <std::size_t... Index>
constexpr auto ease_pass_table(std::index_sequence<Index...>) {
  return std::array<void (*)(BlockStep&), ease_count + 2>{&ease_pass<static_cast<Ease>(Index)>..., &bezier_pass,
                                                          &other_curve_pass};
}

template <Source Kind>
inline constexpr std::array write_passes{&write_pass<Kind, 0>, &write_pass<Kind, 0, 1>, &write_pass<Kind, 0, 1, 2>,
                                         &write_pass<Kind, 0, 1, 2, 3>};

/// Tells whether it flagged any lane.
inline bool step_block(BlockStep& step) {
  static constexpr std::array time_passes{&time_pass<Timing::once>, &time_pass<Timing::yoyo>,
                                          &time_pass<Timing::restart>, &time_pass<Timing::incremental>};
  static constexpr auto ease_passes = ease_pass_table(std::make_index_sequence<ease_count>{});
  static constexpr std::array path_passes{&incremental_pass,
                                          &bend_pass<PathKind::bent>,
                                          &bend_pass<PathKind::coasting>,
                                          &wobble_pass<PathKind::shake>,
                                          &wobble_pass<PathKind::punch>,
                                          &spring_pass<PathKind::swinging>,
                                          &spring_pass<PathKind::creeping>};
  const Shape& shape = step.block->group->shape;
  const bool has_flags = time_passes[static_cast<std::size_t>(shape.timing)](step);
  ease_passes[shape.curve](step);
  if (shape.has_channel()) {
    channel_pass(step);
  } else if (shape.path == PathKind::plain && shape.sink == Sink::rotation) {
    arc_pass(step);
    write_pass<Source::arc, 0, 1, 2, 3>(step);
  } else if (shape.path == PathKind::plain && shape.timing != Timing::incremental) {
    write_passes<Source::ends>[shape.width - 1U](step);
  } else {
    for (std::size_t index = 0; index < shape.width; ++index)
      path_passes[static_cast<std::size_t>(shape.path)](step, index);
    if (shape.sink == Sink::rotation) rotation_pass(step);
    write_passes<Source::coordinates>[shape.sink == Sink::rotation ? 3U : shape.width - 1U](step);
  }
  return has_flags;
}

}  // namespace cotween::detail::COTWEEN_TARGET::tweens
