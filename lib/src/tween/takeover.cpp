#include "tween/takeover.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "math/easing_slope.hpp"
#include "tween/curve.hpp"
#include "tween/formulas.hpp"

namespace cotween::detail {
namespace {

/// The noise turns round about 1.47 times in a cell. The ratio is no simple one, so no frame rate meets only its zeros.
constexpr double cells_for_a_turn = 0.6803;

/// A velocity this close to the curve's own counts as that: floats cannot say it more exactly.
constexpr double same_velocity = 1e-5;

/// A coast that is quicker than this is over before any frame could show it.
constexpr double most_haste = 1e12;

bool is_ahead(double way, double velocity) { return velocity > 0 ? way > 0 : velocity < 0 && way < 0; }

/// The first of these that lies ahead: the end of the cycle, and then `others`. A path that strays from its ends may
/// have none ahead, but would itself have gone on for about half its `swing`.
double first_ahead(double here, double velocity, double end, std::initializer_list<double> others, double swing) {
  if (is_ahead(end - here, velocity)) return end;
  const double least = here + std::copysign(swing / 2, velocity);
  for (const double limit : others) {
    if (is_ahead(limit - least, velocity)) return limit;
  }
  return least;
}

bool overshoots(double blend) { return blend < 0 || blend > 1; }

/// How far one coordinate may coast: to where its cycle ends, where its own coast does, or where it began.
double limit_ahead(const Motion& motion, const CyclePoint& point, std::size_t index, double here, double velocity) {
  const Terms& terms = motion.path.terms[index];
  if (motion.path.wobbles()) return std::copysign(std::max(std::abs(terms.to), std::abs(terms.from)), velocity);

  const double lapped = terms.span * motion.laps(point);
  double end = (point.heading > 0 ? terms.to : terms.from) + lapped;
  double start = (point.heading > 0 ? terms.from : terms.to) + lapped;
  double coast_end = here;
  const double blend = eased_at(motion.ease, point.phase);
  const bool bends = motion.bends_at(point);
  if (bends && motion.path.retargeted) {
    end = terms.end;
    if (motion.form().curved) start = 0;
  }
  if (bends && motion.path.kind == PathKind::coasting) {
    const double bound = velocity > 0 ? terms.high : terms.low;
    const double left = (1 - blend * formulas::ramp(terms.hide, point.phase)) / (1 + terms.haste * point.phase);
    coast_end = std::isfinite(bound) ? bound : here + terms.reach * left;
  }
  const bool strays = overshoots(blend) || (bends && !never_turns_back(motion.ease) && !std::isfinite(terms.low));
  const double swing = std::max(std::abs(terms.span),
                                bends ? std::abs(end - here) + std::abs(terms.pull) + std::abs(coast_end - here) : 0);
  return first_ahead(here, velocity, end, {coast_end, start}, strays ? swing : 0);
}

/// Splits one coordinate's velocity, for each cycle, into the share of the curve that it covers and a surplus that
/// coasts. Gives false if the plain curve has that velocity.
bool aim_coast(Terms& terms, double velocity, std::optional<double> limit, double curve_slope, double largest) {
  const double counted = terms.span * std::clamp(curve_slope, -steepest_counted_slope, steepest_counted_slope);
  const double own = terms.span * curve_slope;
  double hide = counted != 0 ? 1 - std::clamp(velocity / counted, 0.0, 1.0) : 0;
  double surplus = velocity - std::clamp(velocity, std::min(own, 0.0), std::max(own, 0.0));
  if (hide < same_velocity) hide = 0;
  if (std::abs(surplus) < same_velocity * std::abs(own)) surplus = 0;

  double reach = is_ahead(terms.to - terms.from, surplus) ? terms.to - terms.from : 0;
  if (limit && is_ahead(*limit - terms.from - reach, surplus)) reach = *limit - terms.from;
  if (!limit && reach == 0) reach = surplus;

  terms.end = terms.to;
  terms.pull = terms.to - terms.from;
  terms.drift = 0;
  terms.reach = std::clamp(reach, -largest / 4, largest / 4);
  terms.haste = reach != 0 ? std::min(surplus / terms.reach, most_haste) : 0;
  terms.hide = own == counted ? hide : -hide;
  const double coast_end = limit && reach == *limit - terms.from ? *limit : terms.from + terms.reach;
  terms.low = std::min(terms.from, terms.to);
  terms.high = std::max(terms.from, terms.to);
  if (reach != terms.pull) {
    terms.low = std::max(std::min(terms.low, coast_end), -largest);
    terms.high = std::min(std::max(terms.high, coast_end), largest);
  }
  return hide != 0 || reach != 0;
}

}  // namespace

CurvePoint counted_point(Ease curve, float phase) {
  const auto slope = static_cast<double>(ease_slope(curve, phase));
  return {static_cast<double>(ease(curve, phase)), std::clamp(slope, -steepest_counted_slope, steepest_counted_slope)};
}

Handover plain_handover(double from, double to, const CurvePoint& point, double rate) {
  const double span = to - from;
  const double velocity = span * point.slope * rate;
  return {.velocity = velocity,
          .limit = first_ahead(from + span * point.blend, velocity, to, {from}, overshoots(point.blend) ? span : 0)};
}

double noise_covered(const WobbleTerms& wobble, double phase) {
  const double covered = static_cast<double>(wobble.offset) + phase * static_cast<double>(wobble.turns);
  return std::fmod((wobble.cell - wobble.seed) + covered, 0x1p32);
}

void describe_handovers(const Motion& motion, double time, Handover* handovers) {
  const std::size_t width = motion.form().width;
  const CyclePoint point = motion.clock.point_at(time);
  const Coordinates here{width};
  const Coordinates velocity{width};
  const Coordinates room{width};
  motion.coordinates_at(point, here.data());
  motion.velocity_at(time, steepest_counted_slope, velocity.data());
  const bool is_turning = motion.form().curved && width > 1;

  for (std::size_t i = 0; i < width; ++i) {
    const double limit =
        motion.path.springs() ? motion.path.last_piece(i).end : limit_ahead(motion, point, i, here[i], velocity[i]);
    handovers[i] = {.velocity = velocity[i], .limit = limit, .base = motion.clock.base};
    room[i] = limit - here[i];
    if (motion.form().curved) handovers[i].limit = room[i];
  }
  // A rotation's axes mix, so it coasts about the axis that it is turning about, as far as it had to go.
  const double speed = length_of(velocity);
  const double furthest = length_of(room);
  for (std::size_t i = 0; is_turning && speed > 0 && i < width; ++i)
    handovers[i].limit = velocity[i] / speed * furthest;

  // A spring that is heading away from its goal has nothing ahead of it.
  for (std::size_t i = 0; motion.path.springs() && i < width; ++i) {
    if (!is_ahead(room[i], velocity[i])) handovers[i].limit.reset();
  }
  if (!motion.path.wobbles()) return;
  motion.channel().measure({}, {Anchor::shown}, here.data());
  for (std::size_t i = 0; i < width; ++i) handovers[i].residue = here[i];
  if (motion.path.kind != PathKind::shake) return;
  for (std::size_t i = 0; i < width; ++i) handovers[i].noise = noise_covered(motion.path.wobble, point.phase);
}

void set_off_at(Motion& motion, const Handover* handovers) {
  const auto curve_slope = static_cast<double>(motion.ease.slope(0));
  const bool is_bounded = !motion.form().curved && never_overshoots(motion.ease);
  bool coasts = false;
  for (std::size_t i = 0; i < motion.form().width; ++i) {
    Terms& terms = motion.path.terms[i];
    const double velocity = handovers[i].velocity.value_or(0) * motion.clock.duration;
    const double largest = motion.largest();
    coasts =
        aim_coast(terms, std::clamp(velocity, -largest, largest), handovers[i].limit, curve_slope, largest) || coasts;
    if (!is_bounded) terms.low = -(terms.high = TweenClock::infinity);
  }
  if (coasts) motion.path.kind = PathKind::coasting;
}

void make_wobble(Motion& motion, const Plan& plan, const double* strengths, double noise) {
  const auto frequency = static_cast<double>(plan.frequency);
  const bool shakes = plan.course == Course::shake;
  const double turns = shakes ? frequency * motion.clock.duration * cells_for_a_turn : frequency;
  const double peak = shakes ? 0.5 / (frequency * motion.clock.duration) : 0.25 / frequency;

  WobbleTerms& wobble = motion.path.wobble;
  wobble.turns = static_cast<float>(std::min(turns, 1e30));
  wobble.peak = static_cast<float>(std::clamp(peak, 1e-30, 0.5));
  wobble.seed = wobble.cell = plan.seed * 0x2545f491U;
  if (shakes) {
    wobble.cell += static_cast<std::uint32_t>(noise);
    wobble.offset = static_cast<float>(noise - std::floor(noise));
  }
  motion.path.kind = shakes ? PathKind::shake : PathKind::punch;
  for (std::size_t i = 0; i < motion.form().width; ++i) motion.path.terms[i].to = strengths[i];
}

}  // namespace cotween::detail
