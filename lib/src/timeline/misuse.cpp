#include "timeline/misuse.hpp"

#include <cmath>

#include "task/core.hpp"

namespace cotween::detail::timeline {

void diagnose(Core* core, const Diagnostic& diagnostic) {
  if (Core* const listener = core ? core : Core::active()) {
    listener->reporter.diagnose(diagnostic);
  } else {
    report(diagnostic);
  }
}

void refuse(Core* core, const char* call, const std::string& message, std::source_location where) {
  diagnose(core, {Diagnostic::Kind::misuse, call, message, where});
}

std::string fault_in_length(const char* what, double seconds) {
  if (seconds >= 0 && std::isfinite(seconds)) return {};
  return std::string{what} + " is " + number_text(seconds) +
         (std::isfinite(seconds) ? " s; pass zero or more" : "; pass a finite number, zero or more");
}

std::optional<std::size_t> find_label(Core* core, std::span<const TimelineLabel> labels, std::string_view name,
                                      const char* call, std::source_location where) {
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels[i].name == name) return i;
  }
  constexpr std::size_t most_listed = 8;
  std::string fix = labels.empty() ? "add it first with .label(name)" : "pass one of";
  for (std::size_t i = 0; i < labels.size() && i < most_listed; ++i)
    fix += (i > 0 ? ", \"" : " \"") + labels[i].name + '"';
  if (labels.size() > most_listed) fix += " and the rest";
  refuse(core, call, "there is no label \"" + std::string{name} + "\"; " + fix + ". Nothing changed.", where);
  return std::nullopt;
}

}  // namespace cotween::detail::timeline
