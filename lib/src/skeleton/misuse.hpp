#pragma once

#include <cstddef>
#include <source_location>
#include <span>
#include <string>
#include <string_view>

#include "cotween/skeleton/bone.hpp"

// Checks on the arguments of skeleton functions. Each gives true if all is well, and otherwise reports why not. None
// allocates when it passes.
namespace cotween::detail {

/// A function that the user called, and where.
struct SkeletonCall {
  const char* name;
  std::source_location where;

  /// Gives false.
  bool refuse(const std::string& why) const;

  bool finite(std::string_view what, double value) const;
  bool all_finite(std::string_view what, std::span<const float> values) const;
  bool not_negative(std::string_view what, double value) const;
  bool point(std::string_view what, Vec3 value) const;
  bool direction(std::string_view what, Vec3 value) const;
  bool bone_in_range(BoneIndex bone, std::size_t count) const;
  bool bone_count(std::string_view what, std::size_t count, std::size_t wanted) const;
};

}  // namespace cotween::detail
