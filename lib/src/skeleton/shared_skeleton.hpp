#pragma once

#include <memory>

#include "cotween/skeleton/skeleton.hpp"
#include "skeleton/lazy.hpp"

namespace cotween::detail {

/// The one frozen copy of a skeleton that all of its animators use, and those of its copies. The first of them makes
/// it. The skeleton itself stays a plain value, so references into it last as they would without animators.
template <BoneType Bone>
struct SharedSkeleton {
  Lazy<BasicSkeleton<Bone>> frozen;

  static void renew(BasicSkeleton<Bone>& skeleton) { skeleton.shared_ = std::make_shared<const SharedSkeleton>(); }

  static std::shared_ptr<const BasicSkeleton<Bone>> of(const BasicSkeleton<Bone>& skeleton) {
    if (!skeleton.shared_) return std::make_shared<const BasicSkeleton<Bone>>(skeleton);
    const auto copy = [&skeleton] {
      BasicSkeleton<Bone> made = skeleton;
      renew(made);  // Or it would own itself.
      return made;
    };
    return {skeleton.shared_, &skeleton.shared_->frozen.get(copy)};
  }

  static const std::vector<BoneIndex>& parents(const BasicSkeleton<Bone>& skeleton) { return skeleton.parents_; }
};

}  // namespace cotween::detail
