#pragma once

#include <optional>
#include <string_view>

#include "adapters/unity_assets/fields.hpp"

namespace cotween::detail::unity_assets {

/// A file does not give the types of fields, so curves and gradients are known by their members.
[[nodiscard]] bool is_curve(Value value);
[[nodiscard]] bool is_gradient(Value value);

/// With an `axis`, such as "x", it is that component of a curve of vectors. Empty after a fault; and, with a warning,
/// if a key has a NaN.
std::optional<unity::AnimationCurve> read_curve(Value curve, Fields& fields, std::string_view axis = {});

/// Empty, with a warning, if a colour is not finite.
std::optional<unity::Gradient> read_gradient(Value gradient, Fields& fields);

}  // namespace cotween::detail::unity_assets
