#include "course.hpp"

#include <algorithm>
#include <cmath>

namespace cotween::model {

bool covers(Target target, std::size_t value) {
  return target == Target::xy ? value < 2 : value == static_cast<std::size_t>(target);
}

bool overlap(Target a, Target b) {
  return (covers(a, 0) && covers(b, 0)) || (covers(a, 1) && covers(b, 1)) || (covers(a, 2) && covers(b, 2));
}

void Course::begin_at(const std::array<float, 3>& values) {
  if (tween_->target != Target::setter && tween_->style != Work::Style::additive)
    std::ranges::copy(values, from_.begin());
}

double Course::position(double left) const { return std::clamp(backwards_ ? left : total() - left, 0.0, total()); }

// On the border of two cycles, the one that lies ahead.
double Course::cycle_at(double position) const {
  const double cycles = tween_->length > 0 ? position / tween_->length : tween_->cycles;
  const double last = tween_->cycles == endless ? cycles + 1 : tween_->cycles - 1;
  return std::clamp(backwards_ ? std::ceil(cycles - 1e-6) - 1 : std::floor(cycles + 1e-6), 0.0, last);
}

double Course::end(double position) const {
  if (backwards_) return 0;
  return tween_->cycles == endless && !springs() ? end_of(cycle_at(position)) - 2e-6 * tween_->length : total();
}

double Course::progress(double position) const {
  if (tween_->length == 0) return 1;
  return tween_->cycles == endless ? position / tween_->length - cycle_at(position) : position / total();
}

Course::Values Course::plain_at(double position, double cycle) const {
  double share = tween_->length > 0 ? std::clamp(position / tween_->length - cycle, 0.0, 1.0) : 1;
  if (tween_->repeat == Repeat::yoyo && std::fmod(cycle, 2) == 1) share = 1 - share;
  if (tween_->repeat == Repeat::incremental) share += cycle - first_cycle_;
  Values values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = from_[i] + (to_[i] - from_[i]) * share;
  return values;
}

double Course::reach(double position) const {
  const double cycle = cycle_at(position);
  double largest = 0;
  for (const Values& values : {from_, to_, plain_at(0, cycle), plain_at(total(), cycle)}) {
    for (const double value : values) largest = std::max(largest, std::abs(value));
  }
  return largest;
}

void Course::swing_on(double position, const Values& change) {
  const Values here = values_at(position);
  const double angle = spring_frequency * position;
  for (std::size_t i = 0; i < here.size(); ++i) {
    velocity_[i] = velocity_[i] * std::cos(angle) - (from_[i] - to_[i]) * spring_frequency * std::sin(angle);
    from_[i] = here[i] + change[i];
  }
}

void Course::displace(double position, const Values& change) {
  if (springs()) {
    swing_on(position, change);
    return;
  }
  line_ = Line{cycle_at(position), position, values_at(position)};
  for (std::size_t i = 0; i < change.size(); ++i) line_->values[i] += change[i];
}

Course::Values Course::values_at(double position) const {
  if (springs()) {
    Values values = to_;
    const double angle = spring_frequency * position;
    for (std::size_t i = 0; position < total() && i < values.size(); ++i) {
      values[i] += (from_[i] - to_[i]) * std::cos(angle) + velocity_[i] / spring_frequency * std::sin(angle);
    }
    return values;
  }
  const double cycle = cycle_at(position);
  const double end = end_of(cycle);
  if (!line_ || line_->cycle != cycle || std::abs(end - position) <= 3e-6 * tween_->length) {
    return plain_at(std::abs(end - position) <= 3e-6 * tween_->length ? end : position, cycle);
  }
  Values values = plain_at(end, cycle);
  const double share = std::min((end - position) / (end - line_->position), 1.0);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] += (line_->values[i] - values[i]) * share;
  return values;
}

bool Course::retarget(double position, const Values& goal) {
  if (springs()) {
    swing_on(position, {});
    to_ = goal;
    return false;
  }
  const double cycle = cycle_at(position);
  line_ = Line{cycle, position, values_at(position)};
  const bool has_laps = tween_->repeat == Repeat::incremental;
  if (has_laps && backwards_) {
    for (std::size_t i = 0; i < goal.size(); ++i) to_[i] += goal[i] - from_[i];
    first_cycle_ = 0;
  } else if (has_laps) {
    from_ = plain_at(cycle * tween_->length, cycle);
    first_cycle_ = cycle;
  }
  (backwards_ ? from_ : to_) = goal;
  return left(position) <= 1e-6 * tween_->length;
}

bool Course::reverse(double position) {
  const double cycle = cycle_at(position);
  const Values values = values_at(position);
  const bool was_bent = line_ && line_->cycle == cycle;
  backwards_ = !backwards_;
  const bool jumps = cycle_at(position) != cycle && tween_->repeat == Repeat::restart;
  line_.reset();
  if (was_bent && !jumps) line_ = Line{cycle_at(position), position, values};
  return jumps;
}

double Course::seek(double position, double progress) {
  line_.reset();
  return tween_->cycles == endless ? (cycle_at(position) + progress) * tween_->length : progress * total();
}

}  // namespace cotween::model
