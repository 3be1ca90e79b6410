#pragma once

#include <boost/asio/associated_executor.hpp>
#include <boost/asio/async_result.hpp>
#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/bind_cancellation_slot.hpp>
#include <boost/asio/bind_executor.hpp>
#include <boost/asio/system_executor.hpp>
#include <boost/version.hpp>
#include <memory>
#include <type_traits>
#include <utility>

#if BOOST_VERSION >= 108600
#include <boost/asio/cancel_after.hpp>
#include <boost/asio/cancel_at.hpp>
#endif

#include "cotween/adapters/asio/gated.hpp"

// Most token adaptors pass on the handler's executor and its cancellation slot. Those that put their own in place would
// take the operation out of a stop's reach, so around `use_task` they are replaced with forms that go through the gate.

namespace cotween {

struct UseTask;

namespace detail {

template <class Token>
inline constexpr bool is_task_token = std::is_same_v<Token, UseTask>;
template <template <class...> class Adaptor, class Token, class... Rest>
inline constexpr bool is_task_token<Adaptor<Token, Rest...>> = is_task_token<std::remove_cvref_t<Token>>;

/// `use_task`, inside any number of adaptors.
template <class Token>
concept TaskToken = is_task_token<Token>;

template <class Handler>
std::shared_ptr<Operation> operation_of(const Handler& handler) {
  const auto executor = boost::asio::get_associated_executor(handler, boost::asio::system_executor{});
  static_assert(
      requires { executor.operation(); },
      "a token adaptor around use_task hides its handler's executor, so a stop could not reach the operation: "
      "specialise boost::asio::associator for the adaptor's handler");
  return executor.operation().lock();
}

/// Gives a wrapper the `executor_type` of what it wraps, if that has one.
template <class Initiation>
struct ExecutorTypeOf {};
template <class Initiation>
  requires requires { typename Initiation::executor_type; }
struct ExecutorTypeOf<Initiation> {
  using executor_type = typename Initiation::executor_type;
};

/// `Initiation`, with the handler that `adapt(handler, initiation)` gives.
template <class Initiation, class Adapt>
class AdaptedInitiation : public ExecutorTypeOf<Initiation> {
 public:
  AdaptedInitiation(Initiation initiation, Adapt adapt)
      : initiation_(std::move(initiation)), adapt_(std::move(adapt)) {}

  auto get_executor() const noexcept
    requires requires { typename Initiation::executor_type; }
  {
    return initiation_.get_executor();
  }

  template <class Handler, class... Arguments>
  void operator()(Handler handler, Arguments&&... arguments) {
    auto adapted = adapt_(std::move(handler), initiation_);
    std::move(initiation_)(std::move(adapted), std::forward<Arguments>(arguments)...);
  }

 private:
  Initiation initiation_;
  Adapt adapt_;
};

/// The `async_result` of an adaptor. `Parts::inner(token)` gives the token inside it, and `Parts::adapt(token)` the
/// function for `AdaptedInitiation`.
template <class Parts, class Inner, class... Signatures>
struct AdaptedResult : boost::asio::async_result<Inner, Signatures...> {
  // The type is spelt out, because Asio's concepts call this with an initiation that cannot be run.
  template <class Initiation, class Token, class... Arguments>
  static auto initiate(Initiation initiation, Token token, Arguments&&... arguments)
      -> decltype(boost::asio::async_initiate<Inner, Signatures...>(std::move(initiation), std::declval<Inner&>(),
                                                                    std::forward<Arguments>(arguments)...)) {
    return boost::asio::async_initiate<Inner, Signatures...>(
        AdaptedInitiation{std::move(initiation), Parts::adapt(token)}, Parts::inner(token),
        std::forward<Arguments>(arguments)...);
  }
};

struct BoundExecutor {
  static auto& inner(auto& token) { return token.get(); }
  static auto adapt(auto& token) {
    return [executor = token.get_executor()](auto handler, const auto&) {
      const auto through_gate = detail::gated(executor, detail::operation_of(handler));
      return boost::asio::bind_executor(through_gate, std::move(handler));
    };
  }
};

struct BoundSlot {
  static auto& inner(auto& token) { return token.get(); }
  static auto adapt(auto& token) {
    return [slot = token.get_cancellation_slot()](auto handler, const auto&) {
      detail::operation_of(handler)->cancel_on(slot);
      return handler;
    };
  }
};

/// `cancel_after` and `cancel_at`. Asio's own end their timer in a step of the operation, which a stop would drop.
template <class Clock, class Traits>
struct Deadline {
  static auto& inner(auto& token) { return token.token_; }

