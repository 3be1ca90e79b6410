#pragma once

#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/execution/blocking.hpp>
#include <boost/asio/execution/executor.hpp>
#include <boost/asio/prefer.hpp>
#include <boost/asio/query.hpp>
#include <boost/asio/require.hpp>
#include <boost/asio/strand.hpp>
#include <memory>
#include <type_traits>
#include <utility>

#include "cotween/adapters/asio/operation.hpp"

namespace cotween::detail {

template <class Executor>
inline constexpr bool may_be_strand = std::is_same_v<Executor, boost::asio::any_io_executor>;
template <class Inner>
inline constexpr bool may_be_strand<boost::asio::strand<Inner>> =
    std::is_convertible_v<Inner, boost::asio::any_io_executor>;

/// What the two forms of `Gated` share.
template <class Executor>
class GatedBase {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): most executors can be moved
  GatedBase(Executor inner, std::weak_ptr<Operation> operation) noexcept
      : inner_(std::move(inner)), operation_(std::move(operation)) {}

  [[nodiscard]] const Executor& inner() const { return inner_; }
  [[nodiscard]] const std::weak_ptr<Operation>& operation() const { return operation_; }

  friend bool operator==(const GatedBase& a, const GatedBase& b) noexcept {
    return a.inner_ == b.inner_ && !a.operation_.owner_before(b.operation_) && !b.operation_.owner_before(a.operation_);
  }

 private:
  Executor inner_;
  std::weak_ptr<Operation> operation_;  // Weak, because what an operation puts in the signal may hold an executor.
};

/// `Executor`, except that what it runs must pass the operation's gate.
template <class Executor>
class Gated : public GatedBase<Executor> {
 public:
  using GatedBase<Executor>::GatedBase;

  template <class Function>
  void execute(Function&& function) const {
    this->inner().execute([self = *this, step = std::forward<Function>(function)]() mutable {
      std::shared_ptr<Operation> operation = self.operation().lock();
      if (!operation || operation->pass(std::move(step))) return;
      // A `co_spawn` inside a composed operation has queued its half of the cancellation here, with a plain pointer
      // into the signal.
      const auto queue = boost::asio::prefer(self.inner(), boost::asio::execution::blocking.never);
      queue.execute([kept = std::move(operation)] {});
    });
  }

  template <class Property>
    requires boost::asio::can_query_v<const Executor&, Property>
  decltype(auto) query(const Property& property) const {
    return boost::asio::query(this->inner(), property);
  }

  template <class Property>
    requires boost::asio::can_require_v<const Executor&, Property>
  auto require(const Property& property) const {
    return around(boost::asio::require(this->inner(), property));
  }

  template <class Property>
    requires boost::asio::can_prefer_v<const Executor&, Property>
  auto prefer(const Property& property) const {
    return around(boost::asio::prefer(this->inner(), property));
  }

 private:
  template <class Other>
  Gated<Other> around(Other inner) const {
    return {std::move(inner), this->operation()};
  }
};

/// An executor in the style of the Networking TS, such as `io_context::strand`.
template <class Executor>
concept LegacyExecutor = !boost::asio::execution::is_executor_v<Executor> &&
                         requires(const Executor& executor) { executor.on_work_started(); };

template <LegacyExecutor Executor>
class Gated<Executor> : public GatedBase<Executor> {
 public:
  using GatedBase<Executor>::GatedBase;

  auto& context() const noexcept { return this->inner().context(); }
  void on_work_started() const noexcept { this->inner().on_work_started(); }
  void on_work_finished() const noexcept { this->inner().on_work_finished(); }

  template <class Function, class Allocator>
  void dispatch(Function&& function, const Allocator& allocator) const {
    this->inner().dispatch(through_gate(std::forward<Function>(function)), allocator);
  }
  template <class Function, class Allocator>
  void post(Function&& function, const Allocator& allocator) const {
    this->inner().post(through_gate(std::forward<Function>(function)), allocator);
  }
  template <class Function, class Allocator>
  void defer(Function&& function, const Allocator& allocator) const {
    this->inner().defer(through_gate(std::forward<Function>(function)), allocator);
  }

 private:
  template <class Function>
  auto through_gate(Function&& function) const {
    return [weak = this->operation(), step = std::forward<Function>(function)]() mutable {
      if (const std::shared_ptr<Operation> operation = weak.lock()) operation->pass(std::move(step));
    };
  }
};

/// `executor` behind the gate of `operation`, which may be null.
template <class Executor>
Gated<Executor> gated(const Executor& executor, const std::shared_ptr<Operation>& operation) {
  if constexpr (may_be_strand<Executor>) {
    if (operation) operation->pin(executor);
  }
  return {executor, operation};
}

}  // namespace cotween::detail
