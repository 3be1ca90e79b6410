#pragma once

#include <concepts>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include "cotween/core/diagnostic.hpp"

namespace cotween {

/// Why something could not be made: the cause and the fix.
struct Error {
  std::string message;  ///< A sentence to show to a person.
};

/// A value, or the reason that there is none. Tests true when it holds a value.
/// Reading the value of a failed result reports the error and aborts.
template <class T>
class [[nodiscard]] Result {
  // Not a constraint, which would be checked while `T` is incomplete in `static Result<T> T::make()`.
  static_assert(std::move_constructible<T>, "a Result's value must be movable");

 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error.message)) {}

  explicit operator bool() const { return value_.has_value(); }

  T& operator*() & { return checked(*this); }
  const T& operator*() const& { return checked(*this); }
  T operator*() && { return std::move(checked(*this)); }
  T* operator->() { return &checked(*this); }
  const T* operator->() const { return &checked(*this); }

  /// Empty when there is a value.
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  static auto& checked(auto& self) {
    if (self.value_) return *self.value_;
    report({Diagnostic::Kind::misuse, "Result", "there is no value; test the result first. " + self.error_, {}});
    std::abort();
  }

  std::optional<T> value_;
  std::string error_;
};

}  // namespace cotween
