#include "cotween/unity/mono_behaviour.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>
#include <utility>

#include "cotween/task/defer.hpp"
#include "cotween/unity/behaviour_ref.hpp"
#include "cotween/unity/player_loop.hpp"
#include "cotween/unity/yield_instructions.hpp"
#include "unity/loop.hpp"

namespace cotween {

void detail::report_missing_behaviour() {
  report({Diagnostic::Kind::misuse,
          "BehaviourRef",
          "the reference is null, or its behaviour has been destroyed; test it first.",
          {}});
  std::abort();
}

detail::Membership& detail::membership_of(const unity::MonoBehaviour& behaviour) { return behaviour.loop_membership_; }

namespace unity {
namespace {

Task<> destroy_later(MonoBehaviour* behaviour, detail::Delay wait) {
  co_await wait;
  Destroy(behaviour);
}

}  // namespace

MonoBehaviour::MonoBehaviour(std::source_location where) : MonoBehaviour(detail::Admission::claim()) {
  if (loop_) return;
  report({Diagnostic::Kind::misuse, "MonoBehaviour",
          "it belongs to no loop; make it with loop.add<T>(). It gets no messages, and its jobs never run.", where});
}

// With no loop, the scopes belong to a scheduler that is destroyed at once, so they refuse every job.
MonoBehaviour::MonoBehaviour(const detail::Membership& membership, std::optional<Scheduler>&& stand_in)
    : loop_(membership.loop),
      life_(std::make_shared<char>()),
      loop_membership_(membership),
      active_(membership.object == nullptr || membership.object->active),
      scope_(loop_ ? loop_->scheduler : stand_in.emplace(), "behaviour", {}),
      coroutines_(loop_ ? loop_->scheduler : stand_in.emplace(), "coroutines", {}),
      timers_(loop_ ? loop_->scheduler : stand_in.emplace(), "timers", {}) {
  // `yield return StartCoroutine(...)` is how Unity's scripts nest.
  detail::skip_with_waiters(coroutines_);
}

MonoBehaviour::~MonoBehaviour() = default;

Scheduler& MonoBehaviour::scheduler() const {
  if (loop_) return loop_->scheduler;
  if (!idle_scheduler_) idle_scheduler_ = std::make_unique<Scheduler>();
  return *idle_scheduler_;
}

void MonoBehaviour::call_message(void (MonoBehaviour::*message)(), const char* name) {
  loop_->run_reporting(name, {}, [&] { (this->*message)(); });
}

void MonoBehaviour::call_awake() {
  stage_ = LifeCycleStep::waking;
  call_message(&MonoBehaviour::Awake, "Awake");
  stage_ = LifeCycleStep::awake;
  announce_state();
}

void MonoBehaviour::announce_state() {
  if (stage_ < LifeCycleStep::awake || announced_ == isActiveAndEnabled()) return;
  announced_ = !announced_;
  if (announced_ && stage_ == LifeCycleStep::awake) loop_->behaviours.queue_start(*this);
  call_message(announced_ ? &MonoBehaviour::OnEnable : &MonoBehaviour::OnDisable,
               announced_ ? "OnEnable" : "OnDisable");
}

void MonoBehaviour::call_on_destroy() {
  const bool woke = std::exchange(stage_, LifeCycleStep::destroyed) != LifeCycleStep::asleep;
  coroutines_.stop_all();
  announce_state();
  if (woke) call_message(&MonoBehaviour::OnDestroy, "OnDestroy");
  scope_.stop_all();
  timers_.stop_all();
  life_.reset();
}

void MonoBehaviour::setEnabled(bool enabled) {
  const detail::InLoop inside{loop_};
  enabled_ = enabled;
  announce_state();
}

bool MonoBehaviour::activeSelf() const {
  return loop_membership_.object ? loop_membership_.object->active_self : active_;
}

void MonoBehaviour::SetActive(bool active) {
  const detail::InLoop inside{loop_};
  if (detail::SceneObject* const object = loop_membership_.object) {
    object->active_self = active;
    loop_->behaviours.follow_activity(*object);
    return;
  }
  active_ = active;
  if (!active) coroutines_.stop_all();
  announce_state();
}

bool MonoBehaviour::can_start_coroutine(std::source_location where) const {
  if (!loop_ || loop_->closed()) return false;
  if (active_ && stage_ != LifeCycleStep::destroyed) return true;
  const std::string cause = stage_ == LifeCycleStep::destroyed ? "is being destroyed; start it on another behaviour"
                                                               : "is inactive; call SetActive(true) first";
  loop_->report({Diagnostic::Kind::misuse, "StartCoroutine",
                 "the behaviour " + cause + ". The coroutine was not started.", where});
  return false;
}

Coroutine MonoBehaviour::as_coroutine(Handle job) const {
  Coroutine coroutine;
  coroutine.handle_ = job;
  coroutine.yielded_ = loop_->scheduler.running(job);
  return coroutine;
}

void MonoBehaviour::stop_job(Handle job) {
  const detail::InLoop inside{loop_};
  if (loop_) loop_->scheduler.stop(job);
}

std::uint64_t MonoBehaviour::list_named_coroutine(std::string_view name) {
  auto& entries = named_coroutines_.entries;
  if (entries.size() == entries.capacity()) {
    std::erase_if(entries,
                  [this](const auto& entry) { return entry.job != Handle{} && !loop_->scheduler.running(entry.job); });
    entries.reserve(2 * entries.size());
  }
  entries.push_back({std::string(name), ++named_coroutines_.tickets, {}});
  return named_coroutines_.tickets;
}

Coroutine MonoBehaviour::as_named_coroutine(std::uint64_t ticket, Handle job) {
  auto& entries = named_coroutines_.entries;
  const auto entry = std::ranges::lower_bound(entries, ticket, {}, &detail::NamedCoroutines::Entry::ticket);
  if (entry == entries.end() || entry->ticket != ticket) {
    stop_job(job);  // Its name was stopped before it first yielded.
  } else if (loop_->scheduler.running(job)) {
    entry->job = job;
  } else {
    entries.erase(entry);
  }
  return as_coroutine(job);
}

void MonoBehaviour::stop_named_coroutines(std::string_view name) {
  const detail::InLoop inside{loop_};
  std::vector<Handle> jobs;
  for (const auto& entry : named_coroutines_.entries) {
    if (entry.name == name) jobs.push_back(entry.job);
  }
  std::erase_if(named_coroutines_.entries, [name](const auto& entry) { return entry.name == name; });
  for (const Handle job : jobs) stop_job(job);
}

void MonoBehaviour::StopAllCoroutines() {
  const detail::InLoop inside{loop_};
  coroutines_.stop_all();
}

Handle MonoBehaviour::schedule_invocation(std::unique_ptr<detail::Invocation> invocation, Seconds delay, Seconds rate,
                                          std::source_location where) {
  if (!loop_ || stage_ == LifeCycleStep::destroyed) return {};
  const detail::InLoop inside{loop_};
  if (rate < 0 || !std::isfinite(rate.count())) {
    loop_->report({Diagnostic::Kind::misuse, "InvokeRepeating",
                   "the repeat rate is " + detail::number_text(rate.count()) +
                       "; pass a positive number of seconds. Nothing was scheduled.",
                   where});
    return {};
  }
  detail::Invocation& scheduled = *invocation;
  scheduled.join_before(invocations_);
  const Handle job = timers_.start(run_invocation(std::move(invocation), delay, rate, where), "Invoke", where);
  if (loop_->scheduler.running(job)) {
    scheduled.job = job;
    loop_->invocations.insert_or_assign(job.id(), this);
  }
  return job;
}

COTWEEN_BEGIN_COROUTINES

Task<> MonoBehaviour::run_invocation(std::unique_ptr<detail::Invocation> invocation, Seconds delay, Seconds rate,
                                     std::source_location where) {
  const char* const call = rate > 0 ? "InvokeRepeating" : "Invoke";
  const Defer unlist{[loop = loop_, &invocation] { loop->invocations.erase(invocation->job.id()); }};
  double due = loop_->scheduler.time() + std::max(delay.count(), 0.0);
  for (;;) {
    co_await detail::whole_frames(delay, TimeBase::game, call, where);
    if (rate == 0) {
      invocation->leave();
      loop_->invocations.erase(invocation->job.id());
    }
    loop_->run_reporting(call, where, [&] { invocation->run(*this); });
    if (rate == 0) co_return;
    // A deadline may be met a hair early, which must not add up. Calls that a long frame missed are not made up for.
    const double now = loop_->scheduler.time();
    due = std::max(std::min(due, now) + rate.count(), now);
    delay = due - now;
  }
}

COTWEEN_END_COROUTINES

bool MonoBehaviour::has_invocation(const detail::InvocationFilter& filter) const {
  for (const detail::Link* link = &invocations_.next(); link != &invocations_; link = &link->next()) {
    const auto& invocation = static_cast<const detail::Invocation&>(*link);
    if (filter.picks(invocation) && loop_->scheduler.running(invocation.job)) return true;
  }
  return false;
}

std::vector<Handle> MonoBehaviour::find_invocations(const detail::InvocationFilter& filter) const {
  std::vector<Handle> jobs;
  for (const detail::Link* link = &invocations_.next(); link != &invocations_; link = &link->next()) {
    const auto& invocation = static_cast<const detail::Invocation&>(*link);
    if (filter.picks(invocation) && loop_->scheduler.running(invocation.job)) jobs.push_back(invocation.job);
  }
  return jobs;
}

void MonoBehaviour::cancel_invocations(const detail::InvocationFilter& filter) {
  const detail::InLoop inside{loop_};
  for (const Handle job : find_invocations(filter)) stop_job(job);
}

bool MonoBehaviour::IsInvoking(Handle invocation) const {
  if (!loop_ || !loop_->scheduler.running(invocation)) return false;
  const auto found = loop_->invocations.find(invocation.id());
  return found != loop_->invocations.end() && found->second == this;
}

void Destroy(MonoBehaviour& behaviour, Seconds delay, std::source_location where) {
  if (!behaviour.loop_ || behaviour.stage_ == MonoBehaviour::LifeCycleStep::destroyed) return;
  if (delay.count() <= 0) {
    behaviour.loop_->behaviours.doom(behaviour);
  } else {
    const detail::Delay wait = detail::whole_frames(delay, TimeBase::game, "Destroy", where);
    behaviour.timers_.start(destroy_later(&behaviour, wait), "Destroy", where);
  }
}

void Destroy(MonoBehaviour* behaviour, Seconds delay, std::source_location where) {
  if (behaviour) Destroy(*behaviour, delay, where);
}

}  // namespace unity
}  // namespace cotween
