#include "cotween/adapters/asio/async_wait.hpp"

namespace cotween::detail {

struct JobAlarm::Shared {
  Shared(boost::asio::steady_timer& alarm, WatchedJob job) : timer(&alarm), watched(std::move(job)) {}

  std::mutex mutex;
  boost::asio::steady_timer* timer;  // Null once the alarm is gone.
  std::optional<Outcome> outcome;

  // Once the wait has begun, only the scheduler's thread changes these.
  WatchedJob watched;
  Handle watcher;
};

namespace {

/// Rings the alarm when it is destroyed, so also if its task is stopped or never runs.
class Ringer {
 public:
  explicit Ringer(std::shared_ptr<JobAlarm::Shared> alarm) : shared(std::move(alarm)) {}
  Ringer(Ringer&&) noexcept = default;
  Ringer& operator=(Ringer&&) = delete;
  ~Ringer() {
    if (!shared) return;
    const std::scoped_lock lock{shared->mutex};
    shared->outcome = outcome;
    if (shared->timer) shared->timer->expires_at({});
  }

  std::shared_ptr<JobAlarm::Shared> shared;
  Outcome outcome = Outcome::stopped;
};

Task<> ring_at_end(Ringer ringer) { ringer.outcome = co_await ringer.shared->watched.job; }

void begin_watch(Scheduler& scheduler, Ringer ringer) {
  const std::shared_ptr<JobAlarm::Shared> shared = ringer.shared;
  shared->watched.scheduler = &scheduler;
  shared->watcher = scheduler.start(ring_at_end(std::move(ringer)), "async_wait", shared->watched.where);
}

}  // namespace

JobAlarm::JobAlarm(const boost::asio::any_io_executor& executor, const WatchedJob& watched)
    : timer_(executor, boost::asio::steady_timer::time_point::max()),
      shared_(std::make_shared<Shared>(timer_, watched)) {
  if (watched.scheduler) {
    begin_watch(*watched.scheduler, Ringer{shared_});
  } else {
    watched.mailbox.post([ringer = Ringer{shared_}]() mutable { begin_watch(*active_scheduler(), std::move(ringer)); });
  }
}

JobAlarm::~JobAlarm() {
  {
    const std::scoped_lock lock{shared_->mutex};
    shared_->timer = nullptr;
    if (shared_->outcome) return;
  }
  shared_->watched.mailbox.post([shared = shared_] { shared->watched.scheduler->stop(shared->watcher); });
}

std::optional<Outcome> JobAlarm::outcome() const {
  const std::scoped_lock lock{shared_->mutex};
  return shared_->outcome;
}

std::shared_ptr<std::mutex> JobAlarm::timer_mutex() const { return {shared_, &shared_->mutex}; }

}  // namespace cotween::detail
