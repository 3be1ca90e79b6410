#pragma once

#include <span>
#include <string>
#include <string_view>

#include "follower.hpp"

namespace cotween::matrix {

struct Situation {
  std::string_view name;

  /// The faults that the kit finds, such as "jumps, kinks", or "ok".
  std::string (*faults)(Technique);

  /// One run that shows them. Null if there is nothing to see.
  verify::Recording (*example)(Technique);
};

std::span<const Situation> situations();

}  // namespace cotween::matrix
