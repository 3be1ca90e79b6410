#include <cmath>

#ifdef COTWEEN_HAS_RAPIDCHECK
#include <rapidcheck.h>
#endif

#include "support/world.hpp"

namespace cotween {
namespace {

struct Size {
  float width = 0;
  float height = 0;
  friend bool operator==(const Size&, const Size&) = default;
};

/// Moves by equal ratios. It is laid out like a float, so it must not be taken for one.
struct Zoom {
  float factor = 1;
  friend bool operator==(const Zoom&, const Zoom&) = default;
};

}  // namespace

template <>
struct ValueTraits<Size> : Members<&Size::height, &Size::width> {};

template <>
struct ValueTraits<Zoom> {
  static std::array<float, 1> to_components(Zoom zoom) { return {std::log2(zoom.factor)}; }
  static Zoom from_components(const std::array<float, 1>& logs) { return {std::exp2(logs[0])}; }
};

namespace {

using TweenTypes = test::World;
static_assert(detail::Packed<Size> && !detail::Packed<Zoom>);

TEST_F(TweenTypes, ATweenThatHasNotBegunCanBeAssigned) {
  float x = 0;
  auto move = tween(x, 1.0f, 1);
  move = tween(x, 20.0f, 1);
  move = move.from(10);
  scheduler.start(move);
  scheduler.tick(0.5);
  EXPECT_EQ(x, 15);
}

TEST_F(TweenTypes, IntegersRoundToNearest) {
  int up = 0;
  int down = 0;
  std::uint8_t byte = 250;
  std::int64_t big = 0;
  scheduler.start(tween(up, 10, 1));
  scheduler.start(tween(down, -10, 1));
  scheduler.start(tween(byte, 0, 0.4, {.ease = Ease::out_back}));
  scheduler.start(tween(big, 9'007'199'254'740'993, 1));
  scheduler.tick(0.26);
  EXPECT_EQ(up, 3);
  EXPECT_EQ(down, -3);
  EXPECT_EQ(byte, 0);
  scheduler.tick(1);
  EXPECT_EQ(big, 9'007'199'254'740'993);
}

TEST_F(TweenTypes, RotationsTakeTheShortArc) {
  const auto yaw = [](float degrees) { return Quat::from_axis_angle({0, 1, 0}, to_radians(degrees)); };
  Quat q = yaw(350);
  Angle angle = Angle::from_degrees(350);
  scheduler.start(tween(q, yaw(10), 1));
  scheduler.start(tween(angle, Angle::from_degrees(10), 1));
  scheduler.tick(0.75);
  EXPECT_NEAR(angle_between(q, yaw(5)), 0, 1e-5);
  EXPECT_NEAR(angle.degrees(), 5, 1e-3);
  EXPECT_NEAR(tween_velocity(scheduler, q).y, to_radians(20), 1e-5);
  scheduler.tick(0.25);
}

TEST_F(TweenTypes, AUsersTypeMovesAsItsTraitSays) {
  Size size;
  Zoom zoom;
  scheduler.start(tween_by(size, {4, 8}, 1));
  scheduler.start(tween(zoom, {16}, 1));
  scheduler.tick(0.5);
  EXPECT_EQ(size, (Size{2, 4}));
  EXPECT_EQ(tween_velocity(scheduler, size), (Size{4, 8}));
  EXPECT_FLOAT_EQ(zoom.factor, 4);
  scheduler.tick(0.5);
}

#ifdef COTWEEN_HAS_RAPIDCHECK

/// Whatever the easing, frames and retargets, the waiter sees exactly the goal, in the frame of the deadline.
template <class T>
void check_exact_end(T (*make)(float)) {
  rc::detail::TestParams params;
  params.seed = 15;
  params.maxSuccess = 60;
  const auto number = [] { return static_cast<float>(*rc::gen::inRange(-100'000, 100'000)) / 77; };
  const auto property = [&] {
    T value = make(number());
    T goal = make(number());
    bool exact = false;
    Scheduler scheduler;
    const double duration = *rc::gen::inRange(1, 200) / 64.0;
    const TweenOptions options{.ease = all_eases[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, ease_count))]};
    scheduler.start([&]() -> Task<> {
      co_await tween(value, goal, duration, options);
      exact = value == goal;
    });
    while (scheduler.time() < duration) {
      RC_ASSERT(scheduler.live() == 1U);
      if (*rc::gen::inRange(0, 4) == 1) RC_ASSERT(retarget(scheduler, value, goal = make(number())));
      scheduler.tick(*rc::gen::inRange(1, 40) / 64.0);
    }
    RC_ASSERT(exact);
  };
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

TEST(TweenProperty, EveryTypeEndsExactlyOnItsGoal) {
  check_exact_end<float>([](float n) { return n; });
  check_exact_end<double>([](float n) { return n / 3.0; });
  check_exact_end<int>([](float n) { return static_cast<int>(n); });
  check_exact_end<Vec2>([](float n) { return Vec2{n, -n / 3}; });
  check_exact_end<Vec3>([](float n) { return Vec3{n, 1, n * n}; });
  check_exact_end<Vec4>([](float n) { return Vec4{n, 1, -n, n / 7}; });
  check_exact_end<Color>([](float n) { return Color{n, 0.3f, n / 9}; });
  check_exact_end<Angle>([](float n) { return Angle{n}; });
  check_exact_end<Quat>([](float n) { return Quat::from_axis_angle({1, n, 2}, n); });
  check_exact_end<Size>([](float n) { return Size{n, n / 3}; });
  check_exact_end<Zoom>([](float n) { return Zoom{1 + n * n}; });
}

#endif

}  // namespace
}  // namespace cotween
