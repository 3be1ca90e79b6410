#include "task/reporter.hpp"

#include <cmath>
#include <string>

#include "task/core.hpp"

namespace cotween::detail {
namespace {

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

void Reporter::diagnose(const Diagnostic& diagnostic) {
  if (Observer* const listener = observer()) {
    const Activation activation{*core_};
    listener->on_diagnostic(diagnostic);
  } else {
    report(diagnostic);
  }
}

bool Reporter::refuse_amount(double value, const char* unit, const char* call, const char* what,
                             const char* consequence, Where where) {
  const std::string fix =
      std::isfinite(value) ? unit + std::string{"; pass zero or more. "} : "; pass a finite number, zero or more. ";
  diagnose(
      {Diagnostic::Kind::misuse, call, std::string{what} + " is " + number_text(value) + fix + consequence, where});
  return false;
}

void Reporter::report_exception(const std::exception_ptr& exception, const char* call, const char* consequence,
                                Where where) {
  diagnose({Diagnostic::Kind::exception, call, exception_text(exception) + "; " + consequence, where});
}

void Reporter::report_catching_up(double dropped, const char* call, Where where) {
  diagnose({Diagnostic::Kind::overload, call,
            "the task caught up 1000 times in one tick; use longer waits, or limit dt with set_max_dt. The other " +
                number_text(dropped) + " s were dropped.",
            where});
}

}  // namespace cotween::detail
