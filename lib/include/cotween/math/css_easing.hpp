#pragma once

#include <string_view>

#include "cotween/core/result.hpp"
#include "cotween/math/easing.hpp"

namespace cotween {

/// The easing that CSS text names: `linear`, `ease`, `ease-in`, `ease-out`, `ease-in-out`, `step-start`, `step-end`,
/// `cubic-bezier(.25, .1, .25, 1)` or `steps(4, jump-start)`; or one of the library's own names, such as `out_back`.
/// Case and white space do not matter. The error quotes the text, and says what is wrong with it.
[[nodiscard]] Result<Easing> parse_css_easing(std::string_view text);

}  // namespace cotween
