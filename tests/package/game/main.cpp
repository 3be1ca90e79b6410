#include <cmath>
#include <cotween/cotween.hpp>
#include <cotween/skeleton.hpp>
#include <cotween/unity.hpp>
#include <cstdio>

namespace {

cotween::Task<> there_and_back(float* x) {
  co_await cotween::tween(*x, 100.0f, 1.0f);
  co_await cotween::tween(*x, 0.0f, 1.0f);
}

// The function templates that are compiled into the library must link from another compiler too.
bool limb_reaches() {
  cotween::Skeleton2D arm;
  const auto upper = arm.add_bone("upper", cotween::no_bone, {.length = 3});
  const auto lower = arm.add_bone("lower", upper, {.length = 4});
  cotween::Pose2D pose = arm.rest_pose();
  cotween::aim_bone(pose, arm, {.bone = upper, .target = {0, 1}});
  cotween::blend_poses(pose, arm.rest_pose(), 0.5f, pose);
  cotween::solve_two_bone_ik(pose, arm, {.upper = upper, .lower = lower, .target = {5, 0}});
  return std::abs(std::abs(pose[lower].angle.degrees()) - 90) < 0.01f;  // A 3-4-5 triangle.
}

}  // namespace

int main() {
  cotween::Scheduler scheduler;
  float x = 0;
  scheduler.start(there_and_back(&x));
  for (int frame = 0; frame < 5; ++frame) scheduler.tick(0.25);

  // One time constant closes 1 - 1/e of the gap.
  const float follower = cotween::smooth(0.0f, 100.0f, 2.0f, 0.5f);
  std::printf("x = %g, follower = %g\n", static_cast<double>(x), static_cast<double>(follower));
  return x == 75 && std::abs(follower - 63.212f) < 0.01f && limb_reaches() ? 0 : 1;
}
