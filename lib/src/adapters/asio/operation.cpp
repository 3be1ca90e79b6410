#include "cotween/adapters/asio/operation.hpp"

#include <boost/asio/execution_context.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/strand.hpp>

#include "cotween/adapters/asio/spawn.hpp"
#include "cotween/task/scheduler.hpp"

namespace cotween::detail {

/// A service, and so lives as long as its context.
class ContextLife final : public boost::asio::execution_context::service {
 public:
  using key_type = ContextLife;
  static inline boost::asio::execution_context::id id;

  explicit ContextLife(boost::asio::execution_context& context) : service(context) {}

  [[nodiscard]] std::weak_ptr<void> watch() const { return token_; }

 private:
  void shutdown() override {}

  std::shared_ptr<void> token_ = std::make_shared<char>();
};

struct PinnedExecutor::Pin {
  boost::asio::any_io_executor executor;
  std::weak_ptr<void> context;
  Pin* next = nullptr;
};

PinnedExecutor::PinnedExecutor(boost::asio::any_io_executor executor) : pin_(std::make_unique<Pin>()) {
  auto& context = boost::asio::query(executor, boost::asio::execution::context);
  pin_->context = boost::asio::use_service<ContextLife>(context).watch();
  pin_->executor = std::move(executor);
}

PinnedExecutor::PinnedExecutor(PinnedExecutor&&) noexcept = default;

PinnedExecutor::~PinnedExecutor() {
  if (!pin_ || !pin_->context.expired()) return;
  // The list is never read. It tells a leak checker that these are kept on purpose.
  static std::atomic<Pin*> orphans{nullptr};
  Pin* const orphan = pin_.release();
  orphan->next = orphans.exchange(orphan);
}

boost::asio::any_io_executor serialised(const boost::asio::any_io_executor& executor) {
  using boost::asio::strand;
  using Plain = boost::asio::io_context::executor_type;
  // This strand fits inside an `any_io_executor`. A larger one is counted with a fence, which ThreadSanitizer misreads.
  if (const auto* const plain = executor.target<Plain>()) return boost::asio::make_strand(*plain);
  if (executor.target<strand<Plain>>() || executor.target<strand<boost::asio::any_io_executor>>()) return executor;
  return boost::asio::make_strand(executor);
}

Operation::Operation(Event<>& finished) : finished_(&finished), mailbox_(active_scheduler()->mailbox()) {}

void Operation::pin_erased(const boost::asio::any_io_executor& executor) {
  if (!executor) return;
  // A copy that counts as work would keep `io.run()` from returning until the next tick.
  boost::asio::any_io_executor idle = boost::asio::prefer(executor, boost::asio::execution::outstanding_work.untracked);
  if (!idle.target<boost::asio::io_context::executor_type>()) pinned_.emplace_back(std::move(idle));
}

void Operation::complete() {
  pass([this] {
    drop();
    disarm_deadlines();
  });
}

void Operation::drop() {
  if (!pass([this] { pending_ = false; })) return;
  // Only the scheduler's thread writes `finished_`, so there it needs no lock.
  mailbox_.post([self = shared_from_this()] {
    if (self->finished_) self->finished_->emit();
  });
}

void Operation::abandon() {
  const std::scoped_lock lock{gate_};
  finished_ = nullptr;
  beginner_ = std::thread::id{};
  if (pending_) {
    emit(Cancellation::terminal);
    disarm_deadlines();
  }
  pinned_.clear();
}

void Operation::cancel(Cancellation type) {
  pass([&] {
    if (pending_) emit(type);
  });
}

bool Operation::was_cancelled(Cancellation type) {
  const std::scoped_lock lock{gate_};
  return (emitted_ & type) != Cancellation::none;
}

void Operation::send_cancellations_to(std::function<void(Cancellation)> receiver) {
  const std::scoped_lock lock{gate_};
  signal_.slot().assign(std::move(receiver));
  if (emitted_ != Cancellation::none) signal_.emit(emitted_);
}

void Operation::emit(Cancellation type) {
  emitted_ |= type;
  signal_.emit(type);
}

void Operation::disarm_deadlines() {
  for (const std::function<void()>& disarm : std::exchange(deadlines_, {})) disarm();
}

}  // namespace cotween::detail
