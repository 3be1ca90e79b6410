#include "task/core.hpp"

#include <atomic>
#include <cmath>

#include "task/inbox.hpp"

namespace cotween::detail {
namespace {

constinit std::atomic<std::uint32_t> cores_made{0};

std::string exception_text([[maybe_unused]] const std::exception_ptr& exception) {
#ifdef __cpp_exceptions
  try {
    std::rethrow_exception(exception);
  } catch (const std::exception& error) {
    return std::string{"an exception was not caught: "} + error.what();
  } catch (...) {
    return "an exception that is not a std::exception was not caught";
  }
#else
  return "an exception was not caught";
#endif
}

}  // namespace

CoreRef::CoreRef(Core& core) noexcept : core_(&core) { ++core.references_; }

CoreRef::~CoreRef() {
  if (--core_->references_ == 0 && core_->depth_ == 0) core_->destroy();
}

void Core::destroy() { delete this; }

Core::Core(Scheduler& owner)
    : mailbox(Inbox::open()), scheduler(&owner), id_(cores_made.fetch_add(1, std::memory_order_relaxed) + 1) {}

void Core::close() {
  closing_ = true;
  stop_all();
  Inbox::of(mailbox).close();
  observer.set(nullptr);
  scheduler = nullptr;
}

void Core::diagnose(const Diagnostic& diagnostic) {
  if (Observer* const listener = observer.get()) {
    const Activation activation{*this};
    listener->on_diagnostic(diagnostic);
  } else {
    report(diagnostic);
  }
}

void Core::refuse(const char* call, const char* message) {
  diagnose({Diagnostic::Kind::misuse, call, message, nodes.root_of(*beginning_).where});
}

bool Core::refuse_amount(double value, const char* unit, const char* call, const char* what, const char* consequence,
                         Where where) {
  const std::string fix =
      std::isfinite(value) ? unit + std::string{"; pass zero or more. "} : "; pass a finite number, zero or more. ";
  diagnose(
      {Diagnostic::Kind::misuse, call, std::string{what} + " is " + number_text(value) + fix + consequence, where});
  return false;
}

void Core::report_exception(const std::exception_ptr& exception, const char* call, const char* consequence,
                            Where where) {
  diagnose({Diagnostic::Kind::exception, call, exception_text(exception) + "; " + consequence, where});
}

Handle Core::handle_of(const Node& job) const {
  Handle handle;
  handle.index_ = job.id;
  handle.generation_ = job.generation;
  handle.scheduler_ = id_;
  return handle;
}

JobLabel Core::label_of(const Node& job) const { return {handle_of(job), nodes.peek_extras(job).name, job.where}; }

Node* Core::find(Handle handle) const {
  Node* const node = handle.scheduler_ == id_ ? nodes.find(handle.index_, handle.generation_) : nullptr;
  return node && node->flags.live ? node : nullptr;
}

Outcome Core::past_outcome(Handle handle) const {
  return handle.scheduler_ == id_ ? static_cast<Outcome>(handle.outcome_) : Outcome::already_ended;
}

Core& core_of(const Scheduler& scheduler) { return *scheduler.core_; }

Scheduler* active_scheduler() { return Core::active() ? Core::active()->scheduler : nullptr; }

}  // namespace cotween::detail
