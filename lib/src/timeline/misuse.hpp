#pragma once

#include <optional>
#include <source_location>
#include <span>
#include <string>
#include <string_view>

#include "cotween/timeline/timeline.hpp"

namespace cotween::detail::timeline {

/// Goes to the observer of `core`. With none, to that of the scheduler that is running, or where `report` sends it.
void diagnose(Core* core, const Diagnostic& diagnostic);
void refuse(Core* core, const char* call, const std::string& message, std::source_location where);

/// What is wrong with a length of time, and the fix. Empty if nothing is.
[[nodiscard]] std::string fault_in_length(const char* what, double seconds);

/// Its place among `labels`. If it has none, makes a diagnostic.
std::optional<std::size_t> find_label(Core* core, std::span<const TimelineLabel> labels, std::string_view name,
                                      const char* call, std::source_location where);

}  // namespace cotween::detail::timeline
