#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>

#include "cotween/testing/export.hpp"
#include "testing/measure.hpp"

namespace cotween::verify {
namespace {

std::string csv_name(std::string name) {
  const std::size_t first = name.find_first_not_of(" \t\r\n");
  if (first != std::string::npos && std::string_view{"=+-@"}.find(name[first]) != std::string_view::npos) {
    name.insert(0, 1, '\'');
  }
  // Some spreadsheets split on semicolons and tabs too.
  if (name.find_first_of(",;\t\"\r\n") == std::string::npos) return name;
  std::string quoted = "\"";
  for (const char c : name) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::size_t csv_width(const AnyTrace& trace) { return trace.empty() ? 1 : trace.numbers(0).size(); }

std::string csv_cells(const AnyTrace& trace, std::size_t index) {
  const bool is_float = detail::TraceAccess::point(trace, index).type->is_float;
  std::string cells;
  for (const double number : trace.numbers(index)) {
    cells += ',';
    if (is_float && std::isfinite(number)) {
      std::array<char, 32> text{};
      cells.append(text.data(), std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(number)).ptr);
    } else {
      cells += detail::exact_text(number);
    }
  }
  return cells;
}

/// The earliest time among the samples at `next`. A NaN goes first, so that it cannot hold its trace up.
std::optional<double> next_row_time(const std::vector<NamedTrace>& traces, const std::vector<std::size_t>& next) {
  std::optional<double> earliest;
  for (std::size_t i = 0; i < traces.size(); ++i) {
    if (next[i] == traces[i].trace.size()) continue;
    const double time = traces[i].trace.time(next[i]);
    if (std::isnan(time)) return time;
    if (!earliest || time < *earliest) earliest = time;
  }
  return earliest;
}

}  // namespace

std::string to_csv(const std::vector<NamedTrace>& traces) {
  std::string csv = "time";
  for (const auto& [name, trace] : traces) {
    for (std::size_t axis = 0; axis < csv_width(trace); ++axis)
      csv += ',' + csv_name(name + detail::axis_text(trace, axis));
  }
  csv += '\n';

  std::vector<std::size_t> next(traces.size());
  while (const std::optional<double> time = next_row_time(traces, next)) {
    csv += detail::exact_text(*time);
    for (std::size_t i = 0; i < traces.size(); ++i) {
      const AnyTrace& trace = traces[i].trace;
      const bool is_due = next[i] < trace.size() && (trace.time(next[i]) == *time || std::isnan(trace.time(next[i])));
      csv += is_due ? csv_cells(trace, next[i]++) : std::string(csv_width(trace), ',');
    }
    csv += '\n';
  }
  return csv;
}

}  // namespace cotween::verify
