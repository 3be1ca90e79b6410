// Frames, and whose turn it is. A moment is a fraction of a frame, through which both clocks run steadily.
#include <algorithm>
#include <limits>
#include <utility>

#include "model.hpp"

namespace cotween::model {
namespace {

constexpr int most_catch_ups = 1000;

// Moments this close are a tie in a race. A program's moments are far closer than this, or far further apart.
constexpr double same_moment = 1e-6;

}  // namespace

void Model::begin_frame(double dt) {
  for (Strand& strand : strands_) {
    count_time(strand);
    strand.wait.since = 0;
    strand.wait.catch_ups = 0;
    strand.wait.steered = false;
  }
  ++frame_;
  has_written_ = false;
  real_dt_ = dt;
  game_dt_ = dt * time_scale_;

  for (unstepped_ += game_dt_; unstepped_ >= fixed_step; unstepped_ -= fixed_step) run_phase(Turn::fixed);
  running_ = Turn::never;
}

void Model::finish_frame() {
  running_ = Turn::before_update;
  for (; !due_to_stop_.empty(); due_to_stop_.pop_front()) end_job(due_to_stop_.front(), Outcome::stopped);
  run_phase(Turn::before_update);
  write_to_end_of_frame(Which::all);
  run_soon();
  run_deadlines();
  for (const Turn turn : {Turn::update, Turn::late, Turn::end_of_frame}) run_phase(turn);
  running_ = Turn::never;
}

void Model::run_phase(Turn turn) {
  running_ = turn;
  for (Strand& strand : strands_) {
    Wait& wait = strand.wait;
    wait.called = wait.turn == turn && wait.first_frame <= frame_ && !wait.missed;
  }
  run_soon();
  while (Strand* strand = first([](const Strand& it) { return it.wait.called; })) {
    take_turn(*strand);
    run_soon();
  }
}

// Open: those who await a job that has completed resume as soon as the running task suspends.
void Model::run_soon() {
  while (Strand* strand = first([](const Strand& it) { return it.wait.turn == Turn::soon; })) {
    strand->wait.turn = Turn::before_update;  // If it is paused.
    take_turn(*strand);
  }
}

void Model::run_deadlines() {
  running_ = Turn::deadline;
  while (Strand* const strand = next_due()) {
    now_ = due(*strand);
    now_base_ = strand->wait.base;
    catch_ups_ = strand->wait.catch_ups + 1;
    take_turn(*strand);
    do {
      run_soon();
      write_to_end_of_frame(Which::behind);
    } while (first([](const Strand& it) { return it.wait.turn == Turn::soon; }) != nullptr);
  }
  now_ = 1;
  catch_ups_ = 0;
}

// In order of time, and ties in the order that they began. A race that was put off comes after all that ties with it.
Model::Strand* Model::next_due() {
  double soonest = 1;
  for (const Strand& strand : strands_) soonest = std::min(soonest, due(strand));
  const auto is_verdict = [](const Strand& it) { return it.wait.work && it.wait.work->kind == Work::Kind::race; };
  const double last = std::min(soonest + same_moment, 1.0);
  double earliest = last;
  for (const Strand& strand : strands_) {
    if (!is_verdict(strand)) earliest = std::min(earliest, due(strand));
  }
  Strand* const wait = first([&](const Strand& it) { return !is_verdict(it) && due(it) == earliest; });
  return wait ? wait : first([&](const Strand& it) { return due(it) <= last; });
}

bool Model::is_due_now(const Strand& strand) const {
  return running_ == Turn::deadline && due(strand) <= std::min(now_ + same_moment, 1.0);
}

void Model::take_turn(Strand& strand) {
  Wait& wait = strand.wait;
  wait.called = false;
  if (paused(*strand.job)) {
    wait.missed = true;  // Open: once it is resumed, it waits for the next turn of the same kind.
    return;
  }
  run(strand, answer_in_turn(strand));
}

Model::Answer Model::answer_in_turn(Strand& strand) {
  const Wait& wait = strand.wait;
  switch (wait.work->kind) {
    case Work::Kind::next_frame:
    case Work::Kind::next_phase: return Reply{(running_ == Turn::fixed ? fixed_step : game_dt_) * speed(*strand.job)};
    case Work::Kind::spin:
      if (--strand.wait.rounds == 0) return Reply{};
      wait_for_time(strand, spin_delay, TimeBase::game);
      return {};
    case Work::Kind::until_flag: return begin(strand, *wait.work, {});
    case Work::Kind::race: return postpone(strand, Listeners::ignore) ? Answer{} : conclude(strand);
    case Work::Kind::tween:
      if (wait.turn == Turn::deadline && !wait.writing) return begin_writing(strand);
      if (!wait.writing) return wait.reply;
      if (Wait ended = std::exchange(strand.wait, {}); ended.writing) {
        show(strand, ended, ended.course.end(0));
        end_layer(ended);
      }
      return Reply{};
    default: return wait.reply;
  }
}

// Of the strands that are wanted, the one whose wait began first.
Model::Strand* Model::first(const Test& wanted) {
  Strand* found = nullptr;
  for (Strand& strand : strands_) {
    if (strand.wait.work && wanted(strand) && (!found || strand.wait.order < found->wait.order)) found = &strand;
  }
  return found;
}

void Model::queue(Strand& strand, Turn turn) {
  strand.wait.turn = turn;
  strand.wait.order = ++order_;
  // Once the update phase has begun, its next run is in the next frame.
  const bool updating = running_ == Turn::before_update || running_ == Turn::deadline;
  if (turn == Turn::update && updating) strand.wait.first_frame = frame_ + 1;
}

void Model::wake_soon(Strand& strand) { queue(strand, running_ == Turn::never ? Turn::before_update : Turn::soon); }

void Model::wait_for_next_frame(Strand& strand) {
  queue(strand, Turn::update);
  strand.wait.first_frame = frame_ + 1;
}

void Model::wait_for_time(Strand& strand, double seconds, TimeBase base) {
  queue(strand, Turn::deadline);
  Wait& wait = strand.wait;
  wait.length = wait.left = seconds;
  wait.since = now_;
  wait.base = base;
  wait.catch_ups = catch_ups_;
  if (catch_ups_ >= most_catch_ups && seconds > 0 && now_ < 1 && due(strand) <= 1) {
    ++diagnostics_;
    wait.since = now_ = 1;  // The leftover is dropped.
  }
}

bool Model::paused(const Job& job) {
  return job.paused || job.lost_its_value || job.holder->paused ||
         (job.holder->parent != nullptr && job.holder->parent->paused);
}

double Model::speed(const Job& job) {
  return job.speed * job.holder->speed * (job.holder->parent ? job.holder->parent->speed : 1);
}

double Model::pace(const Job& job) { return paused(job) ? 0 : speed(job); }

// The seconds of the job's time that this whole frame takes, at its present pace.
double Model::rate(const Strand& strand) const {
  return pace(*strand.job) * (strand.wait.base == TimeBase::real ? real_dt_ : game_dt_);
}

// The moment of the strand's deadline. Past 1 if it does not fall in this frame, nor within a millionth of it.
double Model::due(const Strand& strand) const {
  constexpr double never = std::numeric_limits<double>::infinity();
  const Wait& wait = strand.wait;
  if (wait.turn != Turn::deadline || pace(*strand.job) == 0) return never;
  const double missed_by = wait.left - (1 - wait.since) * rate(strand);
  if (missed_by >= 0) return missed_by <= wait.length * 1e-6 ? 1 : never;
  return wait.since + wait.left / rate(strand);
}

// Takes the time that has passed off the strand's wait. That is negative if the wait counts from the end of the frame,
// as after a fixed step, and a deadline inside the frame is being served.
void Model::count_time(Strand& strand) const {
  Wait& wait = strand.wait;
  const double until = std::min(wait.steered ? std::max(now_, wait.since) : now_, due(strand));
  if (until > wait.since) {
    wait.earlier_rate = rate(strand);
    wait.steered = false;
  }
  wait.left -= (until - wait.since) * rate(strand);
  wait.since = until;
}

void Model::change_pace(const std::function<void()>& change) {
  std::vector<std::pair<double, Wait>> before;
  for (const Strand& strand : strands_) {
    Strand counted = strand;
    count_time(counted);
    before.emplace_back(pace(*strand.job), counted.wait);
  }
  change();
  for (std::size_t i = 0; i < before.size(); ++i) {
    Strand& strand = strands_[i];
    if (pace(*strand.job) != before[i].first) {
      strand.wait = before[i].second;
      if (strand.wait.left > 0 || before[i].first == 0) strand.wait.catch_ups = catch_ups_;
      if (strand.wait.writing) strand.wait.behind = strand.wait.behind || now_ < 1;
      // Open: a tween that comes to a standstill shows its value for this moment. A setter gets that with the others.
      if (strand.wait.writing && pace(*strand.job) == 0 && strand.wait.work->target != Target::setter) {
        settle(strand, before[i].first);
        strand.wait.behind = false;
      }
    }
  }
  // One that was woken during its pause goes on from this moment.
  while (Strand* strand = first([](const Strand& it) { return it.wait.missed && !paused(*it.job); })) {
    strand->wait.missed = false;
    if (strand->wait.turn == Turn::before_update && running_ != Turn::never) queue(*strand, Turn::soon);
  }
}

}  // namespace cotween::model
