// Plays a program on the real scheduler.
#include <cotween/cotween.hpp>
#include <cotween/queue.hpp>
#include <cotween/springs.hpp>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "player.hpp"
#include "support/diagnostics.hpp"

namespace cotween::model {
namespace {

class Library final : public Player {
 public:
  using Player::Player;

 private:
  /// A task's locals. They are destroyed newest first.
  struct Locals {
    Library& library;
    std::vector<std::size_t> destructors;

    explicit Locals(Library& owner) : library(owner) {}
    ~Locals() {
      for (; !destructors.empty(); destructors.pop_back()) library.act_out(destructors.back());
    }
  };

  static TweenOptions options_of(const Work& work) {
    return {.delay = work.lead_in, .cycles = work.cycles, .repeat = work.repeat, .time_base = work.base};
  }

  float& float_of(Target target) { return target == Target::x ? xy_.x : xy_.y; }
  auto float_tween(const Work& work) { return tween(float_of(work.target), work.goal, work.length, options_of(work)); }
  auto setter_tween(const Work& work) {
    const auto setter = [this, &work, serial = 0](float value) mutable { set(work, serial, value); };
    return tween_with(setter, 0.0f, work.goal, work.length, options_of(work));
  }

  /// Gives what `co_await` gave.
  template <class Value, class T>
  Task<double> animate(Value& value, T goal, const Work& work) {
    const TweenOptions options = options_of(work);
    Outcome outcome = Outcome::completed;
    if (work.style == Work::Style::plain) co_await tween(value, goal, work.length, options);
    if (work.style == Work::Style::locked) co_await tween(value, goal, work.length, options).locked();
    if (work.style == Work::Style::or_continue)
      outcome = co_await tween(value, goal, work.length, options).or_continue();
    if (work.style == Work::Style::additive) co_await tween_by(value, goal, work.length, options).additive();
    if (work.style == Work::Style::spring) {
      const Spring law{spring_frequency * spring_frequency, 0};
      co_await spring_to(value, goal, law, {.time_base = work.base}).with_velocity(T{});
    }
    co_return static_cast<double>(outcome);
  }
  Task<double> animate(const Work& work) {
    if (work.target == Target::xy) return animate(xy_, Vec2{work.goal, work.goal}, work);
    return work.target == Target::z ? animate(z_ref_, work.goal, work)
                                    : animate(float_of(work.target), work.goal, work);
  }

  /// Calls `use` with the job. Delays and most tweens stay bare, because the library gives those no coroutine.
  template <class Use>
  auto with_job(const Work& work, Use use) {
    if (work.kind == Work::Kind::delay) return use(delay(work.length, work.base));
    if (work.kind == Work::Kind::tween && work.is_bare()) return use(float_tween(work));
    return use(task_of(work));
  }

  Task<> spin() {
    for (int rounds = take_spin(); rounds > 0; --rounds) co_await delay(spin_delay);
  }

  Task<> take() {
    const int item = co_await queue_;
    require(std::erase(items_, item) == 1, "an item was taken twice, or after it was cleared");
  }

  /// A race in which a branch that takes an item must win.
  Task<std::size_t> race_with_queue(const Work& group) {
    std::optional<std::size_t> taker;
    const auto noting = [&](std::size_t index) -> Task<> {
      co_await take();
      require(!std::exchange(taker, index), "two branches of a race took items");
    };
    std::vector<Task<>> tasks;
    tasks.reserve(group.branches.size());
    for (const Work& branch : group.branches) {
      tasks.push_back(branch.kind == Work::Kind::queue ? noting(tasks.size()) : task_of(branch));
    }
    const std::size_t winner = co_await race(tasks);
    require(taker.value_or(winner) == winner, "a branch took an item and lost its race");
    co_return winner;
  }

  Task<> task_of(const Work& work) {
    switch (work.kind) {
      case Work::Kind::task: return script(work.index);
      case Work::Kind::delay: return as_task(delay(work.length, work.base));
      case Work::Kind::spin: return spin();
      case Work::Kind::event: return as_task(event_);
      case Work::Kind::queue: return take();
      case Work::Kind::tween:
        if (work.target == Target::setter) return as_task(setter_tween(work));
        return as_task(animate(work));
      case Work::Kind::next_frame: return as_task(next_frame());
      case Work::Kind::next_phase: return as_task(next(work.phase));
      case Work::Kind::until_flag:
        return until([this, polls = 0]() mutable { return flag() || (is_skipping() && ++polls > 20); });
      case Work::Kind::handle: return as_task(handles_[work.index]);
      case Work::Kind::race: return as_task(race_of(work));
      case Work::Kind::all: return all(tasks_of(work));
    }
    std::abort();
  }

  std::vector<Task<>> tasks_of(const Work& group) {
    std::vector<Task<>> tasks;
    tasks.reserve(group.branches.size());
    for (const Work& branch : group.branches) tasks.push_back(task_of(branch));
    return tasks;
  }

