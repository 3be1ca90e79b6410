#include "tween/packing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "math/wide.hpp"
#include "task/clocks.hpp"
#include "tween/curve.hpp"
#include "tween/formulas.hpp"

namespace cotween::detail {
namespace {

constexpr float no_stop = std::numeric_limits<float>::infinity();

constexpr std::array<std::pair<Column, double Terms::*>, 11> term_columns{{
    {Column::from, &Terms::from},
    {Column::to, &Terms::to},
    {Column::span, &Terms::span},
    {Column::end, &Terms::end},
    {Column::pull, &Terms::pull},
    {Column::drift, &Terms::drift},
    {Column::low, &Terms::low},
    {Column::high, &Terms::high},
    {Column::reach, &Terms::reach},
    {Column::haste, &Terms::haste},
    {Column::hide, &Terms::hide},
}};

std::uint8_t curve_of(const Easing& ease) {
  if (const std::optional<Ease> curve = ease.built_in()) return static_cast<std::uint8_t>(*curve);
  return ease.bezier() ? Shape::bezier : Shape::other_curve;
}

Timing timing_of(const Motion& motion, const Shape& shape) {
  const TweenClock& clock = motion.clock;
  if (clock.cycles != 1 && clock.repeat != Repeat::yoyo) {
    return clock.repeat == Repeat::restart ? Timing::restart : Timing::incremental;
  }
  const bool is_untouched =
      clock.speed == 1 && clock.direction > 0 && clock.edited_at == clock.zero && clock.earlier_speed == 0;
  const bool is_once = clock.cycles == 1 && is_untouched && shape.path == PathKind::plain && !shape.has_rare;
  return is_once ? Timing::once : Timing::yoyo;
}

/// The time, counted in cycles as the kernel counts it, from which the kernel's formula may not hold.
float stop_of(const Motion& motion) {
  const TweenClock& clock = motion.clock;
  const bool is_forward = clock.direction > 0;
  if (clock.length == 0 || (is_forward && clock.zero > clock.edited_at)) return -no_stop;

  double stop = TweenClock::infinity;
  // Early by the slack of a deadline, and by the rounding of a float.
  const auto stop_at = [&](double place, double size) { stop = std::min(stop, clock.direction * place - 2e-6 * size); };
  const auto stop_after = [&](double cycle) { stop_at(is_forward ? cycle + 1 : cycle, std::abs(cycle) + 1); };
  if (clock.cycles != endless || !is_forward) stop_at(is_forward ? clock.cycles : 0, std::max(clock.cycles, 1));
  if (clock.is_stretched()) stop_after(clock.stretched_cycle);
  if (motion.path.bends()) {
    const double cycle = clock.point_at(clock.edited_at).cycle;
    stop_after(cycle - motion.path.cycles_to(cycle));
  }
  // Past these counts a float has too few digits, or overflows.
  if (motion.path.wobbles()) stop_at(0x1p16 / static_cast<double>(motion.path.wobble.turns), 0);
  if (clock.repeat == Repeat::incremental && clock.cycles != 1) {
    const auto is_huge = [](const Terms& terms) { return std::abs(terms.from) + std::abs(terms.span) > 1e30; };
    if (std::any_of(motion.path.terms.begin(), motion.path.terms.end(), is_huge)) return -no_stop;
    if (!is_forward && clock.point_at(clock.edited_at).cycle > 0x1p23) return -no_stop;
    if (is_forward) stop_at(0x1p23, 0);
    if (motion.form().curved) stop_after(motion.first_cycle + clock.direction * laps_between_rebases);
  }
  return static_cast<float>(stop);
}

void pack_clock(const Motion& motion, const Lane& lane) {
  const TweenClock& clock = motion.clock;
  lane.set(Column::zero, clock.zero);
  lane.set(Column::rate, clock.rate());
  lane.set(Column::duration, std::copysign(clock.duration, clock.direction));
  if (lane.shape().timing == Timing::once) return;
  if (!clock.stands()) lane.set(Column::stop, stop_of(motion));
  lane.set(Column::history, ClockHistory{clock.edited_at, clock.earlier_speed, clock.cycles});
  if (lane.has(Column::first_cycle)) lane.set(Column::first_cycle, static_cast<float>(motion.first_cycle));
  if (lane.has(Column::rare)) {
    lane.set(Column::rare, RareTerms{clock.length, clock.stretched_cycle, motion.first_cycle, motion.kept_speed});
  }
}

void unpack_clock(const Lane& lane, double speed, Motion& motion) {
  const Shape& shape = lane.shape();
  TweenClock& clock = motion.clock;
  const auto duration = lane.get<double>(Column::duration);
  clock.edited_at = clock.zero = lane.get<double>(Column::zero);
  clock.speed = TweenClock::usable_speed(speed);
  COTWEEN_ASSERT(clock.stands() == shape.stands && (shape.timing != Timing::once || speed == 1));
  clock.direction = std::copysign(1.0, duration);
  clock.length = clock.duration = std::abs(duration);
  clock.base = shape.base;
  if (shape.timing == Timing::once) return;
  const auto history = lane.get<ClockHistory>(Column::history);
  clock.edited_at = history.edited_at;
  clock.earlier_speed = history.earlier_speed;
  clock.cycles = history.cycles;
  if (shape.timing != Timing::restart) clock.repeat = shape.timing == Timing::yoyo ? Repeat::yoyo : Repeat::incremental;
  if (!shape.has_rare) return;
  const auto rare = lane.get<RareTerms>(Column::rare);
  clock.length = rare.length;
  clock.stretched_cycle = rare.stretched_cycle;
  motion.first_cycle = rare.first_cycle;
  motion.kept_speed = rare.kept_speed;
}

void pack_ease(const Easing& ease, const Lane& lane) {
  if (lane.has(Column::easing)) lane.set(Column::easing, ease);
  if (const std::optional<CubicBezier> bezier = ease.bezier()) {
    const CubicBezier curve = clamped(*bezier);
    std::size_t part = 0;
    for (const float number : {curve.x1, curve.y1, curve.x2, curve.y2}) lane.set(Column::bezier, number, part++);
  }
}

Easing unpack_ease(const Lane& lane) {
  if (lane.has(Column::easing)) return lane.get<Easing>(Column::easing);
  if (!lane.has(Column::bezier)) return static_cast<Ease>(lane.shape().curve);
  const auto number = [&](std::size_t part) { return lane.get<float>(Column::bezier, part); };
  return CubicBezier{number(0), number(1), number(2), number(3)};
}

/// A lane holds a spring of one piece.
void pack_spring(const TweenPath& path, const Lane& lane) {
  COTWEEN_ASSERT(path.pieces.size() == path.terms.size());
  constexpr auto largest = static_cast<double>(std::numeric_limits<float>::max()) / 4;
  const auto set = [&](Column column, double number, std::size_t part = 0) {
    lane.set(column, static_cast<float>(std::clamp(number, -largest, largest)), part);
  };
  set(Column::slow, path.spring.roots.slow);
  set(Column::root, std::max(path.spring.roots.root, 1e-15));  // The kernel divides by it.
  set(Column::seconds, path.spring.seconds);
  set(Column::rest_distance, path.spring.rest_distance);
  for (std::size_t i = 0; i < path.terms.size(); ++i) {
    lane.set(Column::end, static_cast<float>(path.pieces[i].end), i);
    set(Column::pull, path.pieces[i].pull, i);
    set(Column::drift, path.pieces[i].drift, i);
  }
}

void unpack_spring(const Lane& lane, TweenPath& path) {
  const auto get = [&](Column column) { return static_cast<double>(lane.get<float>(column)); };
  path.spring.roots = {get(Column::slow), get(Column::root), path.kind == PathKind::creeping};
  path.spring.seconds = std::abs(lane.get<double>(Column::duration));
  path.spring.rest_distance = get(Column::rest_distance);
  path.pieces = PooledArray<Piece>{path.terms.size()};
  for (std::size_t i = 0; i < path.terms.size(); ++i) {
    path.pieces[i] = {path.spring.roots, 0, path.terms[i].end, 0, path.terms[i].pull, path.terms[i].drift};
  }
}

void pack_path(const TweenPath& path, const Lane& lane) {
  for (const auto& [column, term] : term_columns) {
    for (std::size_t i = 0; lane.has(column) && i < path.terms.size(); ++i) {
      lane.set(column, static_cast<float>(path.terms[i].*term), i);
    }
  }
  COTWEEN_ASSERT(path.kind != PathKind::coasting || (path.final_phase == 1 && (path.retargeted || path.cycle == 0)));
  if (lane.has(Column::final_phase)) lane.set(Column::final_phase, path.final_phase);
  if (path.springs()) pack_spring(path, lane);
  if (lane.has(Column::bent_cycle)) lane.set(Column::bent_cycle, path.cycle);
  if (path.wobbles()) {
    lane.set(Column::turns, path.wobble.turns);
    lane.set(Column::peak, path.wobble.peak);
    lane.set(Column::offset, path.wobble.offset);
    lane.set(Column::cell, path.wobble.cell);
    lane.set(Column::seed, path.wobble.seed);
  }
}

void unpack_path(const Lane& lane, TweenPath& path) {
  path.kind = lane.shape().path;
  path.retargeted = lane.shape().retargeted;
  for (const auto& [column, term] : term_columns) {
    for (std::size_t i = 0; lane.has(column) && i < path.terms.size(); ++i) {
      path.terms[i].*term = static_cast<double>(lane.get<float>(column, i));
    }
  }
  if (lane.has(Column::final_phase)) path.final_phase = lane.get<float>(Column::final_phase);
  if (path.springs()) unpack_spring(lane, path);
  if (lane.has(Column::bent_cycle)) path.cycle = lane.get<std::uint32_t>(Column::bent_cycle);
  if (path.wobbles()) {
    path.wobble = {lane.get<float>(Column::turns), lane.get<float>(Column::peak), lane.get<float>(Column::offset),
                   lane.get<std::uint32_t>(Column::cell), lane.get<std::uint32_t>(Column::seed)};
  }
}

/// The kernel keeps a quaternion's length. So one that is not of length 1 is made so, and any other keeps its bits.
void pack_rotation(const Motion& motion, const Lane& lane) {
  const PackedChannel& values = *motion.packed();
  const auto set_quat = [&](Column column, const Quat& q) {
    for (std::size_t i = 0; i < 4; ++i) lane.set(column, floats_of(q)[i], i);
  };
  Quat pivot = quat_of(values.at(motion.path.retargeted ? Anchor::pivot : Anchor::from));
  if (std::abs(dot(pivot, pivot) - 1) > 1e-6f) pivot = normalized(pivot);
  set_quat(Column::pivot, pivot);
  if (lane.has(Column::from_quat)) lane.set(Column::from_quat, values.at(Anchor::from));
  lane.set(Column::to_quat, values.at(Anchor::to));
  if (!lane.has(Column::across)) return;
  const WideVec span{motion.path.terms[0].span, motion.path.terms[1].span, motion.path.terms[2].span};
  const Vec3 axis = (span * (1 / std::max(span.length(), 1e-300))).rounded();
  set_quat(Column::across, Quat{axis.x, axis.y, axis.z, 0} * pivot);
  lane.set(Column::turns, static_cast<float>(span.length() / (4 * std::numbers::pi)));
}

std::byte* shown_in(const Lane& lane, const Target& target) { return lane.item(Column::shown, target.size); }

void unpack_values(const Lane& lane, double written_at, Motion& motion) {
  const Target target = target_in(lane);
  PackedChannel& values = motion.use_packed(target);
  unpack_path(lane, motion.path);
  std::array<double, max_packed_width> span{};
  for (std::size_t i = 0; i < motion.form().width; ++i) {
    Terms& terms = motion.path.terms[i];
    if (values.rotates()) {
      terms.to = terms.span;
    } else {
      if (!lane.has(Column::to)) terms.to = terms.end;
      values.at(Anchor::from)[i] = static_cast<float>(terms.from);
      if (!motion.path.wobbles()) values.at(Anchor::to)[i] = static_cast<float>(terms.to);
      if (!lane.has(Column::span)) terms.span = static_cast<double>(values.at(Anchor::to)[i]) - terms.from;
    }
    span[i] = terms.span;
  }
  values.set_span(span.data());
  if (values.rotates()) {
    for (std::size_t i = 0; i < 4; ++i) values.at(Anchor::pivot)[i] = lane.get<float>(Column::pivot, i);
    values.at(Anchor::from) =
        lane.has(Column::from_quat) ? lane.get<PackedFloats>(Column::from_quat) : values.at(Anchor::pivot);
    values.at(Anchor::to) = lane.get<PackedFloats>(Column::to_quat);
  }
  if (lane.has(Column::shown)) {
    values.at(Anchor::shown) = load_packed(shown_in(lane, target), width_of(target));
  } else {
    motion.show(motion.clock.point_at(std::max(written_at, motion.clock.zero)));
  }
}

}  // namespace

Shape shape_of(const Motion& motion) {
  Shape shape{.curve = curve_of(motion.ease), .path = motion.path.kind, .base = motion.clock.base};
  shape.rules = motion.rules;
  shape.stands = motion.clock.stands();
  shape.retargeted = motion.path.retargeted;
  shape.has_rare = motion.clock.is_stretched() || motion.first_cycle != 0 || motion.kept_speed > 0;
  shape.timing = timing_of(motion, shape);
  if (motion.packed()) {
    shape.sink = motion.form().curved ? Sink::rotation : Sink::floats;
    shape.width = static_cast<std::uint8_t>(motion.form().width);
  } else {
    shape.sink = !motion.form().single && motion.ease.built_in() == Ease::linear ? Sink::exact_channel : Sink::channel;
  }
  return shape;
}

void pack_shown(const Motion& motion, const Lane& lane) {
  if (!lane.has(Column::shown)) return;
  const Target target = motion.channel().target();
  store_packed(motion.packed()->at(Anchor::shown), shown_in(lane, target), width_of(target));
}

void pack(const Motion& motion, const Lane& lane) {
  pack_clock(motion, lane);
  pack_ease(motion.ease, lane);
  const PackedChannel* const values = motion.packed();
  if (!values) {
    Channel& channel = motion.channel();
    lane.set<void*>(Column::target, &channel);
    delete std::exchange(channel.path, motion.path.kind == PathKind::plain ? nullptr : new TweenPath(motion.path));
    return;
  }
  lane.set(Column::target, values->target().address);
  pack_path(motion.path, lane);
  pack_shown(motion, lane);
  if (values->rotates()) pack_rotation(motion, lane);
}

void unpack(const Lane& lane, double speed, double written_at, Motion& motion) {
  unpack_clock(lane, speed, motion);
  motion.ease = unpack_ease(lane);
  motion.rules = lane.shape().rules;
  Channel* const channel = channel_in(lane);
  if (!channel) {
    unpack_values(lane, written_at, motion);
    return;
  }
  motion.use(*channel);
  if (channel->path) {
    motion.path = *channel->path;
  } else {
    motion.read_ends();
  }
}

}  // namespace cotween::detail
