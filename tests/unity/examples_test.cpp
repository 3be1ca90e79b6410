// The two ports in examples/, which print their state on every frame.

#include <gtest/gtest.h>

#include <string>

#define main run_wave_spawner
#include "../../examples/unity_wave_spawner.cpp"
#undef main
#define main run_stun
#include "../../examples/unity_stun.cpp"
#undef main

namespace {

std::string output_of(int (*program)()) {
  testing::internal::CaptureStdout();
  EXPECT_EQ(program(), 0);
  return "\n" + testing::internal::GetCapturedStdout();
}

// At 4 frames a second each wait takes 2 frames. An enemy starts in the frame that spawns it, and dies 4 later, after
// that frame's polling.
TEST(UnityExamples, AWaveSpawnerNestsItsCoroutines) {
  EXPECT_EQ(output_of(run_wave_spawner), R"(
frame  1  wave 0  enemies 0
frame  2  wave 0  enemies 0
frame  3  wave 1  enemies 1
frame  4  wave 1  enemies 1
frame  5  wave 1  enemies 2
frame  6  wave 1  enemies 2
frame  7  wave 1  enemies 1
frame  8  wave 1  enemies 1
frame  9  wave 1  enemies 0
frame 10  wave 1  enemies 0
frame 11  wave 1  enemies 0
frame 12  wave 2  enemies 1
frame 13  wave 2  enemies 1
frame 14  wave 2  enemies 2
frame 15  wave 2  enemies 2
frame 16  wave 2  enemies 2
frame 17  wave 2  enemies 2
frame 18  wave 2  enemies 1
frame 19  wave 2  enemies 1
frame 20  wave 2  enemies 0
frame 21  wave 2  enemies 0
All waves cleared.
)");
}

// Out-quad covers 7/16, 12/16, 15/16 and all of a push of 4, and the second hit pushes on from where the first had got
// to.
TEST(UnityExamples, AStunMixesInNativeTweens) {
  EXPECT_EQ(output_of(run_stun), R"(
frame  1  x   0.25  flash 0.00
frame  2  x   0.50  flash 0.00
frame  3  x  -1.25  flash 0.75  stunned
frame  4  x  -2.50  flash 0.50  stunned
frame  5  x  -4.25  flash 0.75  stunned
frame  6  x  -5.50  flash 0.50  stunned
frame  7  x  -6.25  flash 0.25  stunned
frame  8  x  -6.50  flash 0.00  stunned
frame  9  x  -6.50  flash 0.00  stunned
frame 10  x  -6.50  flash 0.00
frame 11  x  -6.25  flash 0.00
frame 12  x  -6.00  flash 0.00
)");
}

}  // namespace
