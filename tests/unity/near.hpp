#pragma once

#include <gtest/gtest.h>

#include "cotween/unity.hpp"

namespace cotween::unity {

inline testing::AssertionResult is_near(Vector3 actual, Vector3 expected, float tolerance = 1e-4f) {
  if (length(Vec3(actual) - Vec3(expected)) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it is " << actual.x << ", " << actual.y << ", " << actual.z;
}

inline testing::AssertionResult is_same_turn(Quaternion actual, Quaternion expected) {
  const float radians = angle_between(Quat(actual), Quat(expected));
  if (radians < 1e-5f) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "they are " << to_degrees(radians) << " degrees apart";
}

}  // namespace cotween::unity
