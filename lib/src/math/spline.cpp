#include "cotween/math/spline.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "cotween/math/key_times.hpp"
#include "math/cubic_segment.hpp"

namespace cotween::detail {
namespace {

/// The error allowed in the length of a piece, as a share of its segment's scale.
constexpr double arc_tolerance = 1e-10;

struct SegmentPlace {
  std::size_t segment;
  double u;
};

/// Needs at least one segment, and `t` from 0 to 1.
SegmentPlace place_among(std::size_t segments, double t) {
  const double scaled = t * static_cast<double>(segments);
  const std::size_t segment = std::min(static_cast<std::size_t>(scaled), segments - 1);
  return {segment, scaled - static_cast<double>(segment)};
}

/// Halves `from`..`to` until each piece's length is known well, and calls `add(end, length)` for the pieces in order.
template <class Add>
void measure_pieces(const CubicSegment& segment, double from, double to, const Add& add) {
  const double middle = (from + to) / 2;
  const double whole = segment.length(from, to);
  const double error = std::abs(segment.length(from, middle) + segment.length(middle, to) - whole);
  if (to - from > 0x1p-24 && error > arc_tolerance * segment.scale()) {
    measure_pieces(segment, from, middle, add);
    measure_pieces(segment, middle, to, add);
  } else {
    add(to, whole);
  }
}

/// The `u` that is `distance` beyond `from`, in a piece that ends at `to` and has the given length. Newton's method,
/// falling back on halving where the speed is too low to trust.
double solve_distance(const CubicSegment& segment, double from, double to, double length, double distance) {
  double low = from;
  double high = to;
  double u = from + (to - from) * (distance / length);
  for (int round = 0; round < 60; ++round) {
    const double excess = segment.length(from, u) - distance;
    if (std::abs(excess) <= 1e-12 * length) break;
    (excess > 0 ? high : low) = u;
    const double speed = segment.speed(u);
    const double guess = speed > 0 ? u - excess / speed : low;
    u = guess > low && guess < high ? guess : (low + high) / 2;
  }
  return u;
}

/// Writes the direction of travel at `u`, which is that of the first derivative that does not vanish. False for a
/// segment that is a point.
bool write_direction(const CubicSegment& segment, double u, std::span<double> out) {
  for (int order = 1; order <= 3; ++order) {
    const double size = segment.derivative_size(order, u);
    if (size <= 1e-12 * segment.scale()) continue;
    // A curve that comes to rest at its end is slowing down, so its second derivative points backwards.
    const double divisor = order == 2 && u > 1 - 1e-9 ? -size : size;
    for (std::size_t axis = 0; axis < out.size(); ++axis) out[axis] = segment.derivative(order, u, axis) / divisor;
    return true;
  }
  return false;
}

}  // namespace

Result<Spline> Spline::measured(const char* call, PointList controls, PathShape shape) {
  Spline spline;
  spline.controls_ = std::move(controls);
  spline.shape_ = shape;
  for (std::size_t index = 0; index < spline.segment_count(); ++index) {
    const auto add = [&](double u, double length) { spline.marks_.push_back({index, u, spline.length() + length}); };
    measure_pieces(CubicSegment(spline.controls_, index), 0, 1, add);
  }
  if (!std::isfinite(spline.length())) {
    return Error{std::string(call) + ": the path is too long to measure; keep its coordinates below 1e150."};
  }
  return spline;
}

double Spline::brought_within(double value, double end) const {
  const Wrap wrap = shape_ == PathShape::closed ? Wrap::loop : Wrap::clamp;
  return wrapped_time(value, 0, end, {wrap, wrap});
}

void Spline::point(double t, std::span<double> out) const {
  if (segment_count() == 0) {
    std::copy(controls_.numbers.begin(), controls_.numbers.end(), out.begin());
    return;
  }
  const auto [index, u] = place_among(segment_count(), brought_within(t, 1));
  const CubicSegment segment(controls_, index);
  for (std::size_t axis = 0; axis < out.size(); ++axis) out[axis] = segment.point(u, axis);
}

void Spline::tangent(double t, std::span<double> out) const {
  if (segment_count() == 0) return;
  const auto [index, u] = place_among(segment_count(), brought_within(t, 1));
  const CubicSegment segment(controls_, index);
  const auto segments = static_cast<double>(segment_count());
  for (std::size_t axis = 0; axis < out.size(); ++axis) out[axis] = segment.derivative(1, u, axis) * segments;
}

void Spline::direction(double t, std::span<double> out) const {
  if (segment_count() == 0) return;
  const auto [index, u] = place_among(segment_count(), brought_within(t, 1));
  // Where the path pauses on a point, it faces the way that it will leave, or else the way that it came.
  for (std::size_t later = index; later < segment_count(); ++later) {
    if (write_direction(CubicSegment(controls_, later), later == index ? u : 0, out)) return;
  }
  for (std::size_t earlier = index; earlier > 0; --earlier) {
    if (write_direction(CubicSegment(controls_, earlier - 1), 1, out)) return;
  }
}

double Spline::parameter_at(double distance) const {
  distance = brought_within(distance, length());
  if (distance <= 0) return 0;
  if (distance >= length()) return 1;
  const auto end = std::upper_bound(marks_.begin(), marks_.end(), distance,
                                    [](double wanted, const Mark& mark) { return wanted < mark.distance; });
  const Mark start = end == marks_.begin() ? Mark{0, 0, 0} : *(end - 1);
  const double u = solve_distance(CubicSegment(controls_, end->segment), start.segment == end->segment ? start.u : 0,
                                  end->u, end->distance - start.distance, distance - start.distance);
  return (static_cast<double>(end->segment) + u) / static_cast<double>(segment_count());
}

}  // namespace cotween::detail
