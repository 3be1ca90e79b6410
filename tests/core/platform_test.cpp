// What differs between processors and runtimes. CI runs these on each platform.

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

#include "cotween/task/scheduler.hpp"
#include "cotween/task/waits.hpp"
#include "math/lane_target.hpp"

namespace cotween {
namespace {

/// Through a volatile, or the compiler would answer from the type.
std::uintptr_t misalignment(const void* address, std::size_t alignment) {
  const volatile auto bits = reinterpret_cast<std::uintptr_t>(address);
  return bits % alignment;
}

TEST(Platform, TheBestKernelsAreChosen) {
  const detail::LaneTarget chosen = detail::lane_target();
  constexpr std::array<std::size_t, 5> widths{1, 4, 8, 16, 4};
  for (const detail::LaneTarget target : detail::all_lane_targets) {
    if (!detail::use_lane_target(target)) continue;
    EXPECT_EQ(detail::lanes_in_use(), widths.at(static_cast<std::size_t>(target)));
  }
  EXPECT_EQ(detail::lane_target(), chosen);
  if (const char* expected = std::getenv("COTWEEN_EXPECTED_LANES")) {
    EXPECT_EQ(detail::lane_target_name(chosen), expected);
  }
}

struct alignas(16) Vector128 {
  std::array<float, 4> lanes{};
};

Task<> hold_a_vector(int* checked) {
  const Vector128 local;
  co_await next_frame();
  EXPECT_EQ(misalignment(&local, 16), 0U);
  ++*checked;
}

TEST(Platform, ATasksLocalsAreAlignedFor128BitVectors) {
  Scheduler scheduler;
  std::vector<std::vector<char>> spacers;
  int checked = 0;
  for (std::size_t size = 1; size <= 64; ++size) {
    spacers.emplace_back(size);
    scheduler.start(hold_a_vector(&checked));
  }
  scheduler.tick(0);
  EXPECT_EQ(checked, 64);
}

TEST(Platform, APooledObjectKeepsAWiderAlignment) {
  struct alignas(64) Wide : detail::Pooled {};
  std::vector<std::unique_ptr<Wide>> objects(16);
  for (std::unique_ptr<Wide>& object : objects) {
    object = std::make_unique<Wide>();
    EXPECT_EQ(misalignment(object.get(), 64), 0U);
  }
}

}  // namespace
}  // namespace cotween
