// Tweens that end alone, layers, and a value that is assigned to.
#include <algorithm>
#include <cmath>
#include <utility>

#include "model.hpp"

namespace cotween::model {

bool Model::has_task(const Strand& strand) {
  const Work& work = *strand.wait.work;
  return !strand.calls.empty() || strand.parent != nullptr || (!work.is_bare() && work.target != Target::setter);
}

bool Model::goes_on_alone(const Strand& strand) {
  const Holder& owner = *strand.job->holder;
  const bool by_rule = owner.tasks_go_on || (owner.parent != nullptr && owner.parent->tasks_go_on);
  return has_task(strand) && (by_rule || strand.wait.work->style == Work::Style::or_continue);
}

// Open: its task goes on when the waiters of a replaced job would.
void Model::end_alone(Strand& strand, Outcome outcome) {
  const bool is_overtaken = outcome == Outcome::replaced && !holder(Owner::scheduler)->gone;
  if (strand.wait.writing && is_overtaken) settle(strand, pace(*strand.job));
  const Work* const work = strand.wait.work;
  end_layer(std::exchange(strand.wait, {.work = work}));
  if (work->style == Work::Style::or_continue) strand.wait.reply = {static_cast<double>(outcome)};
  queue(strand, Turn::before_update);
}

// What a layer has added stays, and whatever is moving the base goes on from there. A base with no way left goes to its
// end at once, unless the layer has added nothing: so an offset that is all but zero leaves the value to rounding.
void Model::end_layer(const Wait& layer) {
  if (!layer.writing || layer.work->style != Work::Style::additive) return;
  const bool is_slight = std::ranges::all_of(layer.offset, [](double part) { return std::abs(part) < 1e-3; });
  for (std::size_t i = 0; i < values_.size(); ++i) values_[i] += static_cast<float>(layer.offset[i]);
  for (Strand& base : strands_) {
    Wait& wait = base.wait;
    if (!wait.writing || wait.work->style == Work::Style::additive || holder(Owner::scheduler)->gone) continue;
    if (!overlap(wait.work->target, layer.work->target)) continue;
    if (is_slight && wait.course.left(position(base, std::max(now_, wait.since))) < 1e-6) values_are_open_ = true;
    if (layer.offset == Course::Values{}) continue;
    steer_in_place(base, [&](double here) {
      wait.course.displace(here, layer.offset);
      return true;
    });
  }
}

void Model::assign_z(float value) {
  const auto writes_z = [](const Strand& it) {
    return it.wait.work->kind == Work::Kind::tween && it.wait.work->target == Target::z &&
           it.wait.turn == Turn::deadline;
  };
  while (Strand* const strand = first(writes_z)) {
    const bool goes_on = goes_on_alone(*strand);
    strand->wait = {.work = strand->wait.work};
    if (goes_on) {
      end_alone(*strand, Outcome::stopped);
    } else if (!strand->job->lost_its_value) {
      due_to_stop_.push_back(strand->job);
      change_pace([strand] { strand->job->lost_its_value = true; });
    }
  }
  values_[2] = value;
}

}  // namespace cotween::model
