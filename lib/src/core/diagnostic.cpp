#include "cotween/core/diagnostic.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <string_view>

namespace cotween {
namespace {

thread_local DiagnosticRedirect* newest_redirect = nullptr;
thread_local int sinks_at_work = 0;

struct SinkAtWork {
  SinkAtWork() { ++sinks_at_work; }
  SinkAtWork(const SinkAtWork&) = delete;
  SinkAtWork& operator=(const SinkAtWork&) = delete;
  ~SinkAtWork() { --sinks_at_work; }
};

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  const std::string place = detail::place_text(diagnostic.where);
  return (place.empty() ? "cotween" : place) + ": " + diagnostic.call + ": " + diagnostic.message;
}

DiagnosticRedirect::DiagnosticRedirect(DiagnosticSink& sink) : sink_(&sink), older_(newest_redirect) {
  newest_redirect = this;
}

DiagnosticRedirect::~DiagnosticRedirect() {
  // Redirects held by objects or coroutines need not end in reverse order.
  DiagnosticRedirect** link = &newest_redirect;
  while (*link && *link != this) link = &(*link)->older_;
  if (*link) *link = older_;
}

void report(const Diagnostic& diagnostic) {
  // A sink may pass the diagnostic on, as an `Observer` does by default. It must not get it back.
  const DiagnosticRedirect* redirect = newest_redirect;
  for (int i = 0; i < sinks_at_work && redirect != nullptr; ++i) redirect = redirect->older_;
  if (redirect) {
    const SinkAtWork counted;
    redirect->sink_->on_diagnostic(diagnostic);
  } else {
    std::fputs((to_string(diagnostic) + '\n').c_str(), stderr);
  }
}

std::string detail::number_text(double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "infinite" : "minus infinite";
  std::array<char, 32> text{};
  // Not `std::to_chars`, which needs macOS 13.3. The locale's decimal point, of any length, becomes a full stop.
  std::snprintf(text.data(), text.size(), "%g", value);
  std::string number = text.data();
  constexpr const char* plain = "0123456789e+-";
  const std::size_t point = number.find_first_not_of(plain);
  if (point != std::string::npos) number.replace(point, number.find_first_of(plain, point) - point, 1, '.');
  return number;
}

std::string detail::place_text(const std::source_location& where) {
  if (where.line() == 0) return {};
  const std::string_view path = where.file_name();
  return std::string(path.substr(path.find_last_of("/\\") + 1)) + ':' + std::to_string(where.line());
}

}  // namespace cotween
