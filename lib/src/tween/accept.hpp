#pragma once

#include <string>

#include "cotween/tween/plan.hpp"

namespace cotween::detail {

/// What is wrong with a tween's arguments, other than its times, and the fix. Empty if nothing is.
[[nodiscard]] std::string fault_in(const Plan& plan, Finiteness values);

}  // namespace cotween::detail