  template <class Token>
  static auto adapt(Token& token) {
    return [timer_for = timer_source(token), limit = limit_of(token), type = token.cancel_type_](
               auto handler, const auto& initiation) {
      const std::shared_ptr<Operation> operation = detail::operation_of(handler);
      const auto timer = timer_for(initiation);
      set(*timer, limit);
      timer->async_wait([timer, weak = std::weak_ptr{operation}, type](boost::system::error_code) {
        if (const std::shared_ptr<Operation> late = weak.lock()) late->cancel(type);
      });
      operation->add_deadline([weak = std::weak_ptr{timer}] {
        if (const auto waiting = weak.lock()) waiting->cancel();
      });
      return handler;
    };
  }

 private:
  /// A function that gives the user's timer, or else a new one.
  static auto timer_source(auto& token) {
    if constexpr (requires { token.timer_; }) {
      return [timer = &token.timer_](const auto&) {
        return std::shared_ptr<std::remove_pointer_t<decltype(timer)>>{timer, [](auto*) {}};
      };
    } else {
      return [](const auto& initiation) {
        return std::make_shared<boost::asio::basic_waitable_timer<Clock, Traits>>(initiation.get_executor());
      };
    }
  }

  static auto limit_of(const auto& token) {
    if constexpr (requires { token.timeout_; }) {
      return token.timeout_;
    } else {
      return token.expiry_;
    }
  }

  static void set(auto& timer, typename Clock::duration timeout) { timer.expires_after(timeout); }
  static void set(auto& timer, typename Clock::time_point expiry) { timer.expires_at(expiry); }
};

}  // namespace detail
}  // namespace cotween

template <cotween::detail::TaskToken Token, class Executor, class Signature>
class boost::asio::async_result<boost::asio::executor_binder<Token, Executor>, Signature>
    : public cotween::detail::AdaptedResult<cotween::detail::BoundExecutor, Token, Signature> {};

template <cotween::detail::TaskToken Token, class Slot, class Signature>
class boost::asio::async_result<boost::asio::cancellation_slot_binder<Token, Slot>, Signature>
    : public cotween::detail::AdaptedResult<cotween::detail::BoundSlot, Token, Signature> {};

#if BOOST_VERSION >= 108600

template <cotween::detail::TaskToken Token, class Clock, class Traits, class... Signatures>
class boost::asio::async_result<boost::asio::cancel_after_t<Token, Clock, Traits>, Signatures...>
    : public cotween::detail::AdaptedResult<cotween::detail::Deadline<Clock, Traits>, Token, Signatures...> {};

template <cotween::detail::TaskToken Token, class Clock, class Traits, class Executor, class... Signatures>
class boost::asio::async_result<boost::asio::cancel_after_timer<Token, Clock, Traits, Executor>, Signatures...>
    : public cotween::detail::AdaptedResult<cotween::detail::Deadline<Clock, Traits>, Token, Signatures...> {};

template <cotween::detail::TaskToken Token, class Clock, class Traits, class... Signatures>
class boost::asio::async_result<boost::asio::cancel_at_t<Token, Clock, Traits>, Signatures...>
    : public cotween::detail::AdaptedResult<cotween::detail::Deadline<Clock, Traits>, Token, Signatures...> {};

template <cotween::detail::TaskToken Token, class Clock, class Traits, class Executor, class... Signatures>
class boost::asio::async_result<boost::asio::cancel_at_timer<Token, Clock, Traits, Executor>, Signatures...>
    : public cotween::detail::AdaptedResult<cotween::detail::Deadline<Clock, Traits>, Token, Signatures...> {};

#endif
