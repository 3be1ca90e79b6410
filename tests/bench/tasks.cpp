#include <algorithm>
#include <numeric>
#include <random>

#include "bare_coroutine.hpp"
#include "contest.hpp"
#include "cotween/cotween.hpp"

namespace cotween::bench {
namespace {

constexpr float task_dt = 1.0f / 1024;
constexpr float task_seconds = 100;

float in_out_quad(float t) { return t < 0.5f ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t); }

Task<> move_task(float* value, float to) {
  const float from = *value;
  for (float t = 0; t < task_seconds; t += co_await next_frame())
    *value = from + (to - from) * in_out_quad(t / task_seconds);
  *value = to;
}

Bare move_bare(float* value, float to) {
  const float from = *value;
  for (float t = 0; t < task_seconds; t += co_await BareFrame{})
    *value = from + (to - from) * in_out_quad(t / task_seconds);
  *value = to;
}

Task<> parent_of(Task<> child) { co_await std::move(child); }

struct Tasks {
  Tasks(std::size_t count, int parents) : values(count) {
    for (std::size_t i = 0; i < count; ++i) {
      Task<> task = move_task(&values[i], static_cast<float>(i));
      for (int depth = 0; depth < parents; ++depth) task = parent_of(std::move(task));
      handles.push_back(scheduler.start(std::move(task)));
    }
  }
  void restart(std::size_t i) {
    scheduler.stop(handles[i]);
    handles[i] = scheduler.start(move_task(&values[i], static_cast<float>(i)));
  }
  void tick() { scheduler.tick(task_dt); }

  std::vector<float> values;
  std::vector<Handle> handles;
  Scheduler scheduler;
};

struct Bares {
  explicit Bares(std::size_t count) : values(count) {
    for (std::size_t i = 0; i < count; ++i)
      coroutines.push_back(move_bare(&values[i], static_cast<float>(i)).coroutine);
  }
  Bares(const Bares&) = delete;
  Bares& operator=(const Bares&) = delete;
  ~Bares() {
    for (const std::coroutine_handle<> coroutine : coroutines) coroutine.destroy();
    while (Bare::promise_type::free_frames) ::operator delete(Bare::promise_type::operator new(0));
  }
  void restart(std::size_t i) {
    coroutines[i].destroy();
    coroutines[i] = move_bare(&values[i], static_cast<float>(i)).coroutine;
  }
  void tick() {
    BareFrame::dt = task_dt;
    for (const std::coroutine_handle<> coroutine : coroutines) {
      if (!coroutine.done()) coroutine.resume();
    }
  }

  std::vector<float> values;
  std::vector<std::coroutine_handle<>> coroutines;
};

class Resuming : public Contest {
 public:
  explicit Resuming(std::size_t count) : tasks(count, 0), bares(count) {}

  void ours() override { tasks.tick(); }
  void theirs() override { bares.tick(); }
  std::string check() override { return compare(tasks.values, bares.values, 0); }

  Tasks tasks;
  Bares bares;
};

class Restarting : public Resuming {
 public:
  explicit Restarting(std::size_t count) : Resuming(count), order_(count) {
    std::iota(order_.begin(), order_.end(), 0);
    std::shuffle(order_.begin(), order_.end(), std::mt19937{1});
    for (int warming = 0; warming < 2; ++warming) {
      churn(tasks);
      churn(bares);
    }
  }

  void ours() override {
    const std::size_t before = allocations();
    churn(tasks);
    allocated_ += allocations() - before;
  }
  void theirs() override { churn(bares); }
  std::string check() override {
    return allocated_ == 0 ? Resuming::check() : "it allocated " + std::to_string(allocated_) + " times";
  }

 private:
  void churn(auto& side) {
    for (const std::size_t i : order_) side.restart(i);
    side.tick();
  }

  std::vector<std::size_t> order_;
  std::size_t allocated_ = 0;
};

class Aged : public Restarting {
 public:
  using Restarting::Restarting;

  void ours() override { tasks.tick(); }
  void theirs() override { bares.tick(); }
};

class Nested : public Contest {
 public:
  void ours() override { nested_.tick(); }
  void theirs() override { flat_.tick(); }
  std::string check() override { return compare(nested_.values, flat_.values, 0); }

 private:
  Tasks nested_{10'000, 3};
  Tasks flat_{10'000, 0};
};

/// `work` on a scheduler with a million sleeping tasks, against the same with a thousand.
class BesideSleepers : public Contest {
 public:
  explicit BesideSleepers(void (*work)(Scheduler&)) : work_(work) {
    for (int i = 0; i < 1'000'000; ++i) many_.start(sleep(1e6 + i));
    for (int i = 0; i < 1'000; ++i) few_.start(sleep(1e6 + i));
  }

  void ours() override { repeat(many_); }
  void theirs() override { repeat(few_); }
  std::string check() override { return many_.live() == 1'000'000 && few_.live() == 1'000 ? "" : "a sleeper woke"; }

  static constexpr std::size_t repeats = 1000;

 private:
  static Task<> sleep(double seconds) { co_await delay(seconds); }
  void repeat(Scheduler& scheduler) const {
    for (std::size_t i = 0; i < repeats; ++i) work_(scheduler);
  }

  void (*work_)(Scheduler&);
  Scheduler many_;
  Scheduler few_;
};

void use_a_scope(Scheduler& scheduler) {
  std::array<float, 2> values{};
  Scope scope{scheduler};
  scope.start(move_task(values.data(), 1));
  scope.start(tween(values[1], 1.0f, 1));
  scheduler.stop(scope.start(delay(2e7)));
}

double bytes_of_a_task() {
  std::vector<float> values(100'000);
  const std::size_t before = heap_bytes();
  Scheduler scheduler;
  for (float& value : values) scheduler.start(move_task(&value, 1));
  scheduler.tick(task_dt);
  scheduler.tick(task_dt);
  return static_cast<double>(heap_bytes() - before) / static_cast<double>(values.size());
}

void add_tasks() {
  constexpr std::size_t usual = 10'000;
  for (const std::size_t count : {1'000U, 10'000U, 100'000U, 1'000'000U}) {
    add_contest({"tasks: resume " + grouped(count), times_as_long(count == usual ? 2 : 0), count},
                [=] { return std::make_unique<Resuming>(count); });
  }
  add_contest({"tasks: resume 10,000, aged by churn", times_as_long(), usual},
              [=] { return std::make_unique<Aged>(usual); });
  add_contest({"tasks: resume 10,000 under three parents / flat", times_as_long(1.3), usual},
              [] { return std::make_unique<Nested>(); });
  for (const std::size_t count : {1'000U, 10'000U, 100'000U}) {
    add_contest({"tasks: restart " + grouped(count) + ", then a tick", times_as_long(count == usual ? 5 : 0), count},
                [=] { return std::make_unique<Restarting>(count); });
  }
  add_contest({"sleepers: a frame with 1,000,000 / 1,000", times_as_long(1.5), BesideSleepers::repeats, 31, 5},
              [] { return std::make_unique<BesideSleepers>([](Scheduler& scheduler) { scheduler.tick(1.0 / 60); }); });
  add_contest({"sleepers: a scope's life beside 1,000,000 / 1,000", times_as_long(), BesideSleepers::repeats, 31, 5},
              [] { return std::make_unique<BesideSleepers>(use_a_scope); });
  add_size("memory: a simple task", 200, bytes_of_a_task);
}

const Section tasks_section{30, add_tasks};

}  // namespace
}  // namespace cotween::bench
