// Linear tweens.

#include <utility>

#include "model.hpp"

namespace cotween::model {
// The tween's delay, if it has one, is over.
Model::Answer Model::begin_writing(Strand& strand) {
  const Work& tween = *strand.wait.work;
  strand.wait = {.work = &tween, .course = strand.wait.course};
  const auto in_the_way = [&](const Strand& it) {
    const bool both_plain = tween.style != Work::Style::additive && it.wait.work->style != Work::Style::additive;
    return it.wait.writing && both_plain && overlap(it.wait.work->target, tween.target);
  };
  const auto is_locked = [&](const Strand& it) { return in_the_way(it) && it.wait.work->style == Work::Style::locked; };
  bool gave_up = false;
  const bool goes_on = on_stack(strand, [&] {
    while (Strand* const older = strand.stopped || gave_up ? nullptr : first(in_the_way)) {
      const Strand* const holder = first(is_locked);
      gave_up = holder != nullptr;
      Strand& loser = gave_up ? strand : *older;
      // Within one job only the tween ends.
      if ((gave_up ? holder : older)->job == strand.job || goes_on_alone(loser)) {
        end_alone(loser, Outcome::replaced);
      } else {
        end_job(loser.job, Outcome::replaced);
      }
    }
  });
  if (!goes_on || gave_up) return {};

  Wait& wait = strand.wait;
  wait.course.begin_at(values_);
  wait.writing = true;
  wait_for_time(strand, wait.course.total(), tween.base);
  if (tween.cycles == endless) wait.length = tween.length;
  wait.behind = now_ < 1;
  const std::uint64_t order = wait.order;
  write(strand, now_);
  if (tween.length > 0 || strand.stopped || wait.order != order) return {};
  end_layer(std::exchange(wait, {.work = &tween}));
  if (tween.lead_in > 0) return Reply{};
  wait_for_next_frame(strand);
  return {};
}

double Model::position(const Strand& strand, double moment) const {
  const Wait& wait = strand.wait;
  return wait.course.position(wait.left -
                              (moment - wait.since) * (moment < wait.since ? wait.earlier_rate : rate(strand)));
}

void Model::show(Strand& strand, Wait& wait, double position) {
  const Course::Values values = wait.course.values_at(position);
  if (wait.work->target == Target::setter) {
    wait.last_set = position;
    on_stack(strand, [&] { set(*wait.work, wait.serial, static_cast<float>(values[0])); });
  }
  for (std::size_t i = 0; i < values_.size(); ++i) {
    if (!wait.work || !covers(wait.work->target, i)) continue;
    if (wait.work->style == Work::Style::additive) {
      wait.offset[i] = values[i];
    } else {
      values_[i] = static_cast<float>(values[i]);
    }
  }
}

// Brings a value to this moment. One that was last written for this very moment stays as it is, even if its tween has
// been turned round since, and has no way left to go.
void Model::settle(Strand& strand, double old_pace) {
  const Wait& wait = strand.wait;
  const bool clock_stands = (wait.base == TimeBase::real ? real_dt_ : game_dt_) == 0;
  const bool is_current =
      old_pace == 0 ? now_ >= wait.since || clock_stands : (has_written_ && now_ == 1) || clock_stands;
  if (wait.behind || !is_current || wait.work->target == Target::setter) write(strand, now_);
}

// Every tween shows its value for the end of the frame, even while deadlines inside the frame are being served. Setters
// come after the rest, and may change more.
void Model::write_to_end_of_frame(Which which) {
  has_written_ = true;
  for (Strand& strand : strands_) {
    const Wait& wait = strand.wait;
    const bool owes_call = wait.writing && wait.work->target == Target::setter && wait.last_set != position(strand, 1);
    const bool moves = pace(*strand.job) > 0 || owes_call;
    strand.wait.behind = strand.wait.behind || (which == Which::all && moves);
  }
  const auto is_behind = [](const Strand& it) { return it.wait.writing && it.wait.behind; };
  const auto in_memory = [&](const Strand& it) { return is_behind(it) && it.wait.work->target != Target::setter; };
  while (Strand* const strand = first(in_memory) ? first(in_memory) : first(is_behind)) {
    strand->wait.behind = false;
    write(*strand, 1);
  }
}

}  // namespace cotween::model
