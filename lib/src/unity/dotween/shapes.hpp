#pragma once

// Motions with a shape of their own.

#include <memory>

#include "unity/dotween/motion.hpp"
#include "unity/random_source.hpp"

namespace cotween::detail::dotween {

struct Punch {
  Vec3 reach;
  double legs = 0;  ///< Rounded down, and at least 2.
  float elasticity = 1;
};

struct Shake {
  PerAxis strength;
  double legs = 0;       ///< Rounded down, and at least 2.
  float randomness = 0;  ///< In degrees.
  bool fades = true;
};

struct Hops {
  Vec3 end;
  float height = 0;
  int count = 1;
};

[[nodiscard]] std::unique_ptr<Motion> punch_motion(Property property, const Punch& punch);
/// Takes one number from `random`, to seed its own sequence.
[[nodiscard]] std::unique_ptr<Motion> shake_motion(Property property, const Shake& shake, RandomSource& random);
[[nodiscard]] std::unique_ptr<Motion> jump_motion(Property property, const Hops& hops);

}  // namespace cotween::detail::dotween