  Task<std::size_t> race_of(const Work& group) {
    for (const Work& branch : group.branches) {
      if (branch.kind == Work::Kind::queue) return race_with_queue(group);
    }
    if (group.branches.size() != 2) return race(tasks_of(group));
    return with_job(group.branches[0], [&](auto first) {
      return with_job(group.branches[1], [&](auto second) { return race(std::move(first), std::move(second)); });
    });
  }

  Task<> script(std::size_t index) {
    Locals locals{*this};
    for (std::size_t i = 0; const Step* step = fetch(index, i); ++i) {
      const Work& work = step->work;
      if (step->kind == Step::Kind::raise) throw std::runtime_error("planned");
      if (step->kind == Step::Kind::defer) locals.destructors.push_back(work.index);
      if (!step->needs_task()) act(*step);
      if (!step->awaits()) continue;
      double result = 0;
      try {
        if (work.kind == Work::Kind::delay) {
          co_await delay(work.length, work.base);
        } else if (work.kind == Work::Kind::tween && work.is_bare()) {
          co_await float_tween(work);
        } else if (work.kind == Work::Kind::tween && work.target != Target::setter) {
          result = co_await animate(work);
        } else if (work.kind == Work::Kind::next_frame) {
          result = co_await next_frame();
        } else if (work.kind == Work::Kind::next_phase) {
          result = co_await next(work.phase);
        } else if (work.kind == Work::Kind::handle) {
          result = static_cast<double>(co_await handles_[work.index]);
        } else if (work.kind == Work::Kind::race) {
          result = static_cast<double>(co_await race_of(work));
        } else {
          co_await task_of(work);
        }
      } catch (const std::runtime_error&) {
        if (step->kind != Step::Kind::try_await) throw;
        result = caught;
      }
      note(step, result);
    }
  }

  Scope*& scope(Owner owner) { return scopes_[owner == Owner::scope_a ? 0 : 1]; }
  Slot*& slot(Owner owner) { return slots_[owner == Owner::slot_a ? 0 : 1]; }

  Handle start(Owner owner, const Work& work) {
    const auto on_owner = [&](auto job) {
      if (is_slot(owner)) return slot(owner)->restart(std::move(job));
      return is_scope(owner) ? scope(owner)->start(std::move(job)) : scheduler_->start(std::move(job));
    };
    return work.target == Target::setter ? on_owner(setter_tween(work)) : with_job(work, on_owner);
  }

  bool retarget_picked(const Step& step) {
    const float goal = step.work.goal;
    if (step.work.target == Target::setter) return retarget(*scheduler_, handles_[step.handle], goal);
    if (step.work.target == Target::xy) return retarget(*scheduler_, xy_, {goal, goal});
    if (step.work.target == Target::z) return retarget(*scheduler_, *z_, goal);
    return retarget(*scheduler_, float_of(step.work.target), goal);
  }

  double steer(const Step& step) {
    TweenSelector which = handles_[step.handle];
    if (step.work.target <= Target::y) which = float_of(step.work.target);
    if (step.work.target == Target::z) which = *z_;
    if (step.work.target == Target::xy) which = xy_;
    bool found = false;
    switch (step.kind) {
      case Step::Kind::finish: found = finish_tween(*scheduler_, which); break;
      case Step::Kind::reverse: found = reverse_tween(*scheduler_, which); break;
      case Step::Kind::seek: found = seek_tween(*scheduler_, which, static_cast<float>(step.amount)); break;
      case Step::Kind::retarget: found = retarget_picked(step); break;
      case Step::Kind::stop_tween: found = stop_tween(*scheduler_, which); break;
      default: return tween_progress(*scheduler_, which).value_or(-1);
    }
    return found ? 1 : 0;
  }

  double perform(const Step& step) override {
    if (step.steers()) return steer(step);
    const Handle job = handles_[step.handle];
    Scope* const own = is_scope(step.owner) ? scope(step.owner) : nullptr;
    switch (step.kind) {
      case Step::Kind::start: handles_[step.handle] = start(step.owner, step.work); break;
      case Step::Kind::stop: return scheduler_->stop(job) ? 1 : 0;
      case Step::Kind::stop_all:
        if (is_slot(step.owner)) return slot(step.owner)->stop() ? 1 : 0;
        own ? own->stop_all() : scheduler_->stop_all();
        break;
      case Step::Kind::pause: own ? own->pause() : scheduler_->pause(job); break;
      case Step::Kind::resume: own ? own->resume() : scheduler_->resume(job); break;
      case Step::Kind::set_speed: own ? own->set_speed(step.amount) : scheduler_->set_speed(job, step.amount); break;
      case Step::Kind::time_scale: scheduler_->set_time_scale(step.amount); break;
      case Step::Kind::tick: tick(step); break;
      case Step::Kind::skip: return skip(step) ? 1 : 0;
      case Step::Kind::push: queue_.push(items_.emplace_back(++pushes_)); break;
      case Step::Kind::clear_queue:
        items_.clear();
        queue_.clear();
        break;
      case Step::Kind::advance: begin_frame(step.amount); break;
      case Step::Kind::emit: return static_cast<double>(event_.emit());
      case Step::Kind::move_z: z_ = std::make_unique<Animated<float>>(std::move(*z_)); break;
      case Step::Kind::assign_z: *z_ = step.work.goal; break;
      case Step::Kind::flip_rule:
        goes_on_ = !goes_on_;
        scopes_[0]->set_when_replaced(goes_on_ ? WhenReplaced::continue_job : WhenReplaced::end_job);
        break;
      case Step::Kind::observe:
        observing_ = !observing_;
        scheduler_->set_observer(observing_ ? &observer_ : nullptr);
        break;
      default: std::abort();
    }
    return 0;
  }

