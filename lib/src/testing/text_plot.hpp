#pragma once

// Small ASCII plots of one axis of a trace, for failure messages. Each starts with a newline, and marks sample `fault`.

#include <cstddef>
#include <string>

#include "cotween/testing/trace.hpp"

namespace cotween::detail {

/// The frames on either side of the fault.
std::string plot_around(const verify::AnyTrace& trace, std::size_t fault, std::size_t axis);

/// All of `trace` as `*`, and of `other`, if given, as `o`.
std::string plot_whole(const verify::AnyTrace& trace, std::size_t fault, std::size_t axis,
                       const verify::AnyTrace* other = nullptr);

}  // namespace cotween::detail
