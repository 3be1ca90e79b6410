// Steering and reading tweens that are under way.
#include <algorithm>
#include <utility>

#include "model.hpp"

namespace cotween::model {

double Model::steer(const Step& step) {
  const bool by_handle = step.work.target == Target::setter;
  const Job* const job = handles_[step.handle];
  std::vector<std::pair<std::uint64_t, Strand*>> picked;
  for (Strand& strand : strands_) {
    const Wait& wait = strand.wait;
    if (!wait.work || wait.work->kind != Work::Kind::tween || wait.turn != Turn::deadline) continue;
    const bool reaches_layers = step.kind == Step::Kind::finish || step.kind >= Step::Kind::stop_tween;
    if (!by_handle && !reaches_layers && wait.work->style == Work::Style::additive) continue;
    if (by_handle ? strand.job == job : wait.writing && overlap(wait.work->target, step.work.target)) {
      picked.emplace_back(wait.order, &strand);
    }
  }
  std::ranges::sort(picked);
  if (step.kind == Step::Kind::progress) {
    if (picked.empty()) return -1;
    const Strand& oldest = *picked[0].second;
    return oldest.wait.writing ? oldest.wait.course.progress(position(oldest, now_)) : 0;
  }

  bool found = false;
  bool any_fits = false;
  bool any_misses = false;
  for (const auto& [order, strand] : picked) {
    const bool is_layer = strand->wait.writing && strand->wait.work->style == Work::Style::additive;
    if (step.kind == Step::Kind::retarget && by_handle && !is_layer)
      (strand->wait.work->target == Target::xy ? any_misses : any_fits) = true;
  }
  for (const auto& [order, strand] : picked) {
    if (strand->wait.order != order || strand->wait.turn != Turn::deadline) continue;
    on_stack(*strand, [&, it = strand] { found = steer(*it, step) || found; });
  }
  if (any_misses && !any_fits) ++diagnostics_;
  return found ? 1 : 0;
}

bool Model::steer(Strand& strand, const Step& step) {
  if (step.kind == Step::Kind::stop_tween && step.work.target != Target::setter && goes_on_alone(strand)) {
    end_alone(strand, Outcome::stopped);
    return true;
  }
  if (step.kind == Step::Kind::stop_tween) return end_job(strand.job, Outcome::stopped);
  if (step.kind == Step::Kind::retarget) return retarget(strand, step);
  Wait& wait = strand.wait;
  if (!wait.writing && begin_writing(strand)) complete(strand);
  if (!wait.writing) return true;

  if (step.kind == Step::Kind::finish) {
    const double end = wait.course.end(position(strand, now_));
    Wait ended = std::exchange(wait, {.work = wait.work});
    show(strand, ended, end);
    end_layer(ended);
    complete(strand);
    return true;
  }
  if (wait.course.springs()) return false;
  const double here = begin_steering(strand);
  const bool jumps = step.kind == Step::Kind::seek || wait.course.reverse(here);
  play_from(strand, step.kind == Step::Kind::seek ? wait.course.seek(here, step.amount) : here);
  if (jumps) write(strand, now_);
  return true;
}

bool Model::retarget(Strand& strand, const Step& step) {
  Wait& wait = strand.wait;
  const bool by_handle = step.work.target == Target::setter;
  if ((by_handle && wait.work->target == Target::xy) || wait.work->style == Work::Style::additive) return false;
  Course::Values goal = wait.course.goal();
  bool changes = false;
  for (std::size_t i = 0; i < goal.size(); ++i) {
    const bool has = wait.work->target == Target::setter ? i == 0 : covers(wait.work->target, i);
    if (!has || (!by_handle && !covers(step.work.target, i))) continue;
    changes = changes || goal[i] != step.work.goal;
    goal[i] = step.work.goal;
  }
  if (!wait.writing) wait.course.set_goal(goal);
  if (!wait.writing || !changes) return true;
  steer_in_place(strand, [&](double here) { return wait.course.retarget(here, goal); });
  return true;
}

// The deadline stays where it is, even if it has passed, or the start has been put off. A spring begins again.
void Model::steer_in_place(Strand& strand, const std::function<bool(double)>& change) {
  Wait& wait = strand.wait;
  const Wait before = wait;
  const bool has_passed = due(strand) <= std::max(now_, wait.since);
  const double here = begin_steering(strand);
  const bool jumps = change(here);
  play_from(strand, wait.course.springs() ? 0 : here);
  const double left = before.left - (wait.since - before.since) * rate(strand);
  const bool is_yet_to_begin = !wait.course.springs() && left > wait.course.total();
  if (has_passed || is_yet_to_begin) wait.left = left;
  if (jumps) write(strand, now_);
}

// Gives the position. Open: a tween that began or changed at the end of this frame is steered there, not before.
double Model::begin_steering(Strand& strand) {
  Wait& wait = strand.wait;
  const double moment = std::max(now_, wait.since);
  const double here = position(strand, moment);
  wait.since = moment;
  wait.earlier_rate = 0;
  wait.steered = true;
  return here;
}

void Model::play_from(Strand& strand, double position) const {
  Wait& wait = strand.wait;
  wait.left = wait.course.left(position);
  wait.catch_ups = catch_ups_;
  wait.behind = wait.behind || (now_ < 1 && pace(*strand.job) > 0);
}

// A tween that was started on its own ends its job at once.
void Model::complete(Strand& strand) {
  if (strand.stopped) return;
  if (!has_task(strand)) {
    end_job(strand.job, Outcome::completed);
  } else {
    wake_soon(strand);
  }
}

}  // namespace cotween::model
