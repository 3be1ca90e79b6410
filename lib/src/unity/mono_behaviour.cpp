#include "cotween/unity/mono_behaviour.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <exception>
#include <string>
#include <utility>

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

namespace unity {
namespace {

/// Runs users' code. As in Unity, an exception is reported and ends only that call.
template <class Call>
void run_reporting([[maybe_unused]] detail::Loop& loop, [[maybe_unused]] const char* name,
                   [[maybe_unused]] std::source_location where, Call call) {
#ifdef __cpp_exceptions
  const auto report_thrown = [&](const std::string& what) {
    loop.report(
        {Diagnostic::Kind::exception, name, "it threw " + what + "; catch it there. The frame went on.", where});
  };
  try {
    call();
  } catch (const std::exception& error) {
    report_thrown('"' + std::string(error.what()) + '"');
  } catch (...) {
    report_thrown("something that is not a std::exception");
  }
#else
  call();
#endif
}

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
MonoBehaviour::MonoBehaviour(detail::Loop* loop, std::optional<Scheduler>&& stand_in)
    : loop_(loop),
      life_(std::make_shared<char>()),
      scope_(loop ? loop->scheduler : stand_in.emplace()),
      coroutines_(loop ? loop->scheduler : stand_in.emplace()),
      timers_(loop ? loop->scheduler : stand_in.emplace()) {}

MonoBehaviour::~MonoBehaviour() = default;

Scheduler& MonoBehaviour::scheduler() const {
  if (loop_) return loop_->scheduler;
  thread_local Scheduler idle;
  return idle;
}

void MonoBehaviour::call_message(void (MonoBehaviour::*message)(), const char* name) {
  run_reporting(*loop_, name, {}, [&] { (this->*message)(); });
}

void MonoBehaviour::call_awake() {
  if (!loop_) return;
  call_message(&MonoBehaviour::Awake, "Awake");
  stage_ = LifeCycleStep::awake;
  announce_state();
}

void MonoBehaviour::announce_state() {
  if (stage_ == LifeCycleStep::asleep || announced_ == isActiveAndEnabled()) return;
  announced_ = !announced_;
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

void MonoBehaviour::SetActive(bool active) {
  const detail::InLoop inside{loop_};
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
  if (loop_->scheduler.running(job)) scheduled.job = job;
  return job;
}

Task<> MonoBehaviour::run_invocation(std::unique_ptr<detail::Invocation> invocation, Seconds delay, Seconds rate,
                                     std::source_location where) {
  const char* const call = rate > 0 ? "InvokeRepeating" : "Invoke";
  double due = loop_->scheduler.time() + std::max(delay.count(), 0.0);
  for (;;) {
    co_await detail::whole_frames(delay, TimeBase::game, call, where);
    if (rate == 0) invocation->leave();
    run_reporting(*loop_, call, where, [&] { invocation->run(*this); });
    if (rate == 0) co_return;
    // A deadline may be met a hair early, which must not add up. Calls that a long frame missed are not made up for.
    const double now = loop_->scheduler.time();
    due = std::max(std::min(due, now) + rate.count(), now);
    delay = due - now;
  }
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
  return std::ranges::count(find_invocations({}), invocation) > 0;
}

void Destroy(MonoBehaviour& behaviour, Seconds delay, std::source_location where) {
  if (!behaviour.loop_ || behaviour.stage_ == MonoBehaviour::LifeCycleStep::destroyed) return;
  if (delay.count() <= 0) {
    behaviour.doomed_ = true;
    behaviour.loop_->note_doomed();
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
