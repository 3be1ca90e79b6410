#pragma once

#include <chrono>
#include <concepts>

namespace cotween {

// `200ms` and `1s` work wherever cotween's names do.
using namespace std::chrono_literals;

/// A length of time in a parameter or an option. Converts from a number of seconds or a `std::chrono` duration.
class Seconds {
 public:
  constexpr Seconds() = default;

  template <class Number>
    requires std::floating_point<Number> || (std::integral<Number> && !std::same_as<Number, bool>)
  constexpr Seconds(Number seconds) : count_(static_cast<double>(seconds)) {}

  template <class Rep, class Period>
  constexpr Seconds(std::chrono::duration<Rep, Period> duration)
      : count_(static_cast<double>(duration.count()) * static_cast<double>(Period::num) /
               static_cast<double>(Period::den)) {}

  /// As given: it may be negative, infinite or NaN.
  [[nodiscard]] constexpr double count() const { return count_; }

  friend constexpr auto operator<=>(Seconds, Seconds) = default;

 private:
  double count_ = 0;
};

}  // namespace cotween
