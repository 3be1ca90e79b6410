#include "tween/flight.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "cotween/math/elementary.hpp"
#include "tween/turns.hpp"

namespace cotween::detail {
namespace {

constexpr double default_rest_share = 1e-3;

/// Any length would do: a `follow` never ends, and has no cycles of its own.
constexpr double follow_cycle = 0x1p20;

SpringRoots critical(double omega) { return {omega, 0, true}; }

Piece piece_from(const SpringRoots& roots, double start, double end, double here, double velocity) {
  return {roots, start, end, 0, here - end, velocity + roots.slow * (here - end)};
}

/// The piece is never further from its end than this times its decay, `elapsed` seconds after its start.
double envelope(const Piece& piece, double elapsed) {
  const double pull = std::abs(piece.pull);
  const double drift = std::abs(piece.drift);
  if (piece.roots.root == 0) return pull + drift * elapsed;
  const double swing = drift / piece.roots.root;
  return std::min(pull + drift * elapsed,
                  piece.roots.creeps ? pull + swing / 2 : std::sqrt(pull * pull + swing * swing));
}

/// About how far from its end the piece ever gets, and never more.
double largest_distance(const Piece& piece) {
  const double rise = 1 / std::max(piece.roots.slow, piece.roots.root / (piece.roots.creeps ? 1 : 1.3));
  return std::max(std::abs(piece.pull), std::abs(piece.value_at(piece.start + rise) - piece.end));
}

/// When the piece's envelope falls below `distance` for good.
double rest_time(const Piece& piece, double distance) {
  const double slow = piece.roots.slow;
  if (envelope(piece, 0) <= distance && envelope(piece, 1 / slow) <= distance) return piece.start;
  double elapsed = 8 / slow;
  for (int round = 0; round < 5; ++round)
    elapsed = std::max(detail::log(envelope(piece, elapsed) / distance), 1.0) / slow;
  return piece.start + elapsed;
}

/// Where the motion is and where it is going, in the coordinates of its path.
struct Gap {
  Coordinates here;
  Coordinates goal;
};

Gap gap_of(Motion& motion) {
  Channel& channel = motion.channel();
  Gap gap{Coordinates{motion.form().width}, Coordinates{motion.form().width}};
  motion.measure_span();
  channel.place(Anchor::pivot, {Anchor::to});
  channel.measure({Anchor::to}, {Anchor::from}, gap.here.data());
  if (!motion.form().curved) channel.measure({}, {Anchor::to}, gap.goal.data());
  return gap;
}

/// Gives the motion these pieces, and a clock that ends when all have come to rest.
void take_off(Motion& motion, double time, PooledArray<Piece> pieces, const Gap& gap) {
  TweenPath& path = motion.path;
  path.pieces = std::move(pieces);
  path.kind = path.last_piece(0).roots.creeps ? PathKind::creeping : PathKind::swinging;
  path.retargeted = true;

  double squares = 0;
  double moving = 0;
  bool is_undamped = false;
  for (std::size_t i = 0; i < gap.here.size(); ++i) {
    const Piece& last = path.last_piece(i);
    const double largest = std::max(std::abs(gap.here[i] - gap.goal[i]), largest_distance(last));
    squares += largest * largest;
    moving += largest > 0 ? 1 : 0;
    is_undamped = is_undamped || last.roots.slow == 0;
  }
  const double rest =
      path.spring.rest_distance > 0 ? path.spring.rest_distance : default_rest_share * std::sqrt(squares);
  double duration = 0;
  for (std::size_t i = 0; !is_undamped && moving > 0 && i < gap.here.size(); ++i) {
    duration = std::max(duration, rest_time(path.last_piece(i), rest / std::sqrt(moving)));
  }
  if (is_undamped) duration = 2 * std::numbers::pi / path.spring.roots.root;
  if (path.spring.goal_source) duration = follow_cycle;
  const TweenOptions options{.cycles = is_undamped || path.spring.goal_source ? endless : 1,
                             .time_base = motion.clock.base};
  motion.clock = TweenClock::starting(time, motion.clock.speed, duration, options);
  path.spring.seconds = motion.clock.duration;
  path.spring.read_at = 0;
}

/// When a critical spring that sets off at `speed` towards a goal `distance` away first reaches `cap`, if it does.
std::optional<double> time_to_cap(double omega, double distance, double speed, double cap) {
  const double push = omega * distance - speed;
  const auto speed_at = [&](double t) { return detail::exp(-omega * t) * (speed + omega * push * t); };
  double early = 0;
  double late = (push - speed) / (omega * push);
  const bool passes_cap = push > 0 && late > 0 && speed_at(late) > cap;
  if (!passes_cap) return std::nullopt;
  for (int round = 0; round < 50; ++round) (speed_at((early + late) / 2) < cap ? early : late) = (early + late) / 2;
  return early;
}

/// One piece for each coordinate, or under a cap three: speeding up, cruising, and slowing down.
PooledArray<Piece> spring_pieces(const SpringTerms& spring, double start, const Gap& gap, const double* given) {
  const std::size_t width = gap.here.size();
  const Coordinates velocity{given, width};
  const Coordinates heading{width};
  for (std::size_t i = 0; i < width; ++i) heading[i] = gap.goal[i] - gap.here[i];
  const double distance = length_of(heading);
  const double cap = spring.max_speed;
  const double slowing = std::min(cap / length_of(velocity), 1.0);
  double speed = 0;
  for (std::size_t i = 0; i < width; ++i) {
    velocity[i] *= slowing;
    if (distance > 0) speed += velocity[i] * (heading[i] /= distance);
  }
  const std::optional<double> capped = time_to_cap(spring.roots.slow, distance, speed, cap);
  const std::size_t each = capped ? 3 : 1;
  PooledArray<Piece> pieces{width * each};
  for (std::size_t i = 0; i < width; ++i)
    pieces[i * each] = piece_from(spring.roots, start, gap.goal[i], gap.here[i], velocity[i]);
  if (!capped) return pieces;

  // It cruises until the spring would begin to slow it. Any sideways motion dies away as it would have.
  const double cruise = start + *capped;
  double left = 0;
  for (std::size_t i = 0; i < width; ++i) left += (gap.goal[i] - pieces[i * each].value_at(cruise)) * heading[i];
  const double brake = cruise + std::max(left - 2 * cap / spring.roots.slow, 0.0) / cap;
  for (std::size_t i = 0; i < width; ++i) {
    Piece* const own = &pieces[i * each];
    own[1] = piece_from(spring.roots, cruise, gap.goal[i] - left * heading[i], own[0].value_at(cruise),
                        own[0].velocity_at(cruise) - cap * heading[i]);
    own[1].lean = cap * heading[i];
    own[2] = piece_from(spring.roots, brake, gap.goal[i], own[1].value_at(brake), own[1].velocity_at(brake));
  }
  return pieces;
}

double bounded(double coordinate, const FlingBounds& bounds, std::size_t index) {
  if (bounds.high) coordinate = std::min(coordinate, bounds.high[index]);
  return bounds.low ? std::max(coordinate, bounds.low[index]) : coordinate;
}

/// Moves `Anchor::from` to where the path is after `seconds`, and gives the velocity there.
Coordinates state_after(Motion& motion, double seconds, const double* change) {
  const Coordinates here{motion.form().width};
  Coordinates velocity{motion.form().width};
  const double largest = motion.largest();
  for (std::size_t i = 0; i < here.size(); ++i) {
    const Piece& piece = motion.path.piece_at(i, seconds);
    here[i] =
        std::clamp(piece.value_at(seconds) + (change && !motion.form().curved ? change[i] : 0), -largest, largest);
    velocity[i] = piece.velocity_at(seconds);
  }
  motion.channel().place(Anchor::from, {Anchor::pivot, here.data()});
  if (change && motion.form().curved) motion.channel().place(Anchor::from, {Anchor::from, change});
  return velocity;
}

double seconds_at(const Motion& motion, double time) {
  const CyclePoint point = motion.clock.point_at(time);
  return (point.cycle + point.phase) * motion.path.spring.seconds;
}

}  // namespace

SpringTerms spring_terms_of(const SpringPlan& plan) {
  SpringTerms terms{.max_speed = static_cast<double>(plan.max_speed),
                    .rest_distance = static_cast<double>(plan.rest_distance)};
  const auto stiffness = static_cast<double>(plan.spring.stiffness);
  if (plan.is_damp) {
    terms.roots = critical(2 / std::max(stiffness, 1e-12));
    return terms;
  }
  const double pull = std::min(stiffness / static_cast<double>(plan.spring.mass), 1e26);
  const double drag =
      std::min(static_cast<double>(plan.spring.damping) / static_cast<double>(plan.spring.mass) / 2, 1e13);
  const double root = std::sqrt(std::abs(drag * drag - pull));
  const bool creeps = drag * drag >= pull;
  terms.roots = {creeps ? pull / (drag + root) : drag, root, creeps};
  return terms;
}

void spring_from(Motion& motion, double time, const double* velocity) {
  const Gap gap = gap_of(motion);
  take_off(motion, time, spring_pieces(motion.path.spring, 0, gap, velocity), gap);
}

void place_rest(Motion& motion, const double* velocity, double friction, const FlingBounds& bounds) {
  const Coordinates rest{motion.form().width};
  if (!motion.form().curved) motion.channel().measure({}, {Anchor::from}, rest.data());
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const double here = std::isfinite(rest[i]) ? rest[i] : 0;
    rest[i] = bounded(std::clamp(here + velocity[i] / friction, -motion.largest(), motion.largest()), bounds, i);
  }
  motion.channel().place(Anchor::to, {Anchor::from, rest.data()});
}

