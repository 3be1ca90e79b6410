#pragma once

#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/dispatch.hpp>
#include <boost/asio/error.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/system/system_error.hpp>
#include <exception>
#include <memory>
#include <type_traits>
#include <utility>

#include "cotween/adapters/asio/operation.hpp"

// A spawned coroutine runs on its own executor, not through the gate, and Asio's way of cancelling it has two faults.
// It races with the coroutine unless that executor is a strand. And before the coroutine has first suspended, it throws
// out of `io.run()`. So the user's `co_spawn` gets no cancellation slot, and in place of the user's coroutine one that
// spawns it again: on a strand, and cancellable only after its first step. Swapping an argument works under any token
// adaptor.

namespace cotween::detail {

/// Whether an initiation is `co_spawn`'s, however many token adaptors have wrapped it.
template <class Initiation>
inline constexpr bool initiates_spawn = false;

/// `executor` if it is a strand already, or else a new strand on it.
[[nodiscard]] boost::asio::any_io_executor serialised(const boost::asio::any_io_executor& executor);

/// An argument of an operation, as `use_task` passes it on.
template <class Argument>
struct SpawnArgument {
  static Argument&& pass(Argument& argument, const std::shared_ptr<Operation>&) { return std::move(argument); }
};

#ifdef BOOST_ASIO_HAS_CO_AWAIT

template <template <class...> class Wrapper, class... Parts>
inline constexpr bool initiates_spawn<Wrapper<Parts...>> = (initiates_spawn<Parts> || ...);
template <class Executor>
inline constexpr bool initiates_spawn<boost::asio::detail::initiate_co_spawn<Executor>> = true;

/// The way to cancel a running coroutine. Its completion handler owns this.
template <class Executor>
struct SpawnSignal {
  explicit SpawnSignal(Executor strand) : executor(std::move(strand)) {}

  /// Sends the operation's cancellations to the coroutine, on the coroutine's executor.
  static void connect(Operation& operation, const std::weak_ptr<SpawnSignal>& weak) {
    operation.send_cancellations_to([weak](Operation::Cancellation type) {
      const std::shared_ptr<SpawnSignal> self = weak.lock();
      if (!self) return;
      boost::asio::dispatch(self->executor, [weak, type] {
        if (const std::shared_ptr<SpawnSignal> running = weak.lock()) running->signal.emit(type);
      });
    });
  }

  Executor executor;
  boost::asio::cancellation_signal signal;
};

/// The completion handler of the second `co_spawn`. It names no executor, so Asio passes cancellations on at once.
template <class Handler, class Executor>
struct SpawnEnd {
  using cancellation_slot_type = boost::asio::cancellation_slot;

  cancellation_slot_type get_cancellation_slot() const noexcept { return signal->signal.slot(); }

  template <class... Results>
  void operator()(Results&&... results) {
    std::move(handler)(std::forward<Results>(results)...);
  }

  Handler handler;
  std::shared_ptr<SpawnSignal<Executor>> signal;
};

/// Initiates the second `co_spawn`. `Make` gives the user's coroutine.
template <class Make, class Executor>
class Respawn {
 public:
  Respawn(Make make, std::shared_ptr<Operation> operation) : make_(std::move(make)), operation_(std::move(operation)) {}

  template <class Handler>
  void operator()(Handler handler) {
    Executor executor = handler.get_executor();
    if constexpr (std::is_same_v<Executor, boost::asio::any_io_executor>) executor = detail::serialised(executor);
    operation_->cancel_on(handler.get_cancellation_slot());  // Connected only by an adaptor that is not Asio's.
    auto signal = std::make_shared<SpawnSignal<Executor>>(executor);
    auto first_step = [make = std::move(make_), operation = operation_, executor,
                       weak = std::weak_ptr{signal}]() mutable {
      if (operation->was_cancelled(Operation::Cancellation::terminal)) {
        throw boost::system::system_error{boost::asio::error::operation_aborted, "co_spawn"};
      }
      boost::asio::post(executor, [operation, weak] { SpawnSignal<Executor>::connect(*operation, weak); });
      return make();
    };
    boost::asio::co_spawn(executor, std::move(first_step),
                          SpawnEnd<Handler, Executor>{std::move(handler), std::move(signal)});
  }

 private:
  Make make_;
  std::shared_ptr<Operation> operation_;
};

template <class Awaitable>
struct SpawnSignature {};
template <class Result, class Executor>
struct SpawnSignature<boost::asio::awaitable<Result, Executor>> {
  using type = void(std::exception_ptr, Result);
};
template <class Executor>
struct SpawnSignature<boost::asio::awaitable<void, Executor>> {
  using type = void(std::exception_ptr);
};

template <class Make>
  requires requires { typename SpawnSignature<std::invoke_result_t<Make&>>::type; }
struct SpawnArgument<Make> {
  using Awaitable = std::invoke_result_t<Make&>;
  using Executor = typename Awaitable::executor_type;

  static auto pass(Make& make, const std::shared_ptr<Operation>& operation) {
    return [respawn = Respawn<Make, Executor>{std::move(make), operation}]() mutable -> Awaitable {
      boost::asio::use_awaitable_t<Executor> token;
      return boost::asio::async_initiate<decltype(token), typename SpawnSignature<Awaitable>::type>(std::move(respawn),
                                                                                                    token);
    };
  }
};

#endif

}  // namespace cotween::detail
