#include "task/clocks.hpp"

#include <cmath>

namespace cotween::detail {

bool Clocks::advance(double dt) {
  const Moment step = step_of(dt);
  const Moment end{now_.game + step.game, now_.real + step.real};
  if (!std::isfinite(end.game) || !std::isfinite(end.real)) return false;
  dt_ = step;
  now_ = end;
  real_per_game_ = step.game > 0 ? std::min(step.real / step.game, std::numeric_limits<double>::max()) : 0;
  fixed_steps_ = 0;
  in_fixed_step_ = false;
  ++frame_;
  return true;
}

void Clocks::idle(double dt) {
  const Moment step = step_of(dt);
  if (std::isfinite(now_.game + step.game)) now_ = {now_.game + step.game, now_.real + step.real};
}

void Clocks::drop_fixed_steps() {
  const double rest = std::fmod(now_.game - fixed_time_, fixed_dt);
  fixed_time_ = rest + slack_of(fixed_dt) < fixed_dt ? now_.game - rest : now_.game;
}

void Clocks::rewind(std::uint64_t frames, double seconds) {
  now_ = {now_.game - seconds, now_.real - seconds};
  fixed_time_ -= seconds;
  frame_ -= frames;
}

double Clocks::lag(TimeBase base, double time) const {
  const double behind = std::max(now_.on(base) - time, 0.0);
  return base == TimeBase::real ? behind : behind * real_per_game_;
}

Moment Clocks::moment_at(TimeBase base, double time) const {
  if (time >= now_.on(base)) return now_;
  const double real_lag = std::min(lag(base, time), dt_.real);
  if (base == TimeBase::game) return {time, now_.real - real_lag};
  return {real_per_game_ > 0 ? now_.game - real_lag / real_per_game_ : now_.game, time};
}

Clocks::FixedStep Clocks::take_fixed_step() {
  in_fixed_step_ = false;
  if (!has_met(TimeBase::game, fixed_time_ + fixed_dt, fixed_dt) || fixed_time_ == now_.game) {
    return FixedStep::none_left;
  }
  if (fixed_steps_ >= max_fixed_steps) {
    drop_fixed_steps();
    return FixedStep::dropped;
  }
  ++fixed_steps_;
  in_fixed_step_ = true;
  fixed_time_ = std::min(fixed_time_ + fixed_dt, now_.game);
  return FixedStep::taken;
}

}  // namespace cotween::detail