void fling_from(Motion& motion, double time, const double* velocity, double friction, const FlingBounds& bounds) {
  const std::size_t width = motion.form().width;
  Channel& channel = motion.channel();
  const Coordinates way{width};
  if (!motion.form().curved) {
    channel.measure({}, {Anchor::to}, way.data());
    for (std::size_t i = 0; i < width; ++i) way[i] = bounded(way[i], bounds, i);
    if (bounds.low || bounds.high) channel.place(Anchor::to, {Anchor::to, way.data()});
  }
  Gap gap = gap_of(motion);
  if (motion.form().curved) {
    for (std::size_t i = 0; i < width; ++i) way[i] = -velocity[i] / friction;
    gap.here = way_round(channel, Anchor::to, {Anchor::from}, way);
  }

  // Friction alone is a critical spring whose goal is just where it would rest.
  PooledArray<Piece> pieces{2 * width};
  for (std::size_t i = 0; i < width; ++i) {
    const double here = gap.here[i];
    const double rest = here + velocity[i] / friction;
    const double bound = bounded(rest, bounds, i);
    const bool is_outside = bound == rest ? false : (here - bound) * (rest - bound) >= 0;
    pieces[2 * i] = piece_from(critical(friction), 0, bound == rest ? gap.goal[i] : rest, here, velocity[i]);
    const double crossing = bound == rest || is_outside ? 0 : -detail::log((rest - bound) / (rest - here)) / friction;
    const Piece& first = pieces[2 * i];
    pieces[2 * i + 1] = bound == rest ? first
                                      : piece_from(motion.path.spring.roots, crossing, gap.goal[i],
                                                   first.value_at(crossing), first.velocity_at(crossing));
  }
  take_off(motion, time, std::move(pieces), gap);
}

