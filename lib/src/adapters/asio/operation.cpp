#include "cotween/adapters/asio/operation.hpp"

#include "cotween/task/scheduler.hpp"

namespace cotween::detail {

Operation::Operation(Event<>& finished) : finished_(&finished), mailbox_(active_scheduler()->mailbox()) {}

void Operation::finish() {
  if (!pass([this] { pending_ = false; })) return;
  // Only the scheduler's thread writes `finished_`, so there it needs no lock.
  mailbox_.post([self = shared_from_this()] {
    if (self->finished_) self->finished_->emit();
  });
}

void Operation::abandon() {
  const std::scoped_lock lock{gate_};
  finished_ = nullptr;
  if (pending_) cancel_.emit(boost::asio::cancellation_type::terminal);
}

}  // namespace cotween::detail