  void require(bool holds, const char* fault) {
    if (!holds && !fault_) fault_ = fault;
  }

  void tick(const Step& step) {
    const std::optional<Seconds> wake = scheduler_->next_wake();
    const bool is_idle = is_outside(&step) && step.amount + 1e-3 < wake.value_or(1e9);
    const View before = view();
    const std::size_t entries = log_size();
    const int setters = setter_serial();
    scheduler_->tick(step.amount);
    // A setter is called even while its time stands still, and may then do anything.
    if (!is_idle || setter_serial() != setters) return;
    require(log_size() == entries && view().live == before.live, "a job ran before next_wake");
    for (std::size_t i = 0; i < before.values.size(); ++i) {
      require(std::abs(view().values[i] - before.values[i]) < 1e-3f, "a value moved before next_wake");
    }
  }

  bool skip_on(Owner owner, Handle job) {
    if (is_slot(owner)) return slot(owner)->skip();
    return is_scope(owner) ? scope(owner)->skip() : scheduler_->skip(job);
  }

  bool skip(const Step& step) {
    const Handle job = is_slot(step.owner) ? slot(step.owner)->handle() : handles_[step.handle];
    const double time = has(Owner::scheduler) ? scheduler_->time() : 0;
    const bool was_live = has(Owner::scheduler) && scheduler_->running(job);
    ++skips_;
    const bool ended = skip_on(step.owner, job);
    --skips_;
    if (!has(Owner::scheduler)) return ended;
    require(skips_ > 0 || scheduler_->time() == time, "a skip moved the clock");
    require(is_scope(step.owner) || ended == (was_live && !scheduler_->running(job)), "a skip gave the wrong result");
    return ended;
  }

  void begin_frame(double dt) {
    if (!scheduler_->advance(dt)) return;
    while (has(Owner::scheduler) && scheduler_->begin_fixed_step()) scheduler_->run(Phase::fixed);
  }

  void finish_frame() override {
    for (const Phase phase : {Phase::update, Phase::late, Phase::end_of_frame}) {
      if (has(Owner::scheduler)) scheduler_->run(phase);
    }
  }

  void make(Owner owner) override {
    if (is_scope(owner)) {
      scope(owner) = new Scope(*scheduler_);
      goes_on_ = goes_on_ && owner != Owner::scope_a;
    } else if (is_slot(owner)) {
      slot(owner) = owner == Owner::slot_a ? new Slot(*scope(Owner::scope_a)) : new Slot(*scheduler_);
    } else {
      scheduler_ = new Scheduler;
      scheduler_->set_fixed_dt(fixed_step);
    }
  }

  void destroy(Owner owner) override {
    if (is_scope(owner)) {
      delete scope(owner);
    } else if (is_slot(owner)) {
      delete slot(owner);
    } else {
      delete scheduler_;
    }
  }

  View view() const override {
    View seen{.values = {xy_.x, xy_.y, *z_, noted()}, .diagnostics = diagnostics_.lines.size()};
    seen.fault = queue_.size() == items_.size() ? fault_ : "the queue has lost an item";
    if (!has(Owner::scheduler)) return seen;
    seen.live = scheduler_->live();
    for (std::size_t i = 0; i < handle_count; ++i) seen.running[i] = scheduler_->running(handles_[i]);
    return seen;
  }

  test::Diagnostics diagnostics_;
  Observer observer_;
  Event<> event_;
  EventQueue<int> queue_;
  std::vector<int> items_;  ///< What should be in it.
  int pushes_ = 0;
  int skips_ = 0;  ///< In progress.
  const char* fault_ = nullptr;
  bool observing_ = false;
  // Not smart pointers, which forget an object before its destructor runs: the destructors of jobs use their owners.
  Scheduler* scheduler_ = nullptr;
  std::array<Scope*, 2> scopes_{};
  std::array<Slot*, 2> slots_{};
  std::array<Handle, handle_count> handles_{};
  Vec2 xy_{};
  std::unique_ptr<Animated<float>> z_ = std::make_unique<Animated<float>>();
  AnimatedRef<float> z_ref_ = *z_;
  bool goes_on_ = false;
};

}  // namespace

Log play_library(const Program& program) { return Library(program).play(); }

}  // namespace cotween::model
