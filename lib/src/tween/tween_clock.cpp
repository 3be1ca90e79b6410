#include "tween/tween_clock.hpp"

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"
#include "task/clocks.hpp"

namespace cotween::detail {
namespace {

/// Lengths and speeds stay within this factor of 1, so that no product or quotient of them overflows.
constexpr double widest_factor = 1e100;

/// Past this count a double no longer tells one cycle from the next.
constexpr double most_cycles = 0x1p52;

/// The phase is a float. With at least this much of it left, a stretched cycle still moves in fine steps.
constexpr double least_phase_left = 0.01;

double usable_length(double seconds) {
  return std::clamp(seconds, 1 / widest_factor, static_cast<double>(std::numeric_limits<float>::max()));
}

}  // namespace

double TweenClock::usable_speed(double rate) { return rate < 1 / widest_factor ? 0 : std::min(rate, widest_factor); }

TweenClock TweenClock::starting(double time, double speed, double duration, const TweenOptions& options) {
  TweenClock clock;
  clock.speed = usable_speed(speed);
  clock.duration = clock.length = duration > 0 ? usable_length(duration) : 0;
  clock.edited_at = time;
  clock.cycles = options.cycles;
  clock.repeat = options.repeat;
  clock.base = options.time_base;
  clock.set_position(time, 0);
  return clock;
}

double TweenClock::end_of_stretch() const {
  const bool is_last = direction > 0 ? stretched_cycle + 1 == cycles : stretched_cycle == 0;
  if (!is_stretched() || stands() || is_last) return infinity;
  return zero + (direction > 0 ? stretched_cycle + 1 : -stretched_cycle) * length / speed;
}

void TweenClock::pass(double time) {
  const double end = end_of_stretch();
  if (end == infinity || !meets_deadline(time, end, length / speed)) return;
  length = duration;
  set_position(end, (direction > 0 ? stretched_cycle + 1 : stretched_cycle) * duration);
}

TweenClock TweenClock::as_of(double time) const {
  TweenClock clock = *this;
  if (time < edited_at) {
    clock.speed = usable_speed(static_cast<double>(earlier_speed));
    clock.set_position(edited_at, position_at(edited_at));
  }
  if (is_stretched()) clock.pass(time);
  return clock;
}

double TweenClock::due() const {
  if (stands()) return infinity;
  const auto end_of = [](const TweenClock& clock) {
    return clock.direction > 0 ? clock.zero + clock.total() / clock.speed : clock.zero;
  };
  if (!is_stretched()) return end_of(*this);
  TweenClock last = *this;
  last.pass(end_of_stretch());
  return end_of(last);
}

double TweenClock::span() const { return (cycles == endless ? length : total()) / speed; }

bool TweenClock::is_over(double time) const {
  if (cycles == endless && direction > 0) return false;
  return time < edited_at || is_stretched() ? as_of(time).has_ended(time) : has_ended(time);
}

bool TweenClock::has_ended(double time) const {
  if (!stands()) return meets_deadline(time, due(), span());
  return meets_deadline(0, direction > 0 ? total() - zero : zero, cycles == endless ? length : total());
}

double TweenClock::cycles_at(double time) const {
  if (length == 0) return std::max(cycles, 1);
  // As the kernel does it, for the same bits.
  const double place = stands() ? zero / length : direction * (time - zero) * rate();
  return std::clamp(place, 0.0, cycles == endless ? most_cycles : cycles);
}

double TweenClock::cycle_of(double place) const {
  if (length == 0 || cycles == 1) return 0;
  const double per_second = stands() ? 1 / length : rate();
  const double slack = slack_of(1 / per_second) * per_second;
  const double cycle = direction > 0 ? std::floor(place + slack) : std::ceil(place - slack) - 1;
  return std::clamp(cycle, 0.0, cycles == endless ? most_cycles : cycles - 1);
}

CyclePoint TweenClock::point_in(double cycle, double through) const {
  const bool returns = repeat == Repeat::yoyo && static_cast<std::int64_t>(cycle) % 2 == 1;
  return {cycle, returns ? 1 - through : through, returns ? -direction : direction};
}

CyclePoint TweenClock::point_at(double time) const {
  if (is_over(time)) return end_from(time);
  const TweenClock clock = as_of(time);
  const double place = clock.cycles_at(time);
  const double cycle = clock.cycle_of(place);
  return point_in(cycle, std::clamp(place - cycle, 0.0, 1.0));
}

CyclePoint TweenClock::end_from(double time) const {
  if (direction < 0) return point_in(0, 0);
  return point_in(cycles == endless ? point_at(time).cycle : cycles - 1, 1);
}

double TweenClock::progress_at(double time) const {
  const TweenClock clock = as_of(time);
  const double place = clock.cycles_at(time);
  return cycles == endless ? std::clamp(place - clock.cycle_of(place), 0.0, 1.0) : place / cycles;
}

double TweenClock::rate_at(double time) const {
  if (time < edited_at && earlier_speed == steered) return rate();
  return as_of(time).rate();
}

double TweenClock::time_left(double time) const {
  const CyclePoint point = point_at(time);
  return std::abs(point.final_phase() - point.phase) * as_of(time).length;
}

void TweenClock::change_speed(double time, double next) {
  if (earlier_speed == steered) time = std::max(time, edited_at);
  time = std::min(time, due());
  pass(time);
  // Not clamped to the start, so that it stays in step with a timer that began when it did.
  const double position = position_at(time);
  if (time > edited_at) earlier_speed = static_cast<float>(std::min(speed, 1e38));
  edited_at = time;
  speed = usable_speed(next);
  set_position(time, position);
}

double TweenClock::begin_steering(double time) {
  edited_at = std::max(time, edited_at);
  earlier_speed = steered;
  pass(edited_at);
  return edited_at;
}

void TweenClock::set_length(double time, double seconds) {
  const double place = cycles_at(time);
  length = seconds;
  set_position(time, place * length);
}

void TweenClock::reverse(double time) {
  COTWEEN_ASSERT(edited_at == time);
  if (is_stretched()) set_length(time, duration);
  const double position = std::clamp(position_at(time), 0.0, total());
  direction = -direction;
  set_position(time, position);
}

void TweenClock::seek(double time, double progress) {
  COTWEEN_ASSERT(edited_at == time);
  const double cycle = point_at(time).cycle;
  length = duration;
  set_position(time, cycles == endless ? (cycle + progress) * length : progress * total());
}

void TweenClock::set_time_left(double time, double seconds) {
  COTWEEN_ASSERT(edited_at == time && duration > 0);
  const CyclePoint point = point_at(time);
  double left = std::abs(point.final_phase() - point.phase);
  if (seconds > left * length) left = std::max(left, least_phase_left);
  if (left == 0) return;
  // A cycle that is to end at once must still lie ahead of a clock that has run for years.
  length = usable_length(std::max(seconds, 1e-7 * std::max(speed, 1.0)) / left);
  stretched_cycle = point.cycle;
  set_position(time, (point.cycle + (direction > 0 ? 1 - left : left)) * length);
}

void TweenClock::set_duration(double time, double seconds) {
  stretched_cycle = point_at(time).cycle;
  duration = usable_length(seconds);
}

}  // namespace cotween::detail
