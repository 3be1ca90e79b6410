#pragma once

#include <boost/asio/associated_executor.hpp>
#include <boost/asio/async_result.hpp>
#include <boost/asio/error.hpp>
#include <boost/system/system_error.hpp>
#include <exception>
#include <memory>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

#include "cotween/adapters/asio/adaptors.hpp"
#include "cotween/adapters/asio/gated.hpp"
#include "cotween/adapters/asio/spawn.hpp"
#include "cotween/task/defer.hpp"
#include "cotween/task/task.hpp"

namespace cotween {

/// The type of `use_task`.
struct UseTask {};

/// A completion token that makes any Asio operation a `Task`:
///
///     std::size_t count = co_await socket.async_read_some(buffer, use_task);
///
/// The operation begins when the task is awaited or started. Whichever thread completes it, the task resumes on the
/// scheduler's, in the next update phase. A leading `error_code` or `exception_ptr` is thrown if it is set, and the
/// task gives the other values: nothing, the one, or a tuple. `as_tuple(use_task)` gives the error too.
///
/// Stopping the task cancels the operation at once, and its remaining handlers are destroyed without being called.
/// The I/O object and the buffers must live as long as the task waits; they may be its locals. Where the kernel fills
/// buffers by itself (Windows, io_uring), the operation must own them: `consign(use_task, shared_buffer)`.
/// A coroutine that is spawned with this token runs on a strand, so that any thread can cancel it.
inline constexpr UseTask use_task{};

namespace detail {

/// The completion handler behind `use_task`. If Asio destroys it uncalled, the task resumes with no values.
template <class... Values>
class Resumer {
 public:
  using cancellation_slot_type = boost::asio::cancellation_slot;

  Resumer(std::shared_ptr<Operation> operation, cancellation_slot_type slot,
          std::optional<std::tuple<Values...>>& values)
      : operation_(std::move(operation)), slot_(slot), values_(&values) {}
  Resumer(Resumer&&) noexcept = default;
  Resumer& operator=(Resumer&&) = delete;
  ~Resumer() {
    if (operation_) operation_->drop();
  }

  void operator()(Values... values) {
    operation_->pass([&] { values_->emplace(std::move(values)...); });
    std::exchange(operation_, nullptr)->complete();
  }

  cancellation_slot_type get_cancellation_slot() const noexcept {
    return operation_ ? slot_ : cancellation_slot_type{};
  }

  [[nodiscard]] const std::shared_ptr<Operation>& operation() const { return operation_; }

 private:
  std::shared_ptr<Operation> operation_;
  cancellation_slot_type slot_;
  std::optional<std::tuple<Values...>>* values_;  // In the task's frame.
};

/// What a task gives for a handler's arguments.
struct Unpack {
  void operator()() const {}

  template <class First, class... Rest>
  auto operator()(First first, Rest... rest) const {
    if constexpr (std::is_same_v<First, boost::system::error_code>) {
      if (first) throw boost::system::system_error{first};
      return pack(std::move(rest)...);
    } else if constexpr (std::is_same_v<First, std::exception_ptr>) {
      if (first) std::rethrow_exception(std::move(first));
      return pack(std::move(rest)...);
    } else {
      return pack(std::move(first), std::move(rest)...);
    }
  }

  static void pack() {}

  template <class First, class... Rest>
  static auto pack(First first, Rest... rest) {
    if constexpr (sizeof...(Rest) == 0) {
      return first;
    } else {
      return std::tuple<First, Rest...>{std::move(first), std::move(rest)...};
    }
  }
};

COTWEEN_BEGIN_COROUTINES

template <class... Values>
struct AsioTask {
  using return_type = Task<std::invoke_result_t<Unpack, Values...>>;

  template <class Initiation, class... Arguments>
  static return_type initiate(Initiation initiation, UseTask, Arguments... arguments) {
    return run(std::optional<std::tuple<Initiation, Arguments...>>{std::in_place, std::move(initiation),
                                                                   std::move(arguments)...});
  }

 private:
  template <class Initiation, class... Arguments>
  static void begin(const std::shared_ptr<Operation>& operation, std::optional<std::tuple<Values...>>& values,
                    Initiation& initiation, Arguments&... arguments) {
    if constexpr (initiates_spawn<Initiation>) {
      std::move(initiation)(Resumer<Values...>{operation, {}, values},
                            SpawnArgument<Arguments>::pass(arguments, operation)...);
    } else {
      std::move(initiation)(Resumer<Values...>{operation, operation->slot(), values}, std::move(arguments)...);
    }
  }

  template <class Call>
  static return_type run(std::optional<Call> call) {
    Event<> finished;
    std::optional<std::tuple<Values...>> values;
    const auto operation = std::make_shared<Operation>(finished);
    const Defer leave{[&] { operation->abandon(); }};
    operation->begin([&] { std::apply([&](auto&... parts) { begin(operation, values, parts...); }, *call); });
    call.reset();  // It may hold executors, which must not outlive their context.
    co_await WaitFor<Event<>>::named(finished, "Asio operation");
    if (!values) {
      throw boost::system::system_error{boost::asio::error::operation_aborted,
                                        "the operation was destroyed before it completed; keep its io_context alive"};
    }
    co_return std::apply(Unpack{}, std::move(*values));
  }
};

COTWEEN_END_COROUTINES

}  // namespace detail
}  // namespace cotween

template <class Result, class... Values>
class boost::asio::async_result<cotween::UseTask, Result(Values...)>
    : public cotween::detail::AsioTask<std::decay_t<Values>...> {};

template <class First, class Second, class... Rest>
class boost::asio::async_result<cotween::UseTask, First, Second, Rest...> {
 public:
  using return_type = cotween::Task<>;

  template <class... Arguments>
  static return_type initiate(Arguments&&...) {
    static_assert(cotween::detail::never<Arguments...>,
                  "use_task needs an operation with one completion signature: give a channel one signature, with a "
                  "std::variant for its value");
    return {};
  }
};

template <class... Values, class Executor>
struct boost::asio::associated_executor<cotween::detail::Resumer<Values...>, Executor> {
  using type = cotween::detail::Gated<Executor>;

  static type get(const cotween::detail::Resumer<Values...>& handler, const Executor& executor = Executor()) noexcept {
    return cotween::detail::gated(executor, handler.operation());
  }
};
