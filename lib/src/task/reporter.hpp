#pragma once

#include <exception>
#include <limits>
#include <source_location>

#include "task/watch.hpp"

namespace cotween::detail {

/// Holds a scheduler's observer, and sends it diagnostics. With no observer they go where `report` sends them.
class Reporter {
  using Where = std::source_location;

 public:
  explicit Reporter(Core& core) : core_(&core) {}

  [[nodiscard]] Observer* observer() const { return watch_.get(); }
  void set_observer(Observer* observer) { watch_.set(observer); }

  void diagnose(const Diagnostic& diagnostic);
  /// These give false, with a diagnostic that ends in `consequence`, unless `value` is finite and not negative.
  bool check_time(double value, const char* call, const char* what, const char* consequence, Where where) {
    return is_amount(value) || refuse_amount(value, " s", call, what, consequence, where);
  }
  bool check_factor(double value, const char* call, const char* what, const char* consequence, Where where) {
    return is_amount(value) || refuse_amount(value, "", call, what, consequence, where);
  }
  void report_exception(const std::exception_ptr& exception, const char* call, const char* consequence, Where where);
  /// Follows `Agenda::limit_catching_up`, and does nothing if that dropped no time.
  void report_dropped(double seconds, const char* call, Where where) {
    if (seconds > 0) [[unlikely]]
      report_catching_up(seconds, call, where);
  }

 private:
  static bool is_amount(double value) { return value >= 0 && value <= std::numeric_limits<double>::max(); }
  bool refuse_amount(double value, const char* unit, const char* call, const char* what, const char* consequence,
                     Where where);
  void report_catching_up(double dropped, const char* call, Where where);

  Core* core_;
  Watch watch_;
};

}  // namespace cotween::detail
