// Linear tweens.
#include <algorithm>
#include <cmath>

#include "model.hpp"

namespace cotween::model {
namespace {

bool covers(Target target, std::size_t value) {
  return target == Target::xy ? value < 2 : value == static_cast<std::size_t>(target);
}

bool overlap(Target a, Target b) {
  return (covers(a, 0) && covers(b, 0)) || (covers(a, 1) && covers(b, 1)) || (covers(a, 2) && covers(b, 2));
}

// How far from its start to its goal a tween is, with this long to go.
double fraction_of(const Work& tween, double left) {
  const double cycles = left > 0 ? std::max(tween.cycles - left / tween.length, 0.0) : tween.cycles;
  const double whole = std::min<double>(std::floor(cycles + 1e-6), tween.cycles - 1);
  return tween.yoyo && static_cast<int>(whole) % 2 == 1 ? 1 - (cycles - whole) : cycles - whole;
}

}  // namespace

// The tween's delay, if it has one, is over.
Model::Answer Model::begin_writing(Strand& strand) {
  const Work& tween = *strand.wait.work;
  strand.wait = {.work = &tween};
  const auto in_the_way = [&](const Strand& it) {
    return it.wait.writing && overlap(it.wait.work->target, tween.target);
  };
  const bool goes_on = on_stack(strand, [&] {
    while (Strand* const older = strand.stopped ? nullptr : first(in_the_way)) {
      if (older->job != strand.job) {
        end_job(older->job, Outcome::replaced);
        continue;
      }
      // Within one job only the tween ends. Open: its task goes on when the waiters of a replaced job would.
      write(*older, now_);
      older->wait.writing = false;
      queue(*older, Turn::before_update);
    }
  });
  if (!goes_on) return {};

  strand.wait.from = values_;
  strand.wait.writing = true;
  wait_for_time(strand, tween.length * tween.cycles, tween.base);
  if (tween.length > 0) return {};
  write(strand, now_);
  strand.wait.writing = false;
  if (tween.lead_in > 0) return Reply{};
  wait_for_next_frame(strand);
  return {};
}

void Model::write(const Strand& strand, double moment) {
  const Wait& wait = strand.wait;
  const double passed = (moment - wait.since) * (moment < wait.since ? wait.earlier_rate : rate(strand));
  const double fraction = fraction_of(*wait.work, wait.left - passed);
  for (std::size_t i = 0; i < values_.size(); ++i) {
    if (!covers(wait.work->target, i)) continue;
    values_[i] = static_cast<float>(wait.from[i] + (wait.work->goal - wait.from[i]) * fraction);
  }
}

// Every tween shows its value for the end of the frame, even while deadlines inside the frame are being served.
void Model::write_all() {
  for (const Strand& strand : strands_) {
    if (strand.wait.writing) write(strand, 1);
  }
}

}  // namespace cotween::model
