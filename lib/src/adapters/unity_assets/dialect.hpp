#pragma once

#include <string>
#include <string_view>

#include "cotween/core/result.hpp"

namespace cotween::detail::unity_assets {

/// Unity's text as standard YAML, line for line. Each object is a document, whose anchor is the object's id.
/// Fails, with the fix, if `file` is not one of Unity's text files.
Result<std::string> to_standard_yaml(std::string_view file);

}  // namespace cotween::detail::unity_assets