Coordinates stop_at(Motion& motion, double time, const double* change) {
  return state_after(motion, seconds_at(motion, time), change);
}

void follow_to(Motion& motion, double time) {
  Channel& channel = motion.channel();
  SpringTerms& spring = motion.path.spring;
  const std::size_t width = motion.form().width;
  const Coordinates earlier{width};
  channel.measure({Anchor::to}, {Anchor::to}, earlier.data());
  if (!std::all_of(earlier.begin(), earlier.end(), [](double number) { return std::isfinite(number); })) {
    channel.place(Anchor::to, {Anchor::pivot});
  }
  channel.measure({Anchor::to}, {Anchor::pivot}, earlier.data());
  const double start = spring.read_at;
  spring.read_at = std::max(seconds_at(motion, time), start);

  // A flat type's state stays in doubles, so that rounding in each frame cannot hold it back.
  const Coordinates here{width};
  for (std::size_t i = 0; i < width; ++i) here[i] = motion.path.piece_at(i, start).value_at(start);
  const Coordinates velocity = state_after(motion, start, nullptr);
  Gap gap = gap_of(motion);
  if (!motion.form().curved) gap.here = here;
  PooledArray<Piece> pieces = spring_pieces(spring, start, gap, velocity.data());

  const SpringRoots& roots = spring.roots;
  const double fast = roots.creeps ? roots.slow + 2 * roots.root : roots.slow;
  const double lag = (roots.slow + fast) / (roots.slow * fast + (roots.creeps ? 0 : roots.root * roots.root));
  // Under a cap it heads for the latest reading, as `smooth_damp` does.
  const bool moves_between = spring.read_at > start && !std::isfinite(spring.max_speed);
  for (std::size_t i = 0; moves_between && i < width; ++i) {
    const double lean = (gap.goal[i] - earlier[i]) / (spring.read_at - start);
    pieces[i] = piece_from(roots, start, earlier[i] - lean * lag, gap.here[i], velocity[i] - lean);
    pieces[i].lean = lean;
  }
  for (Piece& piece : pieces) {
    if (std::abs(piece.pull) + std::abs(piece.drift) < 1e-30) piece.pull = piece.drift = 0;
  }
  motion.path.pieces = std::move(pieces);
}

}  // namespace cotween::detail
