// Running tasks, nested and side by side.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "model.hpp"

namespace cotween::model {

void Model::launch(Strand& strand, const Work& work, const Handles& handles) {
  run(strand, begin(strand, work, handles));
}

// Gives the answer, if there is one, to the innermost task, and goes on until the strand waits or ends.
void Model::run(Strand& strand, Answer answer) {
  while (answer && !strand.stopped) {
    strand.wait = {};
    if (strand.calls.empty()) {
      finish(strand, *answer);
      return;
    }
    answer = run_call(strand, *answer);
  }
}

// Runs the innermost task to its next co_await or its end.
Model::Answer Model::run_call(Strand& strand, Reply reply) {
  const Step* awaited = nullptr;
  bool throwing = false;
  const bool goes_on = on_stack(strand, [&] {
    Call& call = strand.calls.back();
    throwing = reply.thrown && call.awaiting->kind != Step::Kind::try_await;
    if (call.awaiting && !throwing) note(call.awaiting, reply.thrown ? caught : reply.result);
    while (const Step* const step = throwing ? nullptr : fetch(call.script, call.next_step++)) {
      if (step->awaits()) {
        call.awaiting = awaited = step;
        return;
      }
      if (step->kind == Step::Kind::defer) call.destructors.push_back(step->work.index);
      if (!step->needs_task()) act(*step);
      throwing = step->kind == Step::Kind::raise;
    }
    leave_call(strand);
  });
  if (goes_on) return awaited ? begin(strand, awaited->work, Handles{handles_}) : Reply{.thrown = throwing};
  // What a stopped task would await never begins, and what it throws has nobody to catch it.
  diagnostics_ += throwing ? 1U : 0U;
  return {};
}

void Model::leave_call(Strand& strand) {
  std::vector<std::size_t> destructors = strand.calls.back().destructors;
  strand.calls.pop_back();
  for (; !destructors.empty(); destructors.pop_back()) act_out(destructors.back());
}

// Runs users' code on behalf of a strand, which is not destroyed meanwhile. Gives false if it was stopped.
bool Model::on_stack(Strand& strand, const std::function<void()>& code) {
  const bool was_on_stack = std::exchange(strand.on_stack, true);
  code();
  strand.on_stack = was_on_stack;
  if (strand.job->outcome && !strand.job->is_halting) unwind(*strand.job->root);
  return !strand.stopped;
}

// From now on nothing in the strands resumes or writes. A tween that is overtaken is left at its value for this moment.
void Model::halt(const std::vector<Strand*>& strands, bool overtaken) {
  overtaken = overtaken && !holder(Owner::scheduler)->gone;  // A scheduler may outlive its values.
  std::vector<std::function<void()>> setters;
  const std::function<void(Strand*)> stop = [&](Strand* strand) {
    if (overtaken && strand->wait.writing && strand->wait.work->target == Target::setter) {
      setters.emplace_back(
          [this, strand, wait = strand->wait, at = position(*strand, now_)]() mutable { show(*strand, wait, at); });
    } else if (overtaken && strand->wait.writing) {
      settle(*strand, pace(*strand->job));
    }
    strand->stopped = true;
    end_layer(std::exchange(strand->wait, {}));
    std::ranges::for_each(strand->branches, stop);
  };
  std::ranges::for_each(strands, stop);
  for (const auto& call : setters) call();
}

// Destroys a stopped strand's tasks, innermost first. Gives false if some must stay, because one is on the call stack.
bool Model::unwind(Strand& strand) {
  bool free = true;
  for (Strand* branch : std::vector(strand.branches)) free = unwind(*branch) && free;
  if (!free || strand.on_stack) return false;
  strand.on_stack = true;
  while (!strand.calls.empty()) leave_call(strand);
  strand.on_stack = false;
  return true;
}

Model::Answer Model::refuse(Strand& strand) {
  ++diagnostics_;
  on_stack(strand, [&] { end_job(strand.job, Outcome::failed); });
  return {};
}

Model::Answer Model::begin(Strand& strand, const Work& work, const Handles& handles) {
  if (work.length < 0) return refuse(strand);
  strand.wait = {.work = &work, .order = ++order_};
  switch (work.kind) {
    case Work::Kind::task: strand.calls.push_back({.script = work.index}); return Reply{};
    case Work::Kind::next_frame: wait_for_next_frame(strand); break;
    case Work::Kind::next_phase: queue(strand, static_cast<Turn>(work.phase)); break;
    case Work::Kind::until_flag:
      if (flag()) return Reply{};
      wait_for_next_frame(strand);
      break;
    case Work::Kind::delay:
      work.length > 0 ? wait_for_time(strand, work.length, work.base) : wait_for_next_frame(strand);
      break;
    case Work::Kind::spin:
      strand.wait.rounds = take_spin();
      wait_for_time(strand, spin_delay, TimeBase::game);
      break;
    case Work::Kind::event: strand.wait.listens = true; break;
    case Work::Kind::tween:
      strand.wait.course = Course{work};
      if (work.lead_in == 0) return begin_writing(strand);
      wait_for_time(strand, work.lead_in, work.base);
      break;
    case Work::Kind::handle: {
      Job* const job = handles[work.index];
      if (job == strand.job) return refuse(strand);  // It would be stranded.
      if (!job || (job->outcome && !job->ended_in_start)) return Reply{static_cast<double>(Outcome::already_ended)};
      if (job->outcome) return Reply{static_cast<double>(*job->outcome)};
      strand.wait.awaited = job;
      break;
    }
    case Work::Kind::queue: std::abort();
    case Work::Kind::race:
    case Work::Kind::all: return begin_group(strand, work, handles);
  }
  return {};
}

Model::Answer Model::begin_group(Strand& strand, const Work& work, const Handles& handles) {
  strand.wait.beginning = true;
  for (const Work& each : work.branches) {
    strand.branches.push_back(&strands_.emplace_back(Strand{.job = strand.job, .parent = &strand}));
    launch(*strand.branches.back(), each, handles);
    if (strand.stopped) return {};
    if (verdict(strand)) return conclude(strand);
  }
  strand.wait.beginning = false;
  return {};
}

// What a race or an all gives, if it is over.
Model::Answer Model::verdict(const Strand& group) {
  Answer winner;
  std::size_t ended = 0;
  for (std::size_t i = group.branches.size(); i-- > 0;) {
    const Answer& end = group.branches[i]->end;
    if (!end) continue;
    if (end->thrown) return end;
    winner = Reply{static_cast<double>(i)};
    ++ended;
  }
  if (group.wait.work->kind == Work::Kind::race) return winner;
  return ended == group.wait.work->branches.size() ? Reply{} : Answer{};
}

bool Model::stop_branches(Strand& group, std::size_t first, bool overtaken) {
  const std::vector<Strand*> losers(group.branches.begin() + static_cast<std::ptrdiff_t>(first), group.branches.end());
  return on_stack(group, [&] {
    halt(losers, overtaken);
    for (Strand* loser : losers) unwind(*loser);
  });
}

Model::Answer Model::conclude(Strand& group) {
  const Answer answer = verdict(group);
  group.wait = {};
  if (!answer || !stop_branches(group, 0, !answer->thrown)) return {};
  group.branches.clear();
  return answer;
}

void Model::finish(Strand& strand, Reply reply) {
  strand.end = reply;
  if (!strand.parent) {
    diagnostics_ += reply.thrown ? 1U : 0U;
    end_job(strand.job, reply.thrown ? Outcome::failed : Outcome::completed);
    return;
  }
  Strand& group = *strand.parent;
  if (group.wait.beginning || !verdict(group)) return;
  if (group.wait.work->kind == Work::Kind::race && !reply.thrown) {
    const auto place = std::ranges::find(group.branches, &strand) - group.branches.begin();
    if (postpone(group, Listeners::count)) {
      stop_branches(group, static_cast<std::size_t>(place), true);
      return;
    }
  }
  run(group, conclude(group));
}

bool Model::any_within(const Strand& strand, const Test& wanted) {
  return wanted(strand) ||
         std::ranges::any_of(strand.branches, [&](const Strand* branch) { return any_within(*branch, wanted); });
}

// The lowest index wins a tie, so a race is not decided while a branch before its winner may end at this moment.
// Open: it is then decided after all else that is due. A branch that awaits a job puts it off only once.
bool Model::postpone(Strand& race, Listeners listeners) {
  const auto any_rival = [&race](const Test& wanted) {
    const auto winner = std::ranges::find_if(race.branches, [](const Strand* it) { return it->end.has_value(); });
    return std::any_of(race.branches.begin(), winner, [&](const Strand* it) { return any_within(*it, wanted); });
  };
  const Test is_due = [&](const Strand& it) { return &it != &race && is_due_now(it); };
  const bool may_hear = listeners == Listeners::count && pace(*race.job) > 0 && first(is_due) != nullptr;
  const bool later = any_rival([&](const Strand& it) {
    return it.wait.called || is_due(it) || (may_hear && (it.wait.awaited || it.wait.listens));
  });
  if (!later && !any_rival([](const Strand& it) { return it.wait.turn == Turn::soon; })) return false;

  race.wait = {.work = race.wait.work};
  if (later && running_ == Turn::deadline) {
    wait_for_time(race, 0, now_base_);
    --race.wait.catch_ups;  // This is no new deadline.
  } else {
    queue(race, later ? running_ : Turn::soon);
    race.wait.called = later;
  }
  return true;
}

}  // namespace cotween::model
