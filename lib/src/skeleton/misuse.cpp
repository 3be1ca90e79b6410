#include "skeleton/misuse.hpp"

#include <cmath>

#include "cotween/core/diagnostic.hpp"

namespace cotween::detail {

bool SkeletonCall::refuse(const std::string& why) const {
  report({Diagnostic::Kind::misuse, name, why + ". Nothing was changed.", where});
  return false;
}

bool SkeletonCall::finite(std::string_view what, double value) const {
  return std::isfinite(value) || refuse(std::string(what) + " is " + number_text(value) + "; pass a finite number");
}

bool SkeletonCall::all_finite(std::string_view what, std::span<const float> values) const {
  for (const float value : values) {
    if (!std::isfinite(value)) return finite(what, value);
  }
  return true;
}

bool SkeletonCall::not_negative(std::string_view what, double value) const {
  return (value >= 0 && std::isfinite(value)) ||
         refuse(std::string(what) + " is " + number_text(value) + "; pass a finite number, zero or more");
}

bool SkeletonCall::point(std::string_view what, Vec3 value) const {
  for (const float number : {value.x, value.y, value.z}) {
    if (!std::isfinite(number)) return finite("a coordinate of " + std::string(what), number);
  }
  return true;
}

bool SkeletonCall::direction(std::string_view what, Vec3 value) const {
  return point(what, value) && (value != Vec3{} || refuse(std::string(what) + " is zero; pass a direction"));
}

bool SkeletonCall::bone_in_range(BoneIndex bone, std::size_t count) const {
  if (bone < count) return true;
  if (bone == no_bone) return refuse("the bone is no_bone; pass a bone's index, and check the name given to find_bone");
  return refuse("there is no bone " + std::to_string(bone) + "; pass an index below " + std::to_string(count));
}

bool SkeletonCall::bone_count(std::string_view what, std::size_t count, std::size_t wanted) const {
  return count == wanted || refuse(std::string(what) + " is for " + std::to_string(count) + " bones, not " +
                                   std::to_string(wanted) + "; make them all from one skeleton");
}

}  // namespace cotween::detail
