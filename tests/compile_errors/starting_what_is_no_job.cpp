// expect: this is not a job
// expect: pass std::move(task)
#include <cotween/cotween.hpp>

void play(cotween::Scheduler& scheduler, cotween::Task<> task) {
  scheduler.start([] {});
  scheduler.start(task);
}
